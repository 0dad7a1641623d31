// The room of one screen: a series, its lead who owns it and only watches, and a seat for each zone.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { nameKey } from "../../../../game/core/text.ts";
import type { CloseReason } from "../../../../game/room/messages.ts";
import { memberOf } from "../../../../game/room/state.ts";
import { newSecret } from "../../../core/storage/identity.ts";
import { followDownloads } from "../../room/session/downloads.ts";
import { HostLink, isRoomGone } from "../../room/session/host_link.ts";
import { RoomSession } from "../../room/session/room_session.ts";
import { SERIES_ROOM } from "../../series/series_kind.tsx";
import { heldFor } from "./held.ts";
import { keepScreen, type KeptScreen, keptScreen, refreshScreens } from "./kept_screens.ts";
import { type Carriers, sharedConnection } from "./lanes.ts";
import { isSamePerson, leadEntrance, newGuest, type Occupant, playerOf } from "./occupant.ts";
import { PageHost } from "./page_host.ts";
import type { Plan } from "./plan.ts";
import { Zone } from "./zone.ts";

export type { Zone };

export class HereRoom {
  readonly lead: RoomSession;
  /** Why the room has turned the screen away, if it has. It is `replaced` once another tab has the room. */
  readonly closeReason: ReadonlySignal<CloseReason | null>;
  /** Whether the page runs the room itself, for want of a host. */
  readonly isLocal: boolean;
  readonly #zones = signal<Zone[]>([]);
  readonly #carriers: Carriers;
  readonly #tab = newSecret();
  readonly #isTakenOver = signal(false);
  readonly #stops: (() => void)[];

