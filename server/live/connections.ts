// Holds the open connections, checks what they send, and delivers the rooms' messages to them.
import { SERVER_LIMITS } from "../limits.ts";
import type {
  ClientMessage,
  CloseReason,
  Hello,
  LaneMessage,
  ServerMessage,
} from "../../game/room/messages.ts";
import { type Leave, PROTOCOL } from "../../game/room/protocol.ts";
import { choosesSetup } from "../../game/room/features.ts";
import { pack } from "../../game/room/packing.ts";
import type { CheckingBudget } from "../http/rate_limits.ts";
import type { HostKey } from "../host/host_key.ts";
import { type Caller, Connection, type Transport } from "./connection.ts";
import { ConnectionShares } from "./connection_shares.ts";
import { Lanes } from "./lanes.ts";
import { readMessage } from "./read_message.ts";
import type { Delivery } from "./relay.ts";
import type { RoomRunner } from "./room_runner.ts";

/** A client hears from the server this often at least, so that it can take three silent seconds for an outage. */
const QUIET = 1000;
const TIME_SYNC = 5000;
/** After this long the next frame carries the time too, so that a busy connection needs no extra frame for it. */
const EARLY_TIME_SYNC = TIME_SYNC - QUIET;
const ASK_AFTER = 3000;
const DEAD_AFTER = 8000;
const LIST_INTERVAL = 500;
/** The connections are looked over no more often than this, since every move waits meanwhile. */
const SWEEP_INTERVAL = 250;

/** A room knows its members by secrets. The door says which one a device's token stands for; null keeps it out. */
export type Door = {
  /** The greeting as the room should hear it, with the token that counts there. */
  introduce(hello: Hello, isHost: boolean): Hello;
  secretIn(room: string, token: string): string | null;
  secretToLeave(room: string, token: string): string | null;
  isSeated(room: string, secret: string): boolean;
  /** Whether the token is proved to be a player's to whom the host has handed a class. */
  isTeacher(token: string): boolean;
  noteEntry(room: string, secret: string, entry: Entry): void;
};

/** The device and the connection by which a member last entered, and when they first did, if that was in this run. */
export type Entry = Caller & { token: string; joinedAt?: number };

export type ConnectionsOptions = {
  build: string;
  door: Door;
  hostKey: HostKey;
  checking: CheckingBudget;
  /** What goes to the start screen along with the list of rooms. */
  notices(): { today: string; keeping: boolean };
};

