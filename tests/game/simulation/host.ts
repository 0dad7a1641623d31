// The simulated server: a real registry over a store that is slow and loses what it hasn't finished writing.
import { RoomRegistry } from "../../../game/room/registry.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { numbered } from "../decks/samples.ts";
import { ROOM, ulidOf } from "../room/venue.ts";
import { School } from "../series/school.ts";

const CLOCK_NOTE = 1000;
/** How long after each start the host is still reading the deck. */
const DECK_READ = 1500;
const DECK = numbered(20);

export class Host {
  registry;
  /** The server's clock, which a restart winds back to the last stored time. */
  now = 0;
  wires = new Map();
  school = new School();
  #disk = { now: 0, snapshot: null, entries: [] };
  #writing = null;
  #lastId = 0;

  constructor(world) {
    this.world = world;
    this.#start();
  }

  get room() {
    return this.registry.rooms.get(ROOM)?.state;
  }

  get isIdle() {
    return !this.#writing && !this.registry.outbox.hasEntries;
  }

  /** The room as a restart at this moment would find it. */
  recover() {
    const { snapshot, entries } = this.#disk;
    return recoverRooms(
      snapshot ? [JSON.parse(snapshot)] : [],
      entries.map((entry) => JSON.parse(entry)),
      raise,
    );
  }

  accept(wire) {
    this.wires.set(wire.connection = ++this.#lastId, wire);
  }

  restart() {
    for (const wire of this.wires.values()) wire.cut();
    this.wires.clear();
    this.#writing = null;
    this.now = this.#disk.now;
    this.world.ledger.restarted();
    const version = this.room?.version;
    this.#start();
    if (this.room?.version <= version) this.world.note("lost batch");
  }

  /** A snapshot is of the live room, so it runs ahead of the journal. Some of the entries that it replaces go. */
  compact() {
    const saved = this.registry.rooms.get(ROOM)?.saved;
    if (!saved) return;
    const { entries } = this.#disk;
    const kept = this.world.chance(0.5) ? entries : entries.slice(this.world.between(0, entries.length));
    this.#disk = { now: this.now, snapshot: JSON.stringify(saved), entries: kept };
  }

  advance(time) {
    const { registry } = this;
    this.now += time;
    for (const [connection, wire] of this.wires) {
      for (const message of wire.up.take()) this.#hear(connection, message);
      if (wire.serverKnowsCut) {
        registry.drop(connection, this.now);
        this.wires.delete(connection);
      }
    }
    registry.tick(this.now);
    this.#store();
    for (const { to, text, lazy } of registry.outbox.takeMail()) {
      for (const connection of to) this.wires.get(connection)?.deliver(text, connection === lazy);
    }
    for (const wire of this.wires.values()) wire.beat();
  }

  #hear(connection, message) {
    const { registry, now } = this;
    if (message === null) registry.drop(connection, now);
    else if (message.t === "lane") this.#hear(message.lane, message.frame);
    else if (message.t === "hello") registry.enter(connection, message, now);
    else registry.receive(connection, message, now);
  }

  #start() {
    const { random } = this.world;
    const readAt = this.world.time + DECK_READ;
    const findDeck = () => this.world.time < readAt ? { refused: "material-coming" } : DECK;
    this.registry = new RoomRegistry({
      newId: () => ulidOf(++this.#lastId),
      random,
      findDeck,
      classes: this.school,
      report: raise,
    });
    this.#watch(this.registry.outbox);
    this.registry.restore(this.recover(), this.now);
  }

  /** Tells the ledger of updates and refusals as they are made, since a crash may come before they get out. */
  #watch(outbox) {
    const { ledger } = this.world;
    const [write, send] = [outbox.write.bind(outbox), outbox.send.bind(outbox)];
    outbox.write = (entry) => {
      const { update } = JSON.parse(entry);
      if (update) ledger.wrote(update);
      write(entry);
    };
    outbox.send = (envelope) => {
      const { t, n } = JSON.parse(envelope.text);
      if (t === "refused") ledger.refused(this.wires.get(envelope.to[0]).client.replica.you, n);
      send(envelope);
    };
  }

  /** A batch reaches the disk a while before the registry hears so, and a crash may fall in between. */
  #store() {
    const { world, registry: { outbox } } = this;
    const writing = this.#writing;
    if (!writing) {
      if (!outbox.hasEntries && this.now - this.#disk.now < CLOCK_NOTE) return;
      const landsAt = world.time + world.between(0, 300);
      this.#writing = {
        ...outbox.takeBatch(),
        now: this.now,
        landsAt,
        endsAt: landsAt + world.between(0, 100),
      };
      return;
    }
    if (world.time >= writing.landsAt) {
      this.#disk.entries.push(...writing.entries.splice(0));
      this.#disk.now = Math.max(this.#disk.now, writing.now);
    }
    if (world.time >= writing.endsAt) {
      outbox.markStored(writing.number);
      this.#writing = null;
    }
  }
}

function raise(error) {
  throw error;
}
