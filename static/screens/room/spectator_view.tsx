// A match as a spectator sees it.
import type { JSX } from "preact";
import type { Match } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import type { Game } from "../../board/game.ts";
import { GameClock } from "../../board/game_clock.tsx";
import { t } from "../../core/wording/mod.ts";
import { usePicture } from "../../pictures/sources.ts";
import { IconButton } from "../../ui/button.tsx";
import { useCompact, useResource } from "../../ui/hooks.ts";
import { Board } from "../play/board.tsx";
import { Countdown, useCountdown } from "./countdown.tsx";
import { MatchFrame } from "./match_frame.tsx";
import { marksOf, type MatchProps } from "./match_play.tsx";
import { MatchResult } from "./match_result.tsx";
import { statusOf } from "./readiness.tsx";
import { RivalBoards } from "./rivals.tsx";
import { RoomGame } from "./room_game.ts";
import { RoomMenu } from "./room_menu.tsx";
import type { RoomSession } from "./room_session.ts";

export const BOARDS_SHOWN = { compact: 4, roomy: 8 };

export function SpectatorView({ session, onLeave, onDismiss }: MatchProps): JSX.Element {
  const match = session.room!.match!;
  const game = useResource(() => new RoomGame(session, match, 0));
  const seconds = useCountdown(session, match);
  const most = BOARDS_SHOWN[useCompact() ? "compact" : "roomy"];
  const wantsSeat = session.me!.role !== "watching";
  return (
    <MatchFrame
      session={session}
      phase="watching"
      bar={
        <div class="bar">
          <IconButton icon="leave" label={t.leave} onClick={onLeave} />
          <h1>{t.watchingRoom(session.room!.code)}</h1>
          <GameClock game={game} />
          <RoomMenu session={session} />
        </div>
      }
      tools={wantsSeat
        ? []
        : [{ icon: "hand", label: t.waitForSeat, key: "j", run: () => session.do({ do: "sit" }) }]}
    >
      <AllBoards session={session} match={match} game={game} seconds={seconds} most={most} />
      {match.verdict && <MatchResult session={session} match={match} onDismiss={onDismiss} />}
    </MatchFrame>
  );
}

/** `game` is the match's first board, which is the only one when all share it. */
type Props = { session: RoomSession; match: Match; game: Game; seconds: number; most: number };

export function AllBoards({ session, match, game, seconds, most }: Props): JSX.Element {
  const picture = usePicture(game.round.position.puzzle === "slide" ? match.picture : null, session.id);
  const covered = seconds > 0;
  return (
    <>
      {sharesBoard(modeOf(match))
        ? <Board game={game} whose="other" covered={covered} marks={marksOf(session, match)} />
        : <RivalBoards session={session} match={match} most={most} covered={covered} picture={picture} />}
      {covered && <Countdown seconds={seconds} rule={statusOf(session)} />}
    </>
  );
}
