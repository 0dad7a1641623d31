// One client's connection, whichever transport carries it.
import { SERVER_LIMITS } from "../limits.ts";
import { TokenBucket } from "../http/rate_limits.ts";
import type { Lanes } from "./lanes.ts";

export type Transport = {
  send(text: string): void;
  /** Bytes sent but not yet taken by the client. */
  backlog(): number;
  close(): void;
};

/** `isHost` says whether the request carried the host's key. `address` is the host's, as the client knows it. */
export type Caller = { peer: string; isHost: boolean; address: string };

/** Room for one move's update and acknowledgement. A third message sends them all at once. */
const MOST_DEFERRED = 2;

/** With this many bytes unsent, a client is not reading. */
const STALLED_BACKLOG = SERVER_LIMITS.sendBacklog / 16;

export class Connection {
  purpose: "unknown" | "room" | "browse" | "ended" = "unknown";
  device: string;
  /** Whether the request or the greeting carried the host's key. */
  isHost: boolean;
  /** The room that it greeted, with which token, and the secret that the token stood for there. */
  seat?: { room: string; token: string; secret: string };
  /** The connections inside this one, once it has had any. A lane has none of its own. */
  lanes?: Lanes;
  isLane = false;
  /** Whether the client has asked for long messages to be packed. */
  wantsPacked = false;
  /** The list of rooms that it was last sent. */
  list = "";
  /** Whether too much was waiting for the client after the latest frame. */
  isBackedUp = false;
  heardAt: number;
  sentAt: number;
  beatAt: number;
  readonly bucket = new TokenBucket(SERVER_LIMITS.messagesPerSecond, SERVER_LIMITS.messageBurst);
  /** The start of the next frame, and how many messages it holds. */
  #deferred = "";
  #deferredCount = 0;

  constructor(
    readonly id: number,
    readonly caller: Caller,
    readonly transport: Transport,
    readonly openedAt: number,
  ) {
    this.device = caller.peer;
    this.isHost = caller.isHost;
    this.heardAt = this.sentAt = this.beatAt = openedAt;
  }

  get isStalled(): boolean {
    return this.transport.backlog() >= STALLED_BACKLOG;
  }

  /** Keeps a message to go out with the next one, or with the heartbeat, since each frame is costly. */
  defer(text: string, now: number): void {
    if (this.#deferredCount++ < MOST_DEFERRED) this.#deferred += `${text}\n`;
    else this.send(text, now);
  }

  /** A frame holds one or more messages, separated by line breaks. */
  send(text: string, now: number): void {
    this.transport.send(this.#deferred + text);
    this.#deferred = "";
    this.#deferredCount = 0;
    this.sentAt = now;
    this.isBackedUp = this.transport.backlog() > SERVER_LIMITS.sendBacklog;
  }
}
