// A room on a TV or a projector: it needs no input, and can be read from across a room.
import type { JSX } from "preact";
import type { Match } from "../../../game/room/match.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { GameClock } from "../../board/game_clock.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { useResource } from "../../ui/hooks.ts";
import { describeBoard, describeMode } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import { Ticker } from "./chat.tsx";
import { useCountdown } from "./countdown.tsx";
import { Invitation } from "./invitation.tsx";
import { headline, Podium } from "./match_result.tsx";
import { Status } from "./readiness.tsx";
import { StandingsList } from "./rivals.tsx";
import { RoomGame } from "./room_game.ts";
import type { RoomSession } from "./room_session.ts";
import { Seats } from "./seats.tsx";
import { AllBoards, BOARDS_SHOWN } from "./spectator_view.tsx";

const STANDINGS_SHOWN = 10;

export function BigScreen({ session }: { session: RoomSession }): JSX.Element {
  const room = session.room!;
  const { match, settings } = room;
  const live = liveMatch(room);
  return (
    <main data-phase="watching" class={`big-screen ${live ? "live" : match ? "after" : "before"}`}>
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={goToMenu} />
        <h1>{describeMode(settings)} · {describeBoard(settings)}</h1>
        <Status session={session} />
      </div>
      <Invitation room={room} />
      {live ? <Live key={live.number} session={session} match={live} /> : <Seats session={session} />}
      {match?.verdict && (
        <section class="outcome card stack" key={match.number} aria-label={t.standings}>
          <h2>{headline(match, null)}</h2>
          <Podium session={session} match={match} />
          <Confetti />
        </section>
      )}
      <Ticker session={session} spoken />
    </main>
  );
}

function Live({ session, match }: { session: RoomSession; match: Match }): JSX.Element {
  const game = useResource(() => new RoomGame(session, match, 0));
  const seconds = useCountdown(session, match);
  return (
    <>
      <div class="table">
        <AllBoards session={session} match={match} game={game} seconds={seconds} most={BOARDS_SHOWN.roomy} />
      </div>
      <div class="scores card">
        <GameClock game={game} />
        <StandingsList session={session} match={match} most={STANDINGS_SHOWN} />
      </div>
    </>
  );
}