export class Connections {
  readonly open = new Map<number, Connection>();
  /** When a device without the host's key was last connected, in milliseconds since 1970. */
  guestSeenAt = Date.now();
  readonly #shares = new ConnectionShares(({ seat }) =>
    this.rooms.registry.rooms.get(seat!.room)?.isIdle ?? false
  );
  #lastId = 0;
  #sweptAt = -Infinity;
  #list = { text: "", at: -Infinity };

  constructor(private readonly rooms: RoomRunner, private readonly options: ConnectionsOptions) {}

  connect(caller: Caller, transport: Transport): Connection {
    const connection = new Connection(++this.#lastId, caller, transport, this.rooms.clock.now());
    this.open.set(connection.id, connection);
    const silent = this.#shares.arrive(connection);
    if (silent) this.disconnect(silent);
    this.rooms.keepTicking();
    return connection;
  }

  receive(connection: Connection, text: string): void {
    if (connection.purpose === "ended") return;
    const now = connection.heardAt = this.rooms.clock.now();
    if (text.length > SERVER_LIMITS.messageLength) return this.disconnect(connection, "message-too-long");
    const message = readMessage(text);
    const { bucket } = (message?.t === "lane" && connection.lanes) || connection;
    if (!bucket.take(now)) return this.disconnect(connection, "too-many-messages");
    if (!message) {
      return this.disconnect(connection, isFromOtherVersion(text) ? "other-version" : "bad-message");
    }
    const room = connection.seat && this.rooms.registry.rooms.get(connection.seat.room);
    if (!choosesSetup(message, room?.state)) return this.#handle(connection, message, now);
    const { seat, caller: { peer }, isHost } = connection;
    const token = seat?.token ?? (message.t === "hello" ? message.token : null);
    const { checking, door, hostKey } = this.options;
    // A seat is had for the asking, so only teachers are counted apart from tokens that may be made up.
    const isKnown = token !== null && door.isTeacher(token);
    const outcome = checking.spend(
      { token, peer, isHost: isHost || (message.t === "hello" && hostKey.matches(message.hostKey)), isKnown },
      () => this.#handle(connection, message, now),
    );
    if (outcome === "overdrawn") this.disconnect(connection, "too-many-messages");
  }

  /**
   * Deno can't cut off a client that has stopped reading: its socket and backlog stay until it reads or goes.
   * Such a connection keeps counting against the limits until its transport calls `closed`.
   */
  disconnect(connection: Connection, why?: CloseReason): void {
    if (!this.open.delete(connection.id)) return;
    const now = this.rooms.clock.now();
    this.#shares.release(connection, connection.isStalled);
    if (why) connection.send(JSON.stringify({ t: "bye", why } satisfies ServerMessage), now);
    connection.purpose = "ended";
    connection.transport.close();
    for (const lane of connection.lanes?.open.values() ?? []) this.disconnect(lane);
    if (!connection.isHost) this.guestSeenAt = Date.now();
    this.rooms.drop(connection.id, now);
  }

  /** Safe to repeat: Deno may report one close twice. */
  closed(connection: Connection): void {
    this.disconnect(connection);
    this.#shares.release(connection);
  }

  deliver(mail: Delivery[]): void {
    const now = this.rooms.clock.now();
    for (const { to, text: plain, lazy, close } of mail) {
      let packed: string | undefined;
      for (const id of to) {
        const connection = this.open.get(id);
        if (!connection) continue;
        const text = connection.wantsPacked ? packed ??= pack(plain) : plain;
        if (id === lazy) connection.defer(text, now);
        else if (close || now - connection.beatAt < EARLY_TIME_SYNC) connection.send(text, now);
        else connection.send(`${text}\n${takeBeat(connection, now)}`, now);
        if (close || connection.isBackedUp) this.disconnect(connection);
      }
    }
  }

  /** Keeps the heartbeat, and sends the list of rooms to those who watch it whenever it has changed. */
  tick(now: number): void {
    if (now - this.#sweptAt < SWEEP_INTERVAL && this.#sweptAt >= this.rooms.clock.wokeAt) return;
    this.#sweptAt = now;
    for (const connection of this.open.values()) {
      const silence = now - (connection.purpose === "unknown" ? connection.openedAt : connection.heardAt);
      if (silence >= DEAD_AFTER || connection.isBackedUp) {
        this.disconnect(connection);
        continue;
      }
      if (connection.purpose === "browse") this.#showList(connection, now);
      const interval = silence >= ASK_AFTER || now - connection.sentAt >= QUIET ? QUIET : TIME_SYNC;
      if (now - connection.beatAt >= interval || connection.beatAt < this.rooms.clock.wokeAt) {
        this.#beat(connection, now);
      }
    }
  }

  /** After the key was replaced. Clients come back by themselves, and show the key that they have then. */
  disconnectHosts(): void {
    for (const connection of this.open.values()) if (connection.isHost) this.disconnect(connection);
  }

  countGuests(): number {
    const guests = [...this.open.values()].filter(({ isHost, purpose }) => !isHost && purpose !== "unknown");
    return new Set(guests.map(({ device }) => device)).size;
  }

  #handle(connection: Connection, message: ClientMessage, now: number): void {
    if (message.t === "hello" || message.t === "browse") this.#receiveGreeting(connection, message, now);
    else if (message.t === "leave") this.#leave(connection, message, now);
    else if (message.t === "lane") this.#carry(connection, message);
    else if (message.t === "ping") this.#beat(connection, now);
    else if (message.t !== "pong") this.rooms.receive(connection.id, message, now);
  }

  #carry(carrier: Connection, { lane, frame }: LaneMessage): void {
    if (carrier.isLane || carrier.purpose !== "room") return this.disconnect(carrier, "bad-message");
    const lanes = carrier.lanes ??= new Lanes((text) => {
      if (carrier.purpose !== "ended") carrier.send(text, this.rooms.clock.now());
    });
    if (frame !== null && lanes.isNew(lane)) {
      const caller = { ...carrier.caller, isHost: carrier.isHost };
      lanes.add(lane, (transport) => Object.assign(this.connect(caller, transport), { isLane: true }));
    }
    const inner = lanes.open.get(lane);
    if (!inner) return;
    if (frame === null) this.disconnect(inner);
    else if (lanes.open.size > SERVER_LIMITS.lanesPerConnection) this.disconnect(inner, "too-many-tabs");
    else this.receive(inner, frame);
  }

  #receiveGreeting(
    connection: Connection,
    { hostKey, ...message }: ClientMessage & { t: "hello" | "browse" },
    now: number,
  ): void {
    if (connection.purpose !== "unknown") return this.disconnect(connection, "bad-message");
    const { protocol, build = this.options.build, device } = message;
    if (protocol !== PROTOCOL || build !== this.options.build) {
      return this.disconnect(connection, "other-version");
    }
    connection.device = device ?? connection.device;
    connection.isHost ||= this.options.hostKey.matches(hostKey);
    connection.wantsPacked = message.packed ?? false;
    connection.purpose = message.t === "hello" ? "room" : "browse";
    const admission = this.#shares.admit(
      connection,
      device ?? (message.t === "hello" ? message.token : undefined),
    );
    if ("refused" in admission) return this.disconnect(connection, admission.refused);
    if (admission.displaced) this.disconnect(admission.displaced);
    if (message.t === "hello") this.#enter(connection, message, now);
    else this.#showList(connection, now);
  }

  #enter(connection: Connection, greeting: Hello, now: number): void {
    const { door } = this.options;
    const { isHost, caller: { address, peer } } = connection;
    const hello = door.introduce(greeting, isHost);
    const secret = door.secretIn(hello.room, hello.token);
    if (secret === null) return this.disconnect(connection, "needs-proof");
    const joinedAt = door.isSeated(hello.room, secret) ? undefined : now;
    connection.seat = { room: hello.room, token: hello.token, secret };
    const rank = isHost ? "host" : door.isTeacher(hello.token) ? "teacher" : "anyone";
    this.rooms.enter(connection.id, { ...hello, token: secret }, now, { address: peer, rank });
    door.noteEntry(hello.room, secret, { token: hello.token, isHost, address, peer, joinedAt });
  }

  /** A device that may not take the seat may not give it up either, and gets the usual answer. */
  #leave(connection: Connection, leave: Leave, now: number): void {
    const token = this.options.door.secretToLeave(leave.room, leave.token) ?? "";
    this.rooms.leave(connection.id, { ...leave, token }, now);
  }

  #beat(connection: Connection, now: number): void {
    connection.send(takeBeat(connection, now), now);
  }

  /** The list is made once for all watchers and at a fixed rate, so that it never slows a move down. */
  #showList(connection: Connection, now: number): void {
    const list = this.#list;
    if (now - list.at >= LIST_INTERVAL || list.at < this.rooms.clock.wokeAt) {
      const rooms = this.rooms.registry.list();
      const text = JSON.stringify({ t: "rooms", rooms, ...this.options.notices() } satisfies ServerMessage);
      // An unchanged list keeps its string, which makes the comparison below one of references.
      if (text !== list.text) list.text = text;
      list.at = now;
    }
    if (connection.list !== list.text) connection.send(connection.list = list.text, now);
  }
}

function takeBeat(connection: Connection, now: number): string {
  const ask = now - connection.heardAt >= ASK_AFTER || undefined;
  connection.beatAt = now;
  return JSON.stringify({ t: "beat", now, ask } satisfies ServerMessage);
}

/** A greeting in another protocol need not fit this one's schema. */
function isFromOtherVersion(text: string): boolean {
  const protocol = /"protocol":\s*(\d+)/.exec(text)?.[1];
  return protocol !== undefined && Number(protocol) !== PROTOCOL;
}
