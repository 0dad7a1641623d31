// Rooms on disk: a journal that all rooms share, so that one write stores many moves, and a snapshot of each
// room, so that the journal can be cut short.
import { versionOf } from "../../game/core/formats.ts";
import { type JournalEntry, recoverRooms } from "../../game/room/journal.ts";
import type { SavedRoom } from "../../game/room/saved.ts";
import type { Database } from "../db/database.ts";
import { decode, decodeStored, encode, upgradeStored } from "../db/stored_json.ts";
import { delay } from "../timers.ts";

/** `now` is the server's clock, from which it carries on after a restart. `lines` holds the entries. */
type Page = { v: number; now: number; lines: JournalEntry[] };
type Snapshot = { now: number; room: SavedRoom };
/** A closed room has neither stamp nor value. */
type NewSnapshot = { id: string; stamp?: string; value: Uint8Array | null };
type Recovered = { rooms: SavedRoom[]; now: number };
type OpenRooms = ReadonlyMap<string, { saved: SavedRoom }>;

/** In characters. Even at three bytes for each, a page fits in one write. */
const PAGE_LENGTH = 200_000;
const COMPACT_AT_BYTES = 8_000_000;
const COMPACT_AT_PAGES = 1000;
const CHANGES_PER_WRITE = 20;
/** About ten duels, which are encoded in less than a millisecond. */
const SNAPSHOT_BATCH_BYTES = 30_000;
/** Milliseconds between those batches, in which moves have the processor and the batch's bytes can be collected. */
const SNAPSHOT_PAUSE = 50;
/** Marks a snapshot as unreadable. It matches no room, so the next compaction rewrites or deletes it. */
const UNREADABLE = "";

export class RoomStore {
  #recovered: Recovered = { rooms: [], now: 0 };
  readonly #pages: { number: number; size: number }[] = [];
  #nextPage = 1;
  #bytes = 0;
  /** The stamp of each room's snapshot. */
  readonly #snapshots = new Map<string, string>();
  /** The rooms that a newer release stored. Their snapshots and pages are left as they are. */
  readonly #newerRooms = new Set<string>();
  /** A write failed, so the journal has a hole that only new snapshots can mend. */
  #hasHole = false;
  /** Some pages are from before a hole, and may hold a room that has closed since. */
  #hasStalePages = false;
  #lastWriteWorked = true;
  #compacting: Promise<void> | null = null;
  #isHurried = false;

  constructor(private readonly database: Database, private readonly report: (error: unknown) => void) {}

