// A registry with a clock that the test winds and guests who talk to it directly, through real replicas.
import assert from "node:assert/strict";
import { puzzleOf } from "../../../game/puzzles.ts";
import { createRandom } from "../../../game/core/random.ts";
import { RoomRegistry } from "../../../game/room/registry.ts";
import { PROTOCOL } from "../../../game/room/protocol.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { Replica } from "../../../game/room/replica.ts";

const TICK = 100;

export const ulidOf = (n) => String(n).padStart(26, "0");
export const tokenOf = (n) => String(n).padStart(32, "0");
export const ROOM = ulidOf(0);

export function helloOf(token, changes = {}) {
  return {
    t: "hello",
    protocol: PROTOCOL,
    room: ROOM,
    token,
    name: "Ann",
    as: "player",
    create: true,
    ...changes,
  };
}

export class Venue {
  now = 10_000;
  /** While false, nothing that is written gets stored. */
  storing = true;
  journal = [];
  errors = [];
  closed = [];
  #guests = new Map();
  #count = 0;

  constructor(seed = 1) {
    this.random = createRandom(seed);
    this.options = {
      newId: () => ulidOf(++this.#count),
      random: this.random,
      report: (error) => this.errors.push(error),
      onClosed: (room) => this.closed.push(room),
    };
    this.registry = new RoomRegistry(this.options);
  }

  get room() {
    return this.registry.rooms.get(ROOM).state;
  }

  get match() {
    return this.room.match;
  }

  join(changes = {}) {
    const n = ++this.#count;
    return new Guest(this, helloOf(tokenOf(n), { name: `Guest ${n}`, ...changes }))
      .connect();
  }

  /** The first guest owns the room. */
  seat(count, changes = {}) {
    const owner = this.join();
    assert.equal(owner.order({ do: "settings", changes }), null);
    return [owner, ...Array.from({ length: count - 1 }, () => this.join())];
  }

  /** Seats the guests and runs to the first moment of their match. */
  begin(count, changes = {}) {
    const guests = this.seat(count, changes);
    for (const guest of guests) guest.order({ do: "ready", ready: true });
    this.wait(COUNTDOWN);
    return guests;
  }

  open(guest) {
    this.#guests.set(++this.#count, guest);
    return this.#count;
  }

  wait(time) {
    for (const end = this.now + time; this.now < end;) {
      this.now = Math.min(end, this.now + TICK);
      this.registry.tick(this.now);
      this.flush();
    }
  }

  waitForVerdict() {
    while (!this.match.verdict) this.wait(TICK);
    return this.match.verdict;
  }

  /** Stores and delivers until nothing more is said. */
  flush() {
    const { outbox } = this.registry;
    while (true) {
      if (this.storing && outbox.hasEntries) {
        const { number, entries } = outbox.takeBatch();
        this.journal.push(...entries);
        outbox.markStored(number);
      }
      const mail = outbox.takeMail();
      if (mail.length === 0) return;
      for (const { to, text } of mail) {
        for (const connection of to) this.#guests.get(connection).hear(connection, JSON.parse(text));
      }
    }
  }
}

class Guest {
  heard = [];
  applied = [];
  refusals = [];
  unsent = [];
  connection = null;

  constructor(venue, hello) {
    this.venue = venue;
    this.hello = hello;
    this.replica = this.#newReplica();
  }

  #newReplica(held) {
    const { venue } = this;
    return new Replica((message) => venue.registry.receive(this.connection, message, venue.now), held);
  }

  get id() {
    return this.replica.you;
  }

  get member() {
    return this.venue.room.members.find(({ id }) => id === this.id);
  }

  get entrant() {
    return this.venue.match.entrants.find(({ id }) => id === this.id);
  }

  get position() {
    return this.replica.round().position;
  }

  get closeReason() {
    return this.heard.findLast(({ t }) => t === "bye")?.why;
  }

  connect() {
    this.connection = this.venue.open(this);
    this.venue.registry.enter(this.connection, this.hello, this.venue.now);
    this.venue.flush();
    return this;
  }

  drop() {
    this.venue.registry.drop(this.connection, this.venue.now);
    this.connection = null;
    this.replica.disconnect();
    this.venue.flush();
  }

  reload(held) {
    this.drop();
    this.replica = this.#newReplica(held);
    this.connect();
  }

  hear(connection, message) {
    if (connection !== this.connection) return;
    this.heard.push(message);
    const { applied, refused, unsent = [] } = this.replica.receive(structuredClone(message));
    this.applied.push(...applied);
    this.unsent.push(...unsent);
    if (refused) this.refusals.push(refused.code);
  }

  /** Sends a message as it is, past the replica. */
  send(message) {
    this.venue.registry.receive(this.connection, message, this.venue.now);
    this.venue.flush();
  }

  /** The code of the server's refusal, or null. */
  order(command) {
    const before = this.refusals.length;
    assert.ok(this.replica.submit(command, this.venue.now));
    this.venue.flush();
    return this.refusals[before] ?? null;
  }

  /** Leaves the judging to the server. */
  play(action) {
    return this.order({ do: "play", match: this.venue.match.number, action });
  }

  plan() {
    return puzzleOf(this.position).bots.plan(this.position, this.venue.random);
  }

  move(count = 1) {
    for (let i = 0; i < count; i++) assert.equal(this.play(this.plan()[0]), null);
  }

  clear() {
    while (this.position.left > 0) for (const action of this.plan()) assert.equal(this.play(action), null);
  }
}
