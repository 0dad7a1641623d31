// A zone's own toasts and its side of the sound.
import type { Persona } from "../../../../game/room/match.ts";
import { memberOf } from "../../../../game/room/state.ts";
import type { Outlet } from "../../../board/outlet.ts";
import { playSound, type Sound } from "../../../core/audio/mod.ts";
import { Toaster } from "../../../ui/notices.tsx";
import type { Zone } from "../seats/here_room.ts";

export class ZoneOutlet extends Toaster implements Outlet {
  pan = 0;

  constructor(private readonly zone: Zone) {
    super();
  }

  play(sound: Sound, step?: number): void {
    playSound(sound, step, this.pan);
  }

  /** A neighbour's move sounds in their own zone, and anyone else's in the first. */
  echoes({ id }: Persona): boolean {
    const room = this.zone.session.replica.room!;
    return !memberOf(room, id)?.zone && !room.members.some(({ zone }) => zone && zone < this.zone.number);
  }
}
