// The link to a room on the host: it says hello, waits at the door where that may help, and says goodbye.
import { signal } from "@preact/signals";
import { ulid } from "ulid";
import type { ClientMessage, CloseReason, Hello, ServerMessage } from "../../../../game/room/messages.ts";
import { unpack } from "../../../../game/room/packing.ts";
import { memberOf } from "../../../../game/room/state.ts";
import type { Leave } from "../../../../game/room/protocol.ts";
import { type ConnectionEvents, GREETING, HostConnection } from "../../../core/net/host_connection.ts";
import { sendLeave, withdrawLeave } from "../../../core/net/leave_outbox.ts";
import type { LinkListener, RoomLink } from "./room_link.ts";
import { seatToken, type Visitor } from "./visitor.ts";

/** After this long without the host the board locks, so that few moves rest on a guess. */
const LOCK_AFTER = 3000;
/** Someone who may be let in later asks again this often, unless the page is hidden. */
const RETRY_ENTRY = 3000;

/** Whether the room itself has ended, so that trying again can't help. */
export function isRoomGone(why: CloseReason | null): boolean {
  return why === "no-such-room" || why === "room-broke" || why === "closed-by-host";
}

export type OpenConnection = Pick<HostConnection, "send" | "close">;

/** How a link reaches whoever runs its room. */
export type Carrier = {
  connect(events: ConnectionEvents): OpenConnection;
  /** Gives up a seat without a connection. */
  leave(leave: Leave): void;
};

export const OWN_CONNECTION: Carrier = { connect: (events) => new HostConnection(events), leave: sendLeave };

/** Who comes in by a link. */
export type Entrance = Pick<Visitor, "as" | "isBySeat" | "tokenIn" | "introduce">;

export class HostLink<Who extends Entrance = Visitor> implements RoomLink {
  readonly room: string;
  readonly isCutOff = signal(false);
  /** Why the host ended the stay, if it did. A link that has a reason before it opens waits for `tryAgain`. */
  readonly closeReason = signal<CloseReason | null>(null);
  #listener!: LinkListener;
  #connection: OpenConnection | null = null;
  #isNew: boolean;
  #retryTimer: ReturnType<typeof setInterval> | undefined;
  #lockTimer: ReturnType<typeof setTimeout> | undefined;

  /** Without an id, or if the `request` says `create`, the room is made, by a hello to which `request` is added. */
  constructor(
    id: string | null,
    readonly visitor: Who,
    private readonly request?: Partial<Hello>,
    private readonly carrier = OWN_CONNECTION,
  ) {
    this.room = id ?? ulid();
    this.#isNew = id === null || request?.create === true;
  }

  get token(): string {
    return this.visitor.tokenIn(this.room);
  }

  open(listener: LinkListener): void {
    this.#listener = listener;
    for (const token of [this.token, seatToken(this.room)]) withdrawLeave(this.room, token);
    if (!this.closeReason.peek()) this.#enter();
  }

  /** For someone who was turned away. */
  tryAgain(as = this.visitor.as): void {
    this.visitor.as = as;
    this.closeReason.value = null;
    this.#enter();
  }

  send(message: ClientMessage): void {
    this.#connection?.send(message);
  }

  leave(member: string | null): void {
    // Even a connection that seems alive may be dead. A seat that another tab has taken is that tab's to give up.
    if (member && !this.closeReason.peek()) {
      this.carrier.leave({ t: "leave", room: this.room, member, token: this.token });
    }
    this.#disconnect();
  }

  #enter(): void {
    this.#disconnect();
    this.#connection = this.carrier.connect({
      greeting: () => this.#hello(),
      message: (message) => this.#receive(message),
      unpack,
      down: (since) => this.#lose(since),
    });
    this.#listener.entering();
  }

  #hello(): Hello {
    return {
      t: "hello",
      ...GREETING,
      packed: true,
      room: this.room,
      ...this.visitor.introduce(this.room),
      ...this.#isNew && { create: true, ...this.request },
    };
  }

  #receive(message: ServerMessage): void {
    if (message.t === "bye") return this.#close(message.why);
    if (message.t === "welcome") {
      this.#isNew = false;
      this.visitor.isBySeat = memberOf(message.room, message.you)?.bySeat ?? false;
      this.closeReason.value = null;
      this.#unlock();
    }
    this.#listener.receive(message);
  }

  /** A host that quits may be started again, with this room in it, so that is only a lost connection. */
  #close(why: CloseReason): void {
    if (why === "quit") return;
    this.#disconnect();
    this.closeReason.value = why;
    const mayPass = why === "under-way" || why === "room-locked" || why === "too-many-connections";
    if (mayPass || (why === "removed" && this.#listener.mayBeReadmitted())) {
      this.#retryTimer = setInterval(() => document.hidden || this.#enter(), RETRY_ENTRY);
    }
    this.#listener.closed();
  }

  #lose(since: number): void {
    this.#lockTimer ??= setTimeout(() => {
      this.isCutOff.value = true;
      this.#listener.offline();
    }, LOCK_AFTER - since);
    this.#listener.offline();
  }

  #disconnect(): void {
    clearInterval(this.#retryTimer);
    this.#connection?.close();
    this.#connection = null;
    this.#unlock();
  }

  #unlock(): void {
    clearTimeout(this.#lockTimer);
    this.#lockTimer = undefined;
    this.isCutOff.value = false;
  }
}
