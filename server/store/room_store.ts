// Rooms on disk: a journal that all rooms share, so that one write stores many moves, and a snapshot of each
// room, so that the journal can be cut short.
import { type JournalEntry, recoverRooms, ROOM_FORMAT, type SavedRoom } from "../../game/room/journal.ts";
import { type Database, decode, encode } from "./database.ts";

/** `now` is the server's clock, from which it carries on after a restart. `lines` holds the entries. */
type Page = { v: typeof ROOM_FORMAT; now: number; lines: JournalEntry[] };
type Snapshot = { now: number; room: SavedRoom };
type Recovered = { rooms: SavedRoom[]; now: number };
type OpenRooms = ReadonlyMap<string, { saved: SavedRoom }>;

/** In characters. Even at three bytes for each, a page fits in one write. */
const PAGE_LENGTH = 200_000;
const COMPACT_AT_LENGTH = 8_000_000;
const COMPACT_AT_PAGES = 1000;
const DELETES_PER_WRITE = 20;
/** Marks a snapshot as unreadable. It matches no room, so the next compaction rewrites or deletes it. */
const UNREADABLE = "";

export class RoomStore {
  #recovered: Recovered = { rooms: [], now: 0 };
  #pages: number[] = [];
  #nextPage = 1;
  #length = 0;
  /** The stamp of each room's snapshot. */
  readonly #snapshots = new Map<string, string>();
  /** A write failed, so the journal has a hole that only new snapshots can mend. */
  #hasHole = false;
  #lastWriteWorked = true;
  #compacting: Promise<void> | null = null;

  constructor(private readonly database: Database, private readonly report: (error: unknown) => void) {}

  async recover(): Promise<void> {
    let now = 0;
    const snapshots: SavedRoom[] = [];
    const entries: JournalEntry[][] = [];
    for await (const { key, value } of this.database.scan(["room"])) {
      this.#snapshots.set(key[1] as string, UNREADABLE);
      this.#read<Snapshot>(value, (snapshot) => {
        this.#snapshots.set(key[1] as string, stampOf(snapshot.room));
        now = Math.max(now, snapshot.now);
        snapshots.push(snapshot.room);
      });
    }
    for await (const { key, value } of this.database.scan(["journal"])) {
      this.#read<Page>(value, (page) => {
        entries.push([...page.lines]);
        now = Math.max(now, page.now);
      });
      this.#pages.push(key[1] as number);
      this.#nextPage = key[1] as number + 1;
      this.#length += value.length;
    }
    this.#recovered = { rooms: recoverRooms(snapshots, entries.flat(), this.report), now };
  }

  /** What `recover` found. It is handed over once, so that rooms which close later can be collected. */
  takeRecovered(): Recovered {
    const recovered = this.#recovered;
    this.#recovered = { ...recovered, rooms: [] };
    return recovered;
  }

  /** Resolves when the entries are stored, or can't be: the game goes on either way. */
  async append(entries: string[], now: number): Promise<void> {
    if (!this.database.isOnDisk) return;
    let from = 0;
    do {
      let to = from;
      for (let length = 0; to < entries.length && length < PAGE_LENGTH; to++) length += entries[to].length;
      const text = `{"v":${ROOM_FORMAT},"now":${now},"lines":[${entries.slice(from, to).join(",")}]}`;
      const page = this.#nextPage++;
      this.#lastWriteWorked = await this.database.write([{
        key: ["journal", page],
        value: new TextEncoder().encode(text),
      }]);
      if (this.#lastWriteWorked) {
        this.#pages.push(page);
        this.#length += text.length;
      } else this.#hasHole = true;
      from = to;
    } while (from < entries.length);
  }

  /** Runs beside further appends, one room at a time, so that no move waits long for it. */
  compactIfDue(rooms: OpenRooms, now: () => number): void {
    const due = this.#hasHole || this.#length > COMPACT_AT_LENGTH || this.#pages.length > COMPACT_AT_PAGES ||
      (rooms.size === 0 && this.#pages.length > 0);
    if (!due || this.#compacting || !this.#lastWriteWorked) return;
    this.#compacting = this.#compact(rooms, now).finally(() => this.#compacting = null);
  }

  async idle(): Promise<void> {
    await this.#compacting;
  }

  /** A value that can't be read loses only the rooms in it, and doesn't stop the rest from loading. */
  #read<T>(value: Uint8Array, use: (read: T) => void): void {
    try {
      use(decode<T>(value));
    } catch (error) {
      this.report(error);
    }
  }

  /** Pages go only after every snapshot that replaces them is stored, and oldest first. */
  async #compact(rooms: OpenRooms, now: () => number): Promise<void> {
    let obsolete = this.#pages.length;
    const length = this.#length;
    const hadHole = this.#hasHole;
    this.#hasHole = false;
    for (const id of new Set([...rooms.keys(), ...this.#snapshots.keys()])) {
      const room = rooms.get(id)?.saved;
      const stamp = room && stampOf(room);
      if (stamp === this.#snapshots.get(id)) continue;
      const value = room ? encode({ now: now(), room } satisfies Snapshot) : null;
      if (!await this.database.write([{ key: ["room", id], value }])) return void (this.#hasHole ||= hadHole);
      if (stamp === undefined) this.#snapshots.delete(id);
      else this.#snapshots.set(id, stamp);
    }
    while (obsolete > 0) {
      const pages = this.#pages.slice(0, Math.min(obsolete, DELETES_PER_WRITE));
      if (!await this.database.write(pages.map((page) => ({ key: ["journal", page], value: null })))) return;
      this.#pages = this.#pages.slice(pages.length);
      obsolete -= pages.length;
    }
    this.#length -= length;
  }
}

/** A closed room's id can be used again, and then its versions start over; its code tells the two apart. */
function stampOf({ state }: SavedRoom): string {
  return `${state.code}/${state.version}`;
}
