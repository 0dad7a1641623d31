// Runs a room in the page, for want of a host. It is stored in the browser, and its results are kept there.
import { ulid } from "ulid";
import * as v from "valibot";
import { upgrade } from "../../../../game/core/formats.ts";
import { CountSchema, UlidSchema } from "../../../../game/core/json.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { type Deck, parseDeckRef } from "../../../../game/decks/deck.ts";
import type { Update } from "../../../../game/room/events.ts";
import type { ClientMessage } from "../../../../game/room/messages.ts";
import type { FindDeck } from "../../../../game/room/opening.ts";
import type { Leave } from "../../../../game/room/protocol.ts";
import { RoomRegistry } from "../../../../game/room/registry.ts";
import type { SavedRoom } from "../../../../game/room/saved.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { Uptime } from "../../../../game/room/uptime.ts";
import { giveName } from "../../../../game/series/arranging.ts";
import { changesResults } from "../../../../game/series/secrets.ts";
import type { ConnectionEvents } from "../../../core/net/host_connection.ts";
import { roomsInPage } from "../../../core/net/hostless.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { browserDecks } from "../../decks/browser_decks.ts";
import { decksInPage } from "../../decks/requests.ts";
import type { Carrier, OpenConnection } from "../../room/session/host_link.ts";
import { keepResults, type NameChange, openSeries } from "../../series/results/browser_results.ts";

const TICK = 100;
/** A page that is closed or hidden stores its room at once, so only a crash loses this much. */
const STORE_INTERVAL = 1000;
const LEAVING_EVENTS = ["pagehide", "visibilitychange"];

/** The latest comes first. `saved` is a snapshot as the host would store it, and `now` the time on its clock. */
const rooms = new Stored(
  "page-rooms",
  v.array(v.object({ id: UlidSchema, now: CountSchema, saved: v.looseObject({ v: v.number() }) })),
  [],
);

/** A signal's value: whether a reload would lose play, since the browser would not store the room. */
export function isRoomAtRisk(): boolean {
  return rooms.value.length > 0 && !rooms.isKept;
}

export class PageHost implements Carrier {
  readonly #registry = new RoomRegistry({
    newId: () => ulid(),
    random: Math.random,
    report: console.error,
    findDeck: (ref) => this.#findDeck(ref),
    onUpdate: (saved, update) => this.#noteResults(saved, update),
  });
  readonly #connections = new Map<number, ConnectionEvents>();
  readonly #clock: Uptime;
  readonly #timer = setInterval(() => this.#tick(), TICK);
  #lastConnection = 0;
  /** Null until the ready decks have come. */
  #decks: Deck[] | null = null;
  #isChanged = false;
  #storedAt = -Infinity;
  #toldTimeAt = -1;

  /** `isInCharge` says whether no other tab has taken the room over. */
  constructor(private readonly id: string, private readonly isInCharge: () => boolean) {
    rooms.refresh();
    const kept = rooms.peek().find((room) => room.id === id);
    // A copy, since the room changes in place.
    const saved = kept && upgrade<SavedRoom>("room", JSON.parse(JSON.stringify(kept.saved)));
    this.#clock = new Uptime(performance, kept?.now ?? 0);
    if (saved && !("refused" in saved)) this.#registry.restore([saved], this.#clock.now());
    roomsInPage.add(id);
    decksInPage().then((decks) => this.#decks = decks);
    for (const type of LEAVING_EVENTS) addEventListener(type, this.#store, true);
  }

  connect(events: ConnectionEvents): OpenConnection {
    const connection = ++this.#lastConnection;
    this.#connections.set(connection, events);
    this.#receive(connection, events.greeting());
    return {
      send: (message) => this.#receive(connection, message),
      close: () => {
        this.#connections.delete(connection);
        this.#registry.drop(connection, this.#clock.now());
      },
    };
  }

  leave(leave: Leave): void {
    // No connection has the number 0, so the answer goes nowhere.
    this.#registry.leave(0, leave, this.#clock.now());
  }

  dispose(): void {
    clearInterval(this.#timer);
    for (const type of LEAVING_EVENTS) removeEventListener(type, this.#store, true);
    this.#store();
    roomsInPage.delete(this.id);
    openSeries.clear();
  }

  #receive(connection: number, sent: ClientMessage): void {
    // As over a socket, the room shares no object with the page, and no answer comes while the sender is still busy.
    const message: ClientMessage = JSON.parse(JSON.stringify(sent));
    if (message.t === "hello") this.#registry.enter(connection, message, this.#clock.now());
    else this.#registry.receive(connection, message, this.#clock.now());
    queueMicrotask(() => this.#deliver());
  }

  #tick(): void {
    const now = this.#clock.now();
    this.#registry.tick(now);
    if (this.#toldTimeAt < this.#clock.wokeAt) {
      this.#toldTimeAt = now;
      for (const connection of this.#connections.keys()) {
        this.#registry.receive(connection, { t: "sync" }, now);
      }
    }
    this.#deliver();
    const room = this.#registry.rooms.get(this.id);
    const isDue = this.#isChanged || (room && liveMatch(room.state));
    if (isDue && now - this.#storedAt >= STORE_INTERVAL) this.#store();
  }

  /** Nothing waits for the storage: whoever hears of a change is in this page, and is lost with it. */
  #deliver(): void {
    const { outbox } = this.#registry;
    if (outbox.hasEntries) {
      this.#isChanged = true;
      outbox.markStored(outbox.takeBatch().number);
    }
    for (const { to, text } of outbox.takeMail()) {
      for (const connection of to) this.#connections.get(connection)?.message(JSON.parse(text));
    }
  }

  readonly #store = (): void => {
    const saved = this.#registry.rooms.get(this.id)?.saved;
    if (!saved || !this.isInCharge()) return;
    this.#isChanged = false;
    const room = { id: this.id, now: this.#storedAt = this.#clock.now(), saved: { ...saved } };
    rooms.update((all) => [room, ...all.filter(({ id }) => id !== this.id)].slice(0, LIMITS.pageRoomsKept));
  };

  #findDeck(ref: string): ReturnType<FindDeck> {
    const id = parseDeckRef(ref)?.id;
    const deck = [...browserDecks(), ...this.#decks ?? []].find((deck) => deck.id === id);
    return deck ?? { refused: this.#decks ? "no-material" : "material-coming" };
  }

  #noteResults(saved: SavedRoom, update: Update): void {
    const { series } = saved.state;
    if (!series) return;
    if (!openSeries.has(series.id)) {
      openSeries.clear();
      openSeries.set(series.id, (change) => this.#correct(change));
    }
    if (changesResults(series, update) && this.isInCharge()) keepResults(saved);
  }

  #correct(change: NameChange): void {
    this.#registry.amend(this.id, (room) => giveName(room, change), this.#clock.now());
  }
}
