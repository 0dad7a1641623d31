// All the rooms of one server. It knows no sockets, timers or database: it is told the time, and what it wants
// said or stored collects in its outbox.
import { LIMITS } from "../core/limits.ts";
import { formatOf } from "./features.ts";
import type { JournalEntry } from "./journal.ts";
import type { FindDeck } from "./opening.ts";
import type { ClientMessage, CloseReason, Hello, RoomRefusal } from "./messages.ts";
import type { Leave } from "./protocol.ts";
import { Outbox } from "./outbox.ts";
import { type Amendment, Room, type RoomOptions } from "./room.ts";
import { emptyRoom, ROOM_FORMAT, type SavedRoom } from "./saved.ts";
import { makeSpace, type Opener, type Origin, originOf } from "./shares.ts";
import { liveMatch, memberOf, type RoomState, type RoomSummary, seatedIn } from "./state.ts";

export type RegistryOptions = Omit<RoomOptions, "findDeck"> & {
  /** A deck may be there for one room and not for another. */
  findDeck?(name: string, room: string): ReturnType<FindDeck>;
  report(error: unknown): void;
  onClosed?(room: string): void;
};

const STRANGER: Opener = { address: "", rank: "anyone" };

export class RoomRegistry {
  readonly outbox = new Outbox();
  readonly rooms = new Map<string, Room>();
  readonly #byCode = new Map<string, Room>();
  readonly #byConnection = new Map<number, Room>();
  /** The latest rooms that the host has closed, so that members who were away are told too. */
  readonly #closedByHost = new Set<string>();

  constructor(private readonly options: RegistryOptions) {}

  restore(rooms: SavedRoom[], now: number): void {
    for (const saved of rooms) this.#guard(this.#add(saved, now), (room) => room.reopen(now));
  }

  enter(connection: number, hello: Hello, now: number, opener = STRANGER): void {
    const refuse = (why: CloseReason | null): void =>
      void (why && this.outbox.dismiss(hello.room, connection, why));
    if (!this.rooms.has(hello.room)) {
      if (this.#closedByHost.has(hello.room)) return refuse("closed-by-host");
      if (!hello.create) return refuse("no-such-room");
      const spare = makeSpace([...this.rooms.values()], hello, opener);
      if (spare && "refused" in spare) return refuse(spare.refused);
      if (spare) this.#close(spare, "no-such-room");
      this.#open(hello, originOf(hello, opener), now);
    }
    const room = this.rooms.get(hello.room)!;
    this.#byConnection.set(connection, room);
    if (!this.#guard(room, () => refuse(room.enter(connection, hello, now)))) refuse("room-broke");
  }

  /** The answer is the same whether or not the seat was still there, and waits until the room has stored it. */
  leave(connection: number, leave: Leave, now: number): void {
    this.#guard(this.rooms.get(leave.room), (room) => room.leave(leave, now));
    this.outbox.dismiss(leave.room, connection, "left");
  }

  amend(id: string, decide: Amendment, now: number): RoomRefusal | null {
    let refusal: RoomRefusal | null = "not-allowed";
    this.#guard(this.rooms.get(id), (room) => refusal = room.amend(decide, now));
    return refusal;
  }

  /** For the host. */
  close(id: string, now: number): void {
    this.amend(id, (state) => formatOf(state).door.close(state, now), now);
    const room = this.rooms.get(id);
    if (!room) return;
    this.#close(room, "closed-by-host");
    this.#closedByHost.add(id);
    if (this.#closedByHost.size > LIMITS.rooms) {
      this.#closedByHost.delete(this.#closedByHost.values().next().value!);
    }
  }

  handOver(id: string, member: string, token: string, now: number): void {
    this.#guard(this.rooms.get(id), (room) => room.handOver(member, token, now));
  }

  receive(connection: number, message: ClientMessage, now: number): void {
    this.#guard(this.#byConnection.get(connection), (room) => {
      if (message.t === "do") room.command(connection, message, now);
      else if (message.t === "point") room.point(connection, message.tile);
      else if (message.t === "sync") room.sync(connection, now);
    });
  }

  /** Safe to repeat. */
  drop(connection: number, now: number): void {
    this.#guard(this.#byConnection.get(connection), (room) => room.drop(connection, now));
    this.#byConnection.delete(connection);
  }

  tick(now: number): void {
    const tick = (room: Room): void => {
      if (!room.tick(now)) this.#close(room, "no-such-room");
    };
    for (const room of this.rooms.values()) this.#guard(room, tick);
  }

  roomWithCode(code: string): string | null {
    return this.#byCode.get(code)?.state.id ?? null;
  }

  /** The newest listed rooms that someone is in, with those that are waiting for players first. */
  list(): RoomSummary[] {
    const open = [...this.rooms.values()].map(({ state }) => state).reverse()
      .filter(({ settings, owner, members }) =>
        settings.listed && owner !== null && members.some(({ bot, away }) => !bot && away === null)
      );
    return open.map(summarise).sort((a, b) => Number(a.playing) - Number(b.playing)).slice(
      0,
      LIMITS.roomsListed,
    );
  }

  #open({ room: id, patron }: Hello, origin: Origin, now: number): void {
    let code: string;
    do code = String(1000 + Math.floor(this.options.random() * 9000)); while (this.#byCode.has(code));
    const opened: SavedRoom = { v: ROOM_FORMAT, state: emptyRoom(id, code), tokens: {}, banned: [], origin };
    if (patron) opened.patron = patron;
    this.#journal({ room: id, opened });
    this.#add(opened, now);
  }

  #add(saved: SavedRoom, now: number): Room {
    const findDeck: FindDeck = (name) =>
      this.options.findDeck?.(name, saved.state.id) ?? { refused: "no-material" };
    const room = new Room(saved, this.outbox, { ...this.options, findDeck });
    room.usedAt = now;
    this.rooms.set(saved.state.id, room);
    this.#byCode.set(saved.state.code, room);
    return room;
  }

  #close(room: Room, why: CloseReason): void {
    const { id, code } = room.state;
    room.close(why);
    this.rooms.delete(id);
    this.#byCode.delete(code);
    for (const [connection, its] of this.#byConnection) {
      if (its === room) this.#byConnection.delete(connection);
    }
    this.#journal({ room: id, closed: true });
    this.options.onClosed?.(id);
  }

  #journal(entry: JournalEntry): void {
    this.outbox.write(JSON.stringify(entry));
  }

  /** A rule that throws may have left its room half changed, so that room is closed. The others carry on. */
  #guard(room: Room | undefined, work: (room: Room) => void): boolean {
    try {
      if (room) work(room);
      return true;
    } catch (error) {
      this.options.report(error);
      this.#close(room!, "room-broke");
      return false;
    }
  }
}

function summarise(room: RoomState): RoomSummary {
  const { id, code, settings } = room;
  const owner = memberOf(room, room.owner)?.name ?? "";
  const [seated, playing] = [seatedIn(room).length, liveMatch(room) !== null];
  return { id, code, owner, seated, playing, settings, ...formatOf(room).door.listing(room) };
}
