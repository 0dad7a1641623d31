// The room of one screen: a series, its lead who owns it and only watches, and a seat for each zone.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { CloseReason, Hello } from "../../../../game/room/messages.ts";
import type { SeriesRequest } from "../../../../game/series/commands.ts";
import { HostLink } from "../../room/session/host_link.ts";
import type { HeldStore } from "../../room/session/room_link.ts";
import { RoomSession } from "../../room/session/room_session.ts";
import { SERIES_ROOM } from "../../series/series_kind.tsx";
import { sharedConnection } from "./lanes.ts";
import { entranceOf, newGuest, type Occupant } from "./occupant.ts";

/** `number` counts from 1, from the left. */
export type Zone = { number: number; occupant: Occupant; session: RoomSession };

export class HereRoom {
  readonly lead: RoomSession;
  /** Why the room has turned the screen away, if it has. */
  readonly closeReason: ReadonlySignal<CloseReason | null>;
  /** Whether the page runs the room itself, for want of a host. */
  readonly isLocal = false;
  readonly #zones = signal<Zone[]>([]);
  readonly #carriers = sharedConnection();

  constructor(series: SeriesRequest, occupants: Occupant[]) {
    const request: Partial<Hello> = { series };
    const link = new HostLink(null, entranceOf(newGuest(), "watcher"), request, this.#carriers.lead);
    this.closeReason = link.closeReason;
    this.lead = new RoomSession(link, heldInPage(), () => SERIES_ROOM);
    occupants.forEach((occupant, index) => this.seat(index + 1, occupant));
  }

  /** A signal's value. */
  get zones(): Zone[] {
    return this.#zones.value;
  }

  /** Puts someone at a zone in place of whoever was there, or with null leaves the zone out. */
  seat(number: number, occupant: Occupant | null): void {
    this.#zones.peek().find((zone) => zone.number === number)?.session.dispose();
    const zones = this.#zones.peek().filter((zone) => zone.number !== number);
    if (occupant) {
      const link = new HostLink(
        this.lead.id,
        entranceOf(occupant, "player"),
        undefined,
        this.#carriers.zones,
      );
      zones.push({ number, occupant, session: new RoomSession(link, heldInPage(), () => SERIES_ROOM) });
    }
    this.#zones.value = zones.sort((a, b) => a.number - b.number);
  }

  dispose(): void {
    for (const { session } of this.#zones.peek()) session.dispose();
    this.lead.dispose();
  }
}

function heldInPage(): HeldStore {
  return { value: null, set() {} };
}