  /** `tryAgain` is for a screen that was turned away: it opens the room anew, as the browser has it by then. */
  constructor(private readonly plan: Plan, readonly tryAgain: () => void) {
    const { room, lead, zones, request } = plan;
    this.isLocal = plan.isLocal;
    this.#keep(zones, keptScreen(room)?.isUnderWay ?? false);
    this.#carriers = this.isLocal ? inPage(new PageHost(room, () => this.#isInCharge())) : sharedConnection();
    const link = new HostLink(room, leadEntrance(lead), request, this.#carriers.lead);
    this.closeReason = computed(() => this.#isTakenOver.value ? "replaced" : link.closeReason.value);
    this.lead = new RoomSession(link, heldFor(lead), () => SERIES_ROOM);
    this.#zones.value = zones.map((zone) => this.#open(zone));
    const phase = computed(() => this.lead.presence.value?.room.series?.phase);
    this.#stops = [
      followDownloads(this.lead),
      effect(() => this.#remember(phase.value && (phase.value === "playing" || phase.value === "standings"))),
      effect(() => this.#replaceStrangers()),
    ];
    this.#stops.push(effect(() => {
      if ((keptScreen(room)?.tab ?? this.#tab) !== this.#tab) untracked(() => this.#standDown());
    }));
  }

  /** A signal's value. */
  get zones(): Zone[] {
    return this.#zones.value;
  }

  /** A signal's value: whether the room has every zone's occupant in their place, so that a round would start with all. */
  get isSeated(): boolean {
    const lead = this.lead.presence.value;
    return Boolean(lead?.isOnline) && this.zones.every(({ number, session }) => {
      const own = session.presence.value;
      const member = own?.isOnline ? memberOf(lead!.room, own.me.id) : undefined;
      return member?.zone === number && member.away === null;
    });
  }

  /** Puts someone at a zone in place of whoever was there, or with null leaves the zone out. They leave any other. */
  seat(number: number, wanted: Occupant | null): void {
    if (this.#isTakenOver.peek()) return;
    const before = this.#zones.peek();
    const own = wanted && before.find(({ occupant }) => isSamePerson(occupant, wanted));
    const leaver = before.find((zone) => zone.number === number && zone !== own);
    const zones = before.filter((zone) => zone !== own && zone !== leaver);
    if (wanted) {
      const occupant = own && wanted.is === "pupil" ? { ...wanted, token: own.occupant.token } : wanted;
      const isThere = own?.number === number && !own.closeReason.peek();
      if (isThere && JSON.stringify(own.occupant) === JSON.stringify(occupant)) return;
      own?.close();
      this.#readmit(occupant, own?.session.replica.you);
      zones.push(this.#open({ number, occupant }));
      leaver?.makeWay();
    } else leaver?.dispose();
    this.#zones.value = zones.sort((a, b) => a.number - b.number);
  }

  /** As `seat`, but someone who stands at another zone changes places with whoever is here, so that no zone is lost. */
  exchange(number: number, wanted: Occupant): void {
    const zones = this.#zones.peek();
    const from = zones.find(({ occupant }) => isSamePerson(occupant, wanted));
    const to = zones.find((zone) => zone.number === number);
    this.seat(number, wanted);
    if (from && to && from !== to) this.seat(from.number, to.occupant);
  }

  /** Gives up every seat, unless they are another tab's by now. A page that is only closed or reloaded doesn't. */
  dispose(): void {
    if (this.closeReason.peek() || !this.#isInCharge()) return this.#standDown();
    this.#remember(false);
    this.#end((seat) => seat.dispose());
  }

  #standDown(): void {
    this.#isTakenOver.value = true;
    this.#end((seat) => seat.close());
  }

  /** Only the first call does anything. */
  #end(part: (seat: Zone | RoomSession) => void): void {
    if (this.#stops.length === 0) return;
    for (const stop of this.#stops.splice(0)) stop();
    for (const seat of [...this.#zones.peek(), this.lead]) part(seat);
    this.#carriers.dispose?.();
  }

  #isInCharge(): boolean {
    refreshScreens();
    return untracked(() => (keptScreen(this.plan.room)?.tab ?? this.#tab) === this.#tab);
  }

  /** `isUnderWay` is undefined while the lead is not in the room. */
  #remember(isUnderWay?: boolean): void {
    const zones = this.zones.map(({ number, occupant, closeReason }) => (
      { number, occupant, isTaken: closeReason.value === "replaced" || undefined }
    ));
    const why = this.closeReason.value;
    const isGone = isRoomGone(why);
    untracked(() => {
      if (!this.#isInCharge()) return;
      this.#keep(zones, !isGone && (isUnderWay ?? keptScreen(this.plan.room)?.isUnderWay ?? false));
    });
  }

  #keep(zones: KeptScreen["zones"], isUnderWay: boolean): void {
    const { room, to, isLocal, lead } = this.plan;
    keepScreen({ room, to, isLocal, lead, zones, tab: this.#tab, at: Date.now(), isUnderWay });
  }

  /** Nothing more may be filed under a player who was signed out of this browser, or deleted. */
  #replaceStrangers(): void {
    const stranger = this.zones.find(({ occupant }) => occupant.is === "player" && !playerOf(occupant));
    if (stranger) untracked(() => this.seat(stranger.number, newGuest()));
  }

  /** Seating someone takes back their removal. */
  #readmit({ name }: Occupant, member?: string | null): void {
    for (const gone of this.lead.replica.room?.series?.gone ?? []) {
      const isTheirs = gone.id === member || nameKey(gone.name) === nameKey(name);
      if (gone.removed && isTheirs) this.lead.do({ do: "readmit", id: gone.id });
    }
  }

  /** A class is led with its teacher's own token, so at a zone she is a guest under her name. */
  #open(zone: KeptScreen["zones"][number]): Zone {
    const isLead = zone.occupant.token === this.plan.lead;
    const occupant = isLead ? { ...newGuest(), name: zone.occupant.name } : zone.occupant;
    return new Zone({ ...zone, occupant }, this.lead, this.#carriers.zones);
  }
}

function inPage(host: PageHost): Carriers {
  return { lead: host, zones: host, dispose: () => host.dispose() };
}
