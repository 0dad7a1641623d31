// Keeps a player's mark and their seats' in step. An owner's word outlasts the room only if they have a right to it.
import type { Needs } from "../../game/core/needs.ts";
import type { RoomEvent, Update } from "../../game/room/events.ts";
import type { SavedRoom } from "../../game/room/saved.ts";
import { type Member, memberOf } from "../../game/room/state.ts";
import type { RoomRunner } from "../live/room_runner.ts";
import type { Seats } from "./seats.ts";
import type { PlayerStore } from "./store.ts";
import type { StoredPlayer } from "./stored_player.ts";

export class Marks {
  /** The rooms are started with this, so their seats are asked for later. */
  constructor(private readonly players: PlayerStore, private readonly seats: () => Seats) {}

  /** Undefined for a secret that is no player's. */
  needsOf(secret: string): Needs | null | undefined {
    const player = this.players.withSecret(secret);
    return player ? player.needs ?? null : undefined;
  }

  /** A player's new mark reaches every seat of theirs, and takes the place of what an owner had set there. */
  keepCurrent(rooms: RoomRunner): void {
    this.players.onChange((changes) => {
      for (const { before, after } of changes) {
        if (!after || before?.needs === after.needs) continue;
        for (const [room, { saved }] of rooms.registry.rooms) {
          const seats = saved.state.members.filter((member) => this.#playerAt(saved, member) === after);
          const changes = { needs: after.needs ?? null, needsPinned: false };
          const events = seats.map(({ id }): RoomEvent => ({ is: "changed", id, changes }));
          if (events.length > 0) rooms.amend(room, () => events);
        }
      }
    });
  }

  /** What the host or a pupil's teacher sets on a seat is the player's from then on. */
  noteRoom(saved: SavedRoom, { by, events: [event] }: Update): void {
    if (!by || event?.is !== "changed" || !event.changes.needsPinned || by !== saved.state.owner) return;
    const member = memberOf(saved.state, event.id);
    const player = member && this.#playerAt(saved, member);
    const owner = this.seats().entryOf(saved.state.id, by);
    if (!player || !owner) return;
    if (owner.isHost || (player.group !== null && this.players.mayLead(owner.token, player.group))) {
      this.players.update(player.id, () => ({ needs: event.changes.needs ?? undefined }));
    }
  }

  #playerAt({ tokens }: SavedRoom, { id, player }: Member): StoredPlayer | undefined {
    if (player !== undefined) return player ? this.players.get(player) : undefined;
    return tokens[id] ? this.players.withSecret(tokens[id]) : undefined;
  }
}
