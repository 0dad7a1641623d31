// One zone's seat in the room, with all that it needs apart from a screen.
import type { ReadonlySignal } from "@preact/signals";
import type { CloseReason } from "../../../../game/room/messages.ts";
import { countOwnMoves } from "../../room/match/own_tally.tsx";
import { followDownloads } from "../../room/session/downloads.ts";
import { type Carrier, HostLink } from "../../room/session/host_link.ts";
import { noteMatches } from "../../room/session/match_history.ts";
import { RoomSession } from "../../room/session/room_session.ts";
import { SERIES_ROOM } from "../../series/series_kind.tsx";
import { heldFor } from "./held.ts";
import type { KeptScreen } from "./kept_screens.ts";
import { type Occupant, zoneEntrance } from "./occupant.ts";

export class Zone {
  /** It counts from 1, from the left. */
  readonly number: number;
  readonly occupant: Occupant;
  readonly session: RoomSession;
  /** Why the room has turned the occupant away, if it has. `HereRoom.seat` puts them or another back. */
  readonly closeReason: ReadonlySignal<CloseReason | null>;
  readonly #stops: (() => void)[];

  constructor(
    { number, occupant, isTaken }: KeptScreen["zones"][number],
    lead: RoomSession,
    carrier: Carrier,
  ) {
    const link = new HostLink(lead.id, zoneEntrance(number, occupant, lead.token), undefined, carrier);
    if (isTaken) link.closeReason.value = "replaced";
    this.number = number;
    this.occupant = occupant;
    this.closeReason = link.closeReason;
    this.session = new RoomSession(link, heldFor(occupant.token), () => SERIES_ROOM);
    this.#stops = [
      followDownloads,
      ...occupant.is === "pupil" ? [] : [countOwnMoves],
      ...occupant.is === "player" ? [noteMatches] : [],
    ].map((follow) => follow(this.session));
  }

  /** The seat stays in the room. */
  close(): void {
    for (const stop of this.#stops) stop();
    this.session.close();
  }

  /** For when another has been seated here, which ends the seat too, even if the host is out of reach until later. */
  makeWay(): void {
    if (this.session.replica.online) this.session.do({ do: "leave" });
    this.close();
    heldFor(this.occupant.token).set(null);
  }

  /** Gives the seat up. */
  dispose(): void {
    for (const stop of this.#stops) stop();
    this.session.dispose();
  }
}
