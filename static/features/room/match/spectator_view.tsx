// A match as a spectator sees it.
import type { ComponentChildren, JSX } from "preact";
import type { Match } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import type { Game } from "../../../board/game.ts";
import { GameClock } from "../../../board/game_clock.tsx";
import { usePicture } from "../../pictures/sources.ts";
import { IconButton } from "../../../ui/button.tsx";
import { isCompact } from "../../../ui/media.ts";
import { Board } from "../../play/board.tsx";
import { Countdown, useCountdown } from "./countdown.tsx";
import { MatchFrame } from "./match_frame.tsx";
import { type MatchProps, selectionsOf } from "./match_play.tsx";
import { MatchResult } from "./match_result.tsx";
import type { Presence } from "../session/presence.ts";
import { statusOf } from "../lobby/readiness.tsx";
import { RivalBoards } from "./rivals.tsx";
import { useRoomGame } from "../session/room_game.ts";
import { RoomMenu } from "../lobby/room_menu.tsx";
import { t } from "../../../core/language.ts";

export const BOARDS_SHOWN = { compact: 4, roomy: 8 };

export function SpectatorView({ presence, match, onLeave, onDismiss }: MatchProps): JSX.Element {
  const { session, room, me } = presence;
  const game = useRoomGame(presence, match, 0);
  const seconds = useCountdown(presence, match);
  const most = BOARDS_SHOWN[isCompact() ? "compact" : "roomy"];
  const wantsSeat = me.role !== "watching";
  return (
    <MatchFrame
      presence={presence}
      match={match}
      phase="watching"
      bar={
        <WatcherBar title={t.watchingRoom(room.code)} onLeave={onLeave}>
          <GameClock game={game} />
          <RoomMenu presence={presence} />
        </WatcherBar>
      }
      tools={wantsSeat
        ? []
        : [{ icon: "hand", label: t.waitForSeat, key: "j", run: () => session.do({ do: "sit" }) }]}
    >
      <AllBoards presence={presence} match={match} game={game} seconds={seconds} most={most} />
      {match.verdict && <MatchResult presence={presence} match={match} onDismiss={onDismiss} />}
    </MatchFrame>
  );
}

/** `game` is the match's first board, which is the only one when all share it. */
type Props = { presence: Presence; match: Match; game: Game; seconds: number; most: number };

function AllBoards({ presence, match, game, seconds, most }: Props): JSX.Element {
  const picture = usePicture(game.round.spec, match.picture, presence.session.id);
  const covered = seconds > 0;
  return (
    <>
      {sharesBoard(modeOf(match))
        ? <Board game={game} whose="other" covered={covered} selections={selectionsOf(presence, match)} />
        : <RivalBoards presence={presence} match={match} most={most} covered={covered} picture={picture} />}
      {covered && <Countdown seconds={seconds} rule={statusOf(presence)} />}
    </>
  );
}

type BarProps = { title: string; onLeave(): void; children: ComponentChildren };

export function WatcherBar({ title, onLeave, children }: BarProps): JSX.Element {
  return (
    <div class="bar">
      <IconButton icon="leave" label={t.leave} onClick={onLeave} />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
