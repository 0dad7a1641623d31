// The game on a board that several zones share: the lead's view of it, with each move sent by the seat that made it.
import type { Action } from "../../../../game/puzzles.ts";
import { entrantOf } from "../../../../game/room/match.ts";
import type { Command, Round } from "../../../../game/round/round.ts";
import type { Change, Game, PlayRefusal, Sitting } from "../../../board/game.ts";
import type { RoomSession } from "../../room/session/room_session.ts";
import type { HereRoom } from "../seats/here_room.ts";

/** It shows a move once the room has taken it, since each seat knows only its own moves ahead of the room. */
export class TableGame implements Game {
  /** The seat that is acting at this moment. */
  actor: RoomSession | null = null;

  constructor(private readonly here: HereRoom, private readonly watched: Game) {}

  get round(): Round {
    return this.watched.round;
  }

  get isTicking(): boolean {
    return this.watched.isTicking;
  }

  get sitting(): Sitting {
    const sitting = this.watched.sitting!;
    const seats = this.here.zones.map(({ session }) => session)
      .filter(({ replica }) => entrantOf(sitting.match, replica.you)?.board === sitting.board);
    return {
      ...sitting,
      players: seats.map(({ replica }) => replica.you!),
      send(player, command): PlayRefusal | null {
        const seat = seats.find(({ replica }) => replica.you === player);
        return !seat || seat.isCutOff.value ? "offline" : (seat.do(command), null);
      },
    };
  }

  time(): number {
    return this.watched.time();
  }

  /** Whatever `act` sends is this seat's. */
  actAs(seat: RoomSession, act: () => void): void {
    this.actor = seat;
    act();
    this.actor = null;
  }

  send(command: Command): PlayRefusal | null {
    return this.actor ? this.actor.play(command as Action) : "not-allowed";
  }

  subscribe(listener: (change: Change) => void): () => void {
    return this.watched.subscribe(listener);
  }
}
