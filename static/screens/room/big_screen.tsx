// A room on a TV or a projector: it needs no input, and can be read from across a room.
import type { JSX } from "preact";
import type { Match } from "../../../game/room/match.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { GameClock } from "../../board/game_clock.tsx";
import { goToMenu } from "../../core/navigation/history.ts";
import { IconButton } from "../../ui/button.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { useIsBefore } from "../../ui/hooks.ts";
import { describeMatchMode, describeSettings } from "../play/describe.ts";
import { Ticker } from "./chat.tsx";
import { useCountdown } from "./countdown.tsx";
import { Invitation } from "./invitation.tsx";
import { headline } from "./headline.ts";
import { isRematch, Podium } from "./match_result.tsx";
import type { InRoom, Presence } from "./presence.ts";
import { Status } from "./readiness.tsx";
import { StandingsList } from "./rivals.tsx";
import { useRoomGame } from "./room_game.ts";
import { Seats } from "./seats.tsx";
import { AllBoards, BOARDS_SHOWN } from "./spectator_view.tsx";
import { useWakeLock } from "./wake_lock.ts";
import { t } from "./wording/mod.ts";

const STANDINGS_SHOWN = 10;
/** A result gives way to the seats after this long, or as soon as the owner chooses another game. */
const RESULT_TIME = 20_000;

export function BigScreen({ presence }: InRoom): JSX.Element {
  const { room } = presence;
  const { match, settings } = room;
  const live = liveMatch(room);
  const isFresh = useIsBefore(
    () => presence.session.now(),
    match?.verdict ? match.verdict.at + RESULT_TIME : undefined,
  );
  const showsResult = match && isFresh && isRematch(settings, match);
  useWakeLock();
  return (
    <main data-phase="watching" class={`big-screen ${live ? "live" : showsResult ? "after" : "before"}`}>
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={goToMenu} />
        <h1>{describeSettings(settings)}</h1>
        <Status presence={presence} />
      </div>
      <Invitation room={room} />
      {live
        ? <Live key={`${live.number}/${live.startsAt}`} presence={presence} match={live} />
        : <Seats presence={presence} />}
      {showsResult && (
        <section class="outcome card stack" key={match.number} aria-label={t.standings}>
          <h2>{headline(match, null)}</h2>
          <Podium presence={presence} match={match} />
          <Confetti />
        </section>
      )}
      <Ticker
        presence={presence}
        idle={match?.verdict && !showsResult
          ? t.lastMatch(describeMatchMode(match).name, headline(match, null))
          : undefined}
        spoken
      />
    </main>
  );
}

function Live({ presence, match }: { presence: Presence; match: Match }): JSX.Element {
  const game = useRoomGame(presence, match, 0);
  const seconds = useCountdown(presence, match);
  return (
    <>
      <div class="table">
        <AllBoards
          presence={presence}
          match={match}
          game={game}
          seconds={seconds}
          most={BOARDS_SHOWN.roomy}
        />
      </div>
      <div class="scores card">
        <GameClock game={game} />
        <StandingsList presence={presence} match={match} most={STANDINGS_SHOWN} />
      </div>
    </>
  );
}