  async recover(): Promise<void> {
    const snapshots = await this.#readSnapshots();
    const pages = await this.#readPages();
    const entries = pages.flatMap(({ lines }) => lines);
    this.#recovered = {
      rooms: recoverRooms(snapshots.map(({ room }) => room), entries, this.report),
      now: [...snapshots, ...pages].reduce((latest, { now }) => Math.max(latest, now), 0),
    };
  }

  /** The rooms that `recover` found, until they are taken. */
  get recovered(): SavedRoom[] {
    return this.#recovered.rooms;
  }

  /** What `recover` found. It is handed over once, so that rooms which close later can be collected. */
  takeRecovered(): Recovered {
    const recovered = this.#recovered;
    this.#recovered = { ...recovered, rooms: [] };
    return recovered;
  }

  isNewer(room: string): boolean {
    return this.#newerRooms.has(room);
  }

  /** Resolves when the entries are stored, or can't be: the game goes on either way. */
  async append(entries: string[], now: number): Promise<void> {
    // With no room on disk the clock needs no storing, and an idle run leaves the database as it was.
    const isIdle = entries.length + this.#pages.length + this.#snapshots.size === 0 && !this.#hasHole;
    if (!this.database.health.isOnDisk || isIdle) return;
    // Someone may open a new room under the id of a newer release's room, and the two must not mix on disk.
    if (this.#newerRooms.size > 0) entries = entries.filter((entry) => !this.isNewer(JSON.parse(entry).room));
    let from = 0;
    do {
      let to = from;
      for (let length = 0; to < entries.length && length < PAGE_LENGTH; to++) length += entries[to].length;
      const text = `{"v":${versionOf("journal")},"now":${now},"lines":[${
        entries.slice(from, to).join(",")
      }]}`;
      const page = this.#nextPage++;
      const value = new TextEncoder().encode(text);
      this.#lastWriteWorked = await this.database.write([{ key: ["journal", page], value }]);
      if (this.#lastWriteWorked) this.#notePage(page, value);
      else this.#hasHole = true;
      from = to;
    } while (from < entries.length);
  }

  /** Runs beside further appends, a few rooms at a time, so that no move waits long for it. */
  compactIfDue(rooms: OpenRooms, now: () => number): void {
    const isLong = this.#bytes > COMPACT_AT_BYTES || this.#pages.length > COMPACT_AT_PAGES;
    const isStale = this.#hasStalePages || (rooms.size === 0 && this.#pages.length > 0);
    if (this.#compacting || !(this.#hasHole || (this.#lastWriteWorked && (isLong || isStale)))) return;
    this.#compacting = this.#compact(rooms, now).finally(() => this.#compacting = null);
  }

  /** A compaction that is waited for makes no more pauses. */
  async idle(): Promise<void> {
    this.#isHurried = true;
    await this.#compacting;
    this.#isHurried = false;
  }

  async #readSnapshots(): Promise<Snapshot[]> {
    const snapshots: Snapshot[] = [];
    for await (const { key, value } of this.database.scan(["room"])) {
      const id = key[1] as string;
      try {
        const { now, room: stored } = decode<Snapshot>(value);
        const room = upgradeStored<SavedRoom>("room", stored);
        if (room) {
          this.#snapshots.set(id, stampOf(room));
          snapshots.push({ now, room });
        } else this.#newerRooms.add(id);
      } catch (error) {
        this.report(error);
        this.#snapshots.set(id, UNREADABLE);
      }
    }
    return snapshots;
  }

  /** A page that can't be read loses only the rooms in it. A newer one is not listed for compaction. */
  async #readPages(): Promise<Page[]> {
    const pages: Page[] = [];
    for await (const { key, value } of this.database.scan(["journal"])) {
      this.#nextPage = key[1] as number + 1;
      try {
        const page = this.#upgradePage(value);
        if (!page) continue;
        pages.push(page);
      } catch (error) {
        this.report(error);
      }
      this.#notePage(key[1] as number, value);
    }
    return pages;
  }

  /** Null if the page, or a room in it, is a newer release's. */
  #upgradePage(value: Uint8Array): Page | null {
    const page = decodeStored<Page>("journal", value);
    for (const entry of page?.lines ?? []) {
      if (!("opened" in entry)) continue;
      const opened = upgradeStored<SavedRoom>("room", entry.opened);
      if (opened) entry.opened = opened;
      else this.#newerRooms.add(entry.room);
    }
    return page?.lines.some(({ room }) => this.isNewer(room)) ? null : page;
  }

  /** Pages go only after every snapshot that replaces them is stored, and oldest first. */
  async #compact(rooms: OpenRooms, now: () => number): Promise<void> {
    do {
      const obsolete = this.#pages.length;
      this.#hasStalePages ||= this.#hasHole;
      this.#hasHole = false;
      await this.#writeSnapshots(rooms, now);
      if (this.#isHurried) await this.database.flush();
      if (!this.database.isWaiting(["room"])) await this.#deletePages(obsolete);
    } while (this.#hasHole);
  }

  /** Those that can't be written wait, so the rooms are whole again as soon as writing works. */
  async #writeSnapshots(rooms: OpenRooms, now: () => number): Promise<void> {
    for (const batch of this.#newSnapshots(rooms, now)) {
      const changes = batch.map(({ id, value }) => ({ key: ["room", id], value }));
      await this.database.writeOrWait(changes);
      for (const { id, stamp } of batch) {
        if (stamp === undefined) this.#snapshots.delete(id);
        else this.#snapshots.set(id, stamp);
      }
      if (rooms.size > CHANGES_PER_WRITE && !this.#isHurried) await delay(SNAPSHOT_PAUSE);
    }
  }

  async #deletePages(obsolete: number): Promise<void> {
    while (obsolete > 0) {
      const pages = this.#pages.slice(0, Math.min(obsolete, CHANGES_PER_WRITE));
      const changes = pages.map(({ number, size }) => ({ key: ["journal", number], value: null, size }));
      if (!await this.database.write(changes)) return;
      for (const { size } of this.#pages.splice(0, pages.length)) this.#bytes -= size;
      obsolete -= pages.length;
    }
    this.#hasStalePages = false;
  }

  /** Those of the rooms that have changed or closed, taken as they are asked for, in batches for one write each. */
  *#newSnapshots(rooms: OpenRooms, now: () => number): Generator<NewSnapshot[]> {
    const batch: NewSnapshot[] = [];
    let bytes = 0;
    for (const id of new Set([...rooms.keys(), ...this.#snapshots.keys()])) {
      const room = rooms.get(id)?.saved;
      const stamp = room && stampOf(room);
      if (stamp === this.#snapshots.get(id) || this.isNewer(id)) continue;
      const value = room ? encode({ now: now(), room } satisfies Snapshot) : null;
      const size = value?.length ?? 0;
      if (batch.length === CHANGES_PER_WRITE || (batch.length > 0 && bytes + size > SNAPSHOT_BATCH_BYTES)) {
        yield batch.splice(0);
        bytes = 0;
      }
      batch.push({ id, stamp, value });
      bytes += size;
    }
    if (batch.length > 0) yield batch;
  }

  #notePage(number: number, { length }: Uint8Array): void {
    this.#pages.push({ number, size: length });
    this.#bytes += length;
  }
}

/** A closed room's id can be used again, and then its versions start over; its code tells the two apart. */
function stampOf({ state }: SavedRoom): string {
  return `${state.code}/${state.version}`;
}
