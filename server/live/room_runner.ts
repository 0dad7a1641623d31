// Runs the rooms: it gives the registry the time, stores its journal and publishes its messages.
import { ulid } from "ulid";
import { RoomRegistry } from "../../game/room/registry.ts";
import type { ClientMessage, Hello, RoomRefusal } from "../../game/room/messages.ts";
import type { Leave } from "../../game/room/protocol.ts";
import type { Amendment } from "../../game/room/room.ts";
import type { Opener } from "../../game/room/shares.ts";
import { liveMatch } from "../../game/room/state.ts";
import { Uptime } from "../../game/room/uptime.ts";
import type { RoomStore } from "./room_store.ts";
import { type Delivery, Relay } from "./relay.ts";
import type { Timers } from "../timers.ts";

/** During a match this is also how long plain moves collect before they are written together. */
const MATCH_TICK = 100;
const IDLE_TICK = 500;
/** During a match the time is stored this often, so a crash winds the clock back by no more. */
const CLOCK_SAVE_INTERVAL = 1000;

/** What the rooms need from the side that holds the sockets. */
export type Sockets = {
  readonly open: { size: number };
  deliver(mail: Delivery[]): void;
  tick(now: number): void;
};

export type RoomRunnerOptions = {
  store: RoomStore;
  timers: Timers;
  sockets(): Sockets;
  /** What the rooms need from the rest of the server. */
  registry: Omit<ConstructorParameters<typeof RoomRegistry>[0], "newId" | "random">;
};

export class RoomRunner {
  readonly registry: RoomRegistry;
  readonly clock: Uptime;
  readonly #relay: Relay;
  #cancelTick: (() => void) | null = null;
  #writing: Promise<void> | null = null;
  #dispatching: Promise<void> | null = null;
  #wroteAt = 0;
  #stopped = false;

  constructor(private readonly options: RoomRunnerOptions) {
    const recovered = options.store.takeRecovered();
    this.clock = new Uptime(options.timers, recovered.now);
    this.registry = new RoomRegistry({ ...options.registry, newId: () => ulid(), random: Math.random });
    this.#relay = new Relay((mail) => options.sockets().deliver(mail));
    this.registry.restore(recovered.rooms, this.clock.now());
    if (recovered.rooms.length > 0) this.keepTicking();
  }

  get isTicking(): boolean {
    return this.#cancelTick !== null;
  }

  enter(connection: number, hello: Hello, now: number, opener: Opener): void {
    this.registry.enter(connection, hello, now, opener);
    this.#dispatch();
  }

  leave(connection: number, leave: Leave, now: number): void {
    this.registry.leave(connection, leave, now);
    this.#dispatch();
  }

  amend(room: string, decide: Amendment): RoomRefusal | null {
    const refusal = this.registry.amend(room, decide, this.clock.now());
    this.#dispatch();
    return refusal;
  }

  /** For the host. Resolves once that is stored, so that no kill brings the rooms back. */
  async close(rooms: string[]): Promise<void> {
    for (const room of rooms) this.registry.close(room, this.clock.now());
    this.#dispatch();
    await this.#writing;
    if (!this.#stopped) this.#write();
    await this.#writing;
  }

  handOver(room: string, member: string, token: string): void {
    this.registry.handOver(room, member, token, this.clock.now());
    this.#dispatch();
  }

  receive(connection: number, message: ClientMessage, now: number): void {
    this.registry.receive(connection, message, now);
    // A post on the relay costs as much as judging a move, so messages that arrive together share one.
    this.#dispatching ??= Promise.resolve().then(() => {
      this.#dispatching = null;
      this.#dispatch();
    });
  }

  drop(connection: number, now: number): void {
    this.registry.drop(connection, now);
    this.#dispatch();
  }

  /** One timer serves all rooms and connections, and none runs while there are neither. */
  keepTicking(delay = IDLE_TICK): void {
    if (!this.#stopped) this.#cancelTick ??= this.options.timers.after(delay, () => this.#tick());
  }

  /** Stores what is still unwritten. Connections that end after this are not journalled. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTick?.();
    this.#cancelTick = null;
    await this.#writing;
    await this.options.store.append(this.registry.outbox.takeBatch().entries, this.clock.now());
    this.options.store.compactIfDue(this.registry.rooms, () => this.clock.now());
    await this.options.store.idle();
    this.#relay.close();
  }

  #tick(): void {
    const { registry } = this;
    const now = this.clock.now();
    const sockets = this.options.sockets();
    this.#cancelTick = null;
    registry.tick(now);
    sockets.tick(now);
    const playing = [...registry.rooms.values()].some(({ state }) => liveMatch(state));
    this.#dispatch();
    if (registry.outbox.hasEntries || (playing && now - this.#wroteAt >= CLOCK_SAVE_INTERVAL)) this.#write();
    if (registry.rooms.size > 0 || sockets.open.size > 0 || registry.outbox.hasEntries) {
      this.keepTicking(playing ? MATCH_TICK : IDLE_TICK);
    }
  }

  #dispatch(): void {
    if (this.#stopped) return;
    this.#relay.publish(this.registry.outbox.takeMail());
    if (this.registry.outbox.urgent) this.#write();
  }

  /** One write at a time: whatever comes meanwhile joins the next batch. */
  #write(): void {
    if (this.#writing) return;
    const { registry, options: { store } } = this;
    const { number, entries } = registry.outbox.takeBatch();
    this.#wroteAt = this.clock.now();
    this.#writing = store.append(entries, this.#wroteAt).then(() => {
      this.#writing = null;
      registry.outbox.markStored(number);
      this.#dispatch();
      if (!this.#stopped) store.compactIfDue(registry.rooms, () => this.clock.now());
    });
  }
}
