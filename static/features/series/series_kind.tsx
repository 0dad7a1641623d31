// How a room with a series differs from a plain one, and how such a room is asked for.
import type { RoomEvent } from "../../../game/room/events.ts";
import { entrantOf } from "../../../game/room/match.ts";
import type { Settings } from "../../../game/room/settings.ts";
import { standings } from "../../../game/room/standings.ts";
import type { RoomState } from "../../../game/room/state.ts";
import type { SeriesRequest } from "../../../game/series/commands.ts";
import { firstTryOf } from "../../../game/series/points.ts";
import { contestantOf, type Series } from "../../../game/series/series.ts";
import { shownStandings } from "../../../game/series/showing.ts";
import { formatShare, formatTime } from "../../core/format.ts";
import { language, t } from "../../core/language.ts";
import type { NewSeries } from "../../core/navigation/routes.ts";
import { clearedShare } from "../room/match/rivals.tsx";
import type { RoomKind } from "../room/room_kind.ts";
import { colourOf } from "./teams.ts";

export const SERIES_ROOM: RoomKind = {
  // A round stays the same when a pause moves its start.
  matchKey: ({ number }) => String(number),
  concerns,
  describeLeaver: (name) => t.hasLeft(name),
  // Handicaps make boards of different sizes, so a count of tiles would not compare.
  describeProgress: ({ round }) =>
    round.status === "won" ? formatTime(round.at) : formatShare(clearedShare(round)),
  describeMerit(match, entrant) {
    const firstTry = firstTryOf(match, entrant);
    return firstTry === null ? null : `✓${formatShare(firstTry)}`;
  },
  standingsFor: (match, { series, owner }, member) =>
    owner === member ? standings(match) : shownStandings(series!, match, member),
  colourOf: (entrant, { series }) => colourOf(series, entrant, entrant.effort?.team),
  // A class has no chat as a rule, and a box that says so would only be in the way.
  showsClosedChat: false,
  hasPoints: ({ series }, member) => Boolean(contestantOf(series!, member)),
  isLedBy: ({ series, owner }, member) => series!.kind === "class" && owner === member,
  readmits: true,
};

function concerns(event: RoomEvent, { series, owner, match }: RoomState, member: string | null): boolean {
  const { kind, phase, isRelay } = series!;
  // Pupils come and go with every heat.
  if (isRelay && (event.is === "joined" || event.is === "left")) return false;
  switch (event.is) {
    case "joined":
      return phase === "lobby";
    case "owner":
      return kind !== "class";
    case "left":
      // Only the teacher hears who leaves a class, and not of an old phone whose name has passed to a new one.
      return kind !== "class" ||
        (owner === member &&
          (event.why === "removed" || (phase !== "lobby" && isRemembered(series!, event.id))));
    case "shuffle-called":
      return !event.shuffle ||
        entrantOf(match!, event.shuffle.by)?.board === entrantOf(match!, member)?.board;
    default:
      return true;
  }
}

function isRemembered({ gone }: Series, member: string): boolean {
  return gone.some(({ id }) => id === member);
}

/** `chosen` is the game that the link to the new room asks for, if any. */
export function seriesRequest(
  { level, cards, listen, ...request }: NewSeries,
  chosen?: Partial<Settings>,
): SeriesRequest {
  const game = { ...level && { level }, ...chosen, ...chosen && cards && { cards }, ...listen && { listen } };
  return { ...request, game: level || chosen ? game : undefined, language: language.peek() };
}
