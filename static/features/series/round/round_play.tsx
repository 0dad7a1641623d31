// A round of a series as one of its players sees it: their own board, and once that is cleared, the others'.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { entrantOf, type Match, matchTime } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { phaseFor } from "../../../../game/series/progress.ts";
import { waitsUntil } from "../../../../game/series/waiting.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { useIsBefore } from "../../../ui/hooks.ts";
import { PAGE_OUTLET } from "../../../board/outlet.ts";
import { describeMatchMode } from "../../play/describe.ts";
import { teamName } from "../teams.ts";
import { OwnBoard } from "../../room/match/match_play.tsx";
import type { Presence } from "../../room/session/presence.ts";
import { SeriesMenu } from "../frame.tsx";
import { type RoundProps, seriesIn } from "../series_presence.ts";
import { describeRound, PauseVeil, RoundStrip } from "./round_strip.tsx";
import { RoundWatch } from "./round_watch.tsx";
import { isolate } from "../../../core/direction.ts";
import { t } from "../../../core/language.ts";

/** A cleared board stays for this long, so that its last move is seen. */
const LINGER = 900;

export function RoundPlay({ presence, match, onLeave }: RoundProps): JSX.Element {
  const { room, me } = presence;
  const isFinished = phaseFor(room, me.id) === "finished";
  const [watches, setWatches] = useState(isFinished);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setWatches(isFinished), LINGER);
    return () => clearTimeout(timer);
  }, [isFinished]);
  const wait = useWait(presence, match);
  if (isFinished && watches) return <RoundWatch presence={presence} match={match} onLeave={onLeave} />;
  const part = describePart(presence, match).join(" · ");
  return (
    <OwnBoard
      presence={presence}
      match={match}
      halted={isFinished ? "finished" : seriesIn(presence).paused ? "paused" : undefined}
      menu={<SeriesMenu presence={presence} />}
      strip={<RoundStrip presence={presence} match={match} />}
      caption={wait ?? (match.series!.closing ? t.seriesClosingNow : part)}
      rule={`${describeMatchMode(match).rule} (${part})`}
      onLeave={onLeave}
    >
      <PauseVeil presence={presence} />
    </OwnBoard>
  );
}

/** Why the player must wait after a miss, for as long as they must. It is also called out as the wait begins. */
export function useWait({ session, me }: Presence, match: Match, outlet = PAGE_OUTLET): string | null {
  const until = waitsUntil(match, entrantOf(match, me.id)!);
  const waits = useIsBefore(() => matchTime(match, session.now()), until) && !match.verdict;
  const reason = waits ? t.refusals["others-first"] : null;
  useLayoutEffect(() => void (reason && outlet.toast(reason)), [reason]);
  return reason;
}

/** What is special about this round for this player. */
function describePart(presence: Presence, match: Match): string[] {
  const { board, effort } = entrantOf(match, presence.me.id)!;
  const team = seriesIn(presence).teams[effort?.team ?? -1];
  const hasTables = sharesBoard(modeOf(match)) && match.rounds.length > 1;
  return [
    describeRound(presence),
    match.series!.double && t.planDouble,
    team && isolate(teamName(team)),
    hasTables && t.seriesTable(board + 1, match.rounds.length),
    effort?.handicap && t.handicapOf(effort.handicap),
  ].filter((part): part is string => Boolean(part));
}
