// A connection to the host that mends itself: it times out, retries, falls back to plain HTTP, and distrusts a
// socket after the screen was locked.
import { signal } from "@preact/signals";
import type { ClientMessage, ServerMessage } from "../../../game/room/messages.ts";
import { PROTOCOL } from "../../../game/room/protocol.ts";
import { BUILD } from "../built_in.ts";
import { keyToGreetWith } from "../storage/host_key.ts";
import { identity } from "../storage/identity.ts";
import { openSocket, openStream, type Transport, type TransportEvents } from "./transports.ts";

export const GREETING = { protocol: PROTOCOL, build: BUILD, device: identity.device };

export type ConnectionEvents = {
  greeting(): ClientMessage;
  message(message: ServerMessage): void;
  /** Given by those who ask for packed messages. Only rooms do, so the first game does without the code. */
  unpack?(text: string): ServerMessage;
  /** The connection is lost, and has been for this many milliseconds. */
  down(since: number): void;
};

/** Tried in turn. One counts as working when its first message arrives, since a socket may open and then hang. */
const ATTEMPTS = [
  { open: openSocket, patience: 2000 },
  { open: openSocket, patience: 1500 },
  { open: openStream, patience: 4000 },
];
/**
 * One that has opened gets this long for its first message. On a crowded link that message is on its way, and
 * asking again would only add to the crowd. Two sockets that open and hang still leave a second for the stream.
 */
const ANSWER_PATIENCE = 2400;
const STREAM = ATTEMPTS.length - 1;
/** The host speaks at least every second and a half. */
const SILENCE = 3000;
const STALE = 1600;
const PAUSE_PER_ROUND = 400;
const LONGEST_PAUSE = 2000;
const WAKE_EVENTS = ["visibilitychange", "pageshow", "online", "offline"];

/** Starts with the stream if that worked last, so that a new screen or a reconnection doesn't wait out a socket. */
let firstAttempt = 0;

/** Longer than a walk past a wall, or a restart of the host. */
const LONG_OUTAGE = 8000;
/** Whether no connection has heard from the host for so long that it may have another address. */
export const isLongOutage = signal(false);
let outageTimer: ReturnType<typeof setTimeout> | undefined;

export class HostConnection {
  #transport: Transport | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt = firstAttempt;
  /** By the calendar, which unlike `performance.now()` runs on while a phone sleeps. Null until it works. */
  #heardAt: number | null = null;
  #greetedWith: string | null = null;

  constructor(private readonly events: ConnectionEvents) {
    for (const type of WAKE_EVENTS) addEventListener(type, this.#wake);
    this.#connect();
  }

  send(message: ClientMessage): void {
    this.#transport?.send(JSON.stringify(message));
  }

  close(): void {
    for (const type of WAKE_EVENTS) removeEventListener(type, this.#wake);
    this.#drop();
  }

  #connect(): void {
    const { open, patience } = ATTEMPTS[this.#attempt % ATTEMPTS.length];
    let transport: Transport | null = null;
    const isCurrent = (): boolean => transport !== null && transport === this.#transport;
    const read = this.events.unpack ?? JSON.parse;
    const events: TransportEvents = {
      open: () => {
        if (!isCurrent()) return;
        this.#after(Math.max(patience, ANSWER_PATIENCE), () => this.#fail(0));
        const [greeting, key] = [this.events.greeting(), this.#greetedWith = keyToGreetWith()];
        this.send(key && "protocol" in greeting ? { ...greeting, hostKey: key } : greeting);
      },
      frame: (text) => text.split("\n").forEach((line) => isCurrent() && this.#hear(read(line))),
      close: () => void (isCurrent() && this.#fail(0)),
    };
    try {
      this.#transport = transport = open(events);
      this.#after(patience, () => this.#fail(0));
    } catch {
      this.#after(0, () => this.#fail(0));
    }
  }

  #hear(message: ServerMessage): void {
    clearTimeout(outageTimer);
    outageTimer = undefined;
    isLongOutage.value = false;
    // Being turned away is no success, or a host that is too busy would be asked again without a pause.
    if (message.t === "bye") return this.events.message(message);
    if (this.#heardAt === null) firstAttempt = this.#attempt % ATTEMPTS.length === STREAM ? STREAM : 0;
    this.#heardAt = Date.now();
    this.#after(SILENCE, () => this.#fail(SILENCE));
    if (message.t === "beat" && message.ask) this.send({ t: "pong" });
    this.events.message(message);
    // Only a greeting shows the key, so one that was got, replaced or forgotten since takes a new connection.
    if (this.#transport && this.#greetedWith !== keyToGreetWith()) this.#fail(0);
  }

  #fail(since: number): void {
    const worked = this.#heardAt !== null;
    outageTimer ??= setTimeout(() => isLongOutage.value = true, LONG_OUTAGE - since);
    this.#drop();
    this.#attempt = worked ? firstAttempt : this.#attempt + 1;
    const round = Math.floor(this.#attempt / ATTEMPTS.length);
    const pause = worked || this.#attempt % ATTEMPTS.length === 0
      ? Math.min(LONGEST_PAUSE, (round + 0.25) * PAUSE_PER_ROUND)
      : 0;
    this.#after(pause, () => this.#connect());
    if (worked || round > 0) this.events.down(since);
  }

  readonly #wake = ({ type }: Event): void => {
    if (document.hidden) return;
    if (this.#heardAt !== null) {
      if (type === "offline" || Date.now() - this.#heardAt > STALE) this.#fail(0);
      else this.send({ t: "ping" });
    } else if (!this.#transport) this.#after(0, () => this.#connect());
  };

  #drop(): void {
    clearTimeout(this.#timer);
    this.#transport?.close();
    this.#transport = null;
    this.#heardAt = null;
  }

  #after(delay: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, delay);
  }
}
