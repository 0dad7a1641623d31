// How each player of a match stands, in the form that boards, the track and the call-outs all show.
import type { Entrant, Match } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import { formatTime } from "../../core/format.ts";
import { describeForfeit, figureOf, standingsShown } from "../room/match/rivals.tsx";
import type { Presence } from "../room/session/presence.ts";
import { t } from "../../core/language.ts";

export type Runner = {
  entrant: Entrant;
  place: number;
  colour: string;
  isDone: boolean;
  /** Why they are not playing just now, if they aren't. */
  absence: string | null;
  /** Their share of right cards if that counts, then their time once they are done, or else how far they are. */
  figure: string;
};

/** Best first, as far as the screen names them. */
export function runnersOf(presence: Presence, match: Match): Runner[] {
  const { room, session: { kind } } = presence;
  const away = new Set(room.members.filter(({ away }) => away !== null).map(({ id }) => id));
  const isShared = sharesBoard(modeOf(match));
  return standingsShown(presence, match).map((row) => {
    const { entrant, round, place } = row;
    const isDone = round.status === "won";
    const isMissed = !isDone && !match.verdict && away.has(entrant.id);
    return {
      entrant,
      place,
      colour: kind.colourOf(entrant, room),
      isDone,
      absence: entrant.forfeited ? describeForfeit(entrant) : isMissed ? t.seatStates.away : null,
      figure: isDone && !isShared && !room.series ? formatTime(round.at) : figureOf(kind, match, row, true),
    };
  });
}
