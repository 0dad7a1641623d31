// Between two rounds: how the last went, the points so far, and what comes next.
import type { JSX } from "preact";
import { isCounted, type Match } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { firstTryOf, scoresOf } from "../../../../game/series/points.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { isCooperative } from "../../../../game/room/standings.ts";
import { formatShare, formatTime } from "../../../core/format.ts";
import { useClock } from "../../../ui/hooks.ts";
import { teamName } from "../teams.ts";
import { headline } from "../../room/match/headline.ts";
import { MatchTally } from "../../room/match/own_tally.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { pickedIn, pictureStatus } from "../../room/lobby/room_picture.ts";
import { ConsoleButton, NextRoundButtons, SeatButton } from "../console/controls.tsx";
import { SeriesFrame } from "../frame.tsx";
import { waitingForOwner } from "../lobby.tsx";
import { PickNameButton } from "../people/own_name.tsx";
import { KeepNeedsButton } from "../people/own_needs.tsx";
import { type ScreenProps, seriesIn } from "../series_presence.ts";
import { RoundLabel } from "../playlist.tsx";
import { useSuspense } from "../../room/match/reveal.ts";
import { intervalShow } from "./shows.ts";
import { Suspense } from "./suspense.tsx";
import { RoundsListening } from "../listening.tsx";
import { PointsColumn, TeamTable } from "./tables.tsx";
import { t } from "../../../core/language.ts";

export function Standings({ presence, onLeave }: ScreenProps): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const { round, playlist, nextAt } = seriesIn(presence);
  const wait = useClock(() => (nextAt ?? 0) - session.now(), (wait) => wait > 0 ? wait % 1000 || 1000 : null);
  const picked = pickedIn(presence);
  const isHeld = useSuspense(presence, intervalShow(room));
  return (
    <SeriesFrame
      presence={presence}
      onLeave={onLeave}
      phase="standings"
      title={t.seriesAfterRound(round, playlist.length)}
      beside={isOwner && <ConsoleButton presence={presence} />}
      aside={
        <>
          <PickNameButton presence={presence} />
          <KeepNeedsButton presence={presence} />
          {isHeld ? <Suspense /> : room.match && <LastRound presence={presence} match={room.match} />}
          {picked.problem && <p class="problem" role="alert">{picked.problem}</p>}
          <section class="next-round card" aria-label={t.seriesRound(round + 1)}>
            <small class="muted">{t.comingUp(t.seriesRound(round + 1))}</small>
            <RoundLabel presence={presence} round={round} />
            {Boolean(me.handicap) && <small>{t.handicapYours(me.handicap!)}</small>}
          </section>
          <RoundsListening presence={presence} />
          {!isHeld && <TeamTable presence={presence} />}
        </>
      }
      status={statusOf(presence, Math.ceil(wait / 1000))}
      actions={isOwner ? <NextRoundButtons presence={presence} /> : <SeatButton presence={presence} />}
    >
      <PointsColumn presence={presence} isHeld={isHeld} />
    </SeriesFrame>
  );
}

function statusOf(presence: Presence, seconds: number): string {
  const { paused, nextAt } = seriesIn(presence);
  if (paused) return t.seriesPaused;
  if (nextAt !== null) return seconds > 0 ? t.seriesStartsIn(seconds) : t.loading;
  return presence.isOwner ? pictureStatus(presence) ?? t.consoleYourWord : waitingForOwner(presence);
}

function LastRound({ presence, match }: InRoom & { match: Match }): JSX.Element {
  const scores = isCounted(match.verdict!) ? scoresOf(match) : [];
  const own = scores.find(({ entrant }) => entrant.id === presence.me.id);
  const goesByPairs = sharesBoard(modeOf(match)) && !isCooperative(match);
  const firstTry = own ? firstTryOf(match, own.entrant) : null;
  const finishers = scores.filter(({ time }) => time !== null).length;
  return (
    <section class="last-round card" aria-label={t.seriesRound(match.series!.round + 1)}>
      <h2>{describeEnd(presence, match)}</h2>
      {own
        ? (
          <dl>
            <Figure label={t.seriesPlace} value={`${own.place} / ${scores.length}`} />
            {firstTry !== null && <Figure label={t.seriesFirstTry} value={formatShare(firstTry)} />}
            {goesByPairs
              ? <Figure label={t.pairs} value={String(own.entrant.pairs)} />
              : own.time === null
              ? <Figure label={t.seriesCleared} value={formatShare(own.share)} />
              : <Figure label={t.seriesTime} value={formatTime(own.time)} />}
            <Figure label={t.seriesPoints} value={`+${own.points}`} />
          </dl>
        )
        : scores.length > 0 && <p>{t.seriesFinishers(finishers, scores.length)}</p>}
      {own && <MatchTally presence={presence} match={match} />}
    </section>
  );
}

function describeEnd(presence: Presence, match: Match): string {
  const { why, winners, scoreless } = match.verdict!;
  if (why === "skipped") return t.seriesSkipped(match.series!.round + 1);
  if (scoreless) return t.seriesScoreless(match.series!.round + 1);
  if (winners.length === 0) return why === "time" ? t.timeIsUp : t.seriesRoundOver;
  const sides = new Set(
    match.entrants.filter(({ id }) => winners.includes(id)).map(({ effort }) => effort!.team),
  );
  const team = seriesIn(presence).teams[[...sides][0] ?? -1];
  if (team) return sides.size > 1 ? t.draw : t.wins(teamName(team));
  return headline(match, presence.me.id);
}

function Figure({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd class="numeral">{value}</dd>
    </div>
  );
}
