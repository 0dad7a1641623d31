// The owner's console: how far each player has got, who is stuck or away, and the means to step in.
import type { JSX } from "preact";
import type { Match } from "../../../../game/room/match.ts";
import { type Progress, progressOf } from "../../../../game/series/progress.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { GameClock } from "../../../board/game_clock.tsx";
import { formatShare, formatTime } from "../../../core/format.ts";
import { Button } from "../../../ui/button.tsx";
import { useClock, useWakeLock } from "../../../ui/hooks.ts";
import { isCompact } from "../../../ui/media.ts";
import { useCountdown } from "../../room/match/countdown.tsx";
import { HandicapTag } from "../people/tags.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { useRoomGame } from "../../room/session/room_game.ts";
import { EndRoundButton, PauseButton } from "./controls.tsx";
import { SeriesFrame } from "../frame.tsx";
import { MoreControls } from "./more_controls.tsx";
import { openSheet } from "../open_sheets.ts";
import { type RoundProps, seriesIn } from "../series_presence.ts";
import { People, Person, Watchers } from "../people/people.tsx";
import { RoundLabel } from "../playlist.tsx";
import { Approvals } from "./approvals.tsx";
import { describeRound, TeamBars } from "../round/round_strip.tsx";
import { t } from "../../../core/language.ts";

/** Those who may need the owner come first. Within a state the order is fixed, so that a row can be tapped. */
const STATES = ["stuck", "away", "playing", "waiting", "finished"] as const;

/** The whole screen of an owner who doesn't play. */
export function ConsoleScreen({ presence, match, onLeave }: RoundProps): JSX.Element {
  const { paused, round } = seriesIn(presence);
  const game = useRoomGame(presence, match, 0);
  const seconds = useCountdown(presence, match);
  useWakeLock();
  return (
    <SeriesFrame
      presence={presence}
      onLeave={onLeave}
      phase={paused ? "paused" : "watching"}
      title={describeRound(presence)}
      beside={<GameClock game={game} />}
      aside={
        <>
          <section class="card stack" aria-label={t.seriesRound(round + 1)}>
            <RoundLabel presence={presence} round={round} />
            <TeamBars presence={presence} match={match} />
          </section>
          {!isCompact() && <MoreControls presence={presence} />}
        </>
      }
      status={paused ? t.consoleAllPaused : describeStart(seconds) ?? describeClosing(match)}
      actions={
        <>
          <PauseButton presence={presence} look="jade" />
          <EndRoundButton match={match} />
          {isCompact() && <Button onClick={() => openSheet({ is: "controls" })}>{t.consoleMore}</Button>}
        </>
      }
    >
      <Approvals presence={presence} />
      <PlayersProgress presence={presence} />
    </SeriesFrame>
  );
}

function describeStart(seconds: number): string | null {
  return seconds === Infinity ? t.awaitingPictures : seconds > 0 ? t.seriesStartsIn(seconds) : null;
}

function describeClosing({ series }: Match): string {
  return series!.closing ? t.seriesClosingNow : "";
}

/** The same as a sheet, for an owner who plays, and between rounds. */
export function ConsoleBody({ presence }: InRoom): JSX.Element {
  return (
    <>
      <Approvals presence={presence} />
      <MoreControls presence={presence} />
      {liveMatch(presence.room)
        ? <PlayersProgress presence={presence} />
        : <People presence={presence} inConsole />}
    </>
  );
}

function PlayersProgress({ presence }: InRoom): JSX.Element {
  const { session, room } = presence;
  // Getting stuck is the one change that no event announces.
  const all = progressOf(room, useClock(() => session.now(), (now) => 1000 - now % 1000));
  const groups = STATES.map((state) => all.filter(({ status }) => status === state));
  const seatOf = ({ member }: Progress): number => room.members.indexOf(member);
  return (
    <section class="card stack crowd" aria-label={t.players}>
      <p class="counts">
        {groups.map(({ length }, index) =>
          length > 0 && (
            <span key={index} data-state={STATES[index]}>
              <b class="numeral">{length}</b> {t.consoleStates[STATES[index]]}
            </span>
          )
        )}
      </p>
      <ul class="people">
        {groups.flatMap((rows) => rows.sort((a, b) => seatOf(a) - seatOf(b))).map((row) => (
          <Person key={row.member.id} presence={presence} member={row.member} state={row.status}>
            <small>
              {describeProgress(row)} <HandicapTag handicap={row.entrant?.effort?.handicap} />
            </small>
            {row.member.unconfirmed && <small>{t.rosterUnconfirmed}</small>}
            <span class="meter">
              <span style={{ width: `${100 * row.share}%` }} />
            </span>
          </Person>
        ))}
      </ul>
      <Watchers presence={presence} />
    </section>
  );
}

function describeProgress({ status, share, time, place }: Progress): string {
  const percent = formatShare(share);
  if (status === "playing") return percent;
  if (status === "finished") return `#${place} · ${formatTime(time ?? 0)}`;
  return status === "waiting" ? t.consoleStates.waiting : `${t.consoleStates[status]} · ${percent}`;
}
