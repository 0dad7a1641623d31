// A shared board shown once for all zones, with a cursor and a selection each. Every move is its own seat's.
import type { JSX } from "preact";
import type { Match } from "../../../../game/room/match.ts";
import type { BoardOptions } from "../../../board/game.ts";
import { Board } from "../../play/board.tsx";
import type { Presence } from "../../room/session/presence.ts";
import { useRoomGame } from "../../room/session/room_game.ts";
import type { HereRoom } from "../seats/here_room.ts";

type Props = { here: HereRoom; presence: Presence; match: Match; board: number } & BoardOptions;

/** `presence` and `match` are the lead's. It needs a key of its own for each match. */
export function OneBoard({ here: _, presence, match, board, ...options }: Props): JSX.Element {
  return <Board game={useRoomGame(presence, match, board)} whose="replay" {...options} />;
}
