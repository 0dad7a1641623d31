// The database as the stores see it: values by key, and whether what is written is really being kept.
import type { StoreProblem, UnwritableCause } from "../../game/host/api.ts";
import { type Format, upgrade } from "../../game/core/formats.ts";
import { DATA_FORMAT, type DataFolder } from "../host/data_folder.ts";
import { within } from "../timers.ts";
import type { ByteStore, Change, Entry, Key } from "./byte_store.ts";
import { identityOf } from "./database_files.ts";
import { type Fallback, FORMAT_KEY, openOrFallBack } from "./opening.ts";

export type { Change, Key };

/** KV waits for another program's lock without end, so a write that takes this long counts as failed. */
const WRITE_TIME = 5000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function encode(value: unknown): Uint8Array {
  return encoder.encode(JSON.stringify(value));
}

export function decode<T>(bytes: Uint8Array): T {
  return JSON.parse(decoder.decode(bytes));
}

/** A stored value in today's version of its format. Null if a newer release wrote it; throws if it is unreadable. */
export function decodeStored<T extends { v: number }>(format: Format, bytes: Uint8Array): T | null {
  return upgradeStored(format, decode(bytes));
}

export function upgradeStored<T extends { v: number }>(format: Format, value: unknown): T | null {
  const current = upgrade<T>(format, value);
  if (!("refused" in current)) return current;
  if (current.refused === "newer") return null;
  throw new Error(`A stored ${format} has no version.`);
}

export class Database {
  /** How many writes have been made since it was opened. */
  writes = 0;
  #failing = false;
  /** A nearly full disk may still take small writes, so only another record shows that records are kept again. */
  #recordFailed = false;
  #overdueWrites = 0;
  readonly #pendingWrites = new Set<Promise<void>>();
  /** For each snapshot that is being read, the changes made since it began. */
  readonly #snapshots = new Set<Change[]>();
  readonly #identity: string;

  private constructor(
    private readonly store: ByteStore,
    private readonly fallback: Fallback | null,
    private readonly folder: DataFolder,
  ) {
    this.#identity = identityOf(folder.database);
  }

  /** Opens the folder's database, or one in memory if that can't be had, and runs `load` on it. */
  static open<T>(folder: DataFolder, load: (database: Database) => Promise<T>): Promise<T> {
    return openOrFallBack(folder, async (store, fallback) => {
      const database = new Database(store, fallback, folder);
      const loaded = await load(database);
      // Written last, so that nothing is written to a damaged file. It also shows whether writing works.
      if (await database.write([{ key: FORMAT_KEY, value: encode(DATA_FORMAT) }])) database.writes--;
      return loaded;
    });
  }

  /** Whether writes go to a file at all. If not, they succeed but last only for this run. */
  get isOnDisk(): boolean {
    return this.fallback === null;
  }

  /** Whether it holds what the folder held, if only as a copy in memory. */
  get hasFolderData(): boolean {
    return this.fallback !== "newer" && this.fallback !== "unreadable";
  }

  get isKeeping(): boolean {
    return this.problem === null;
  }

  get problem(): Exclude<StoreProblem, "damaged"> | null {
    if (this.fallback === "newer") return "newer";
    return this.fallback || this.cause || this.#failing || this.#recordFailed ? "unwritable" : null;
  }

  /** Why nothing is kept, where it is more than a folder that can't be written to. */
  get cause(): UnwritableCause | null {
    if (this.fallback) {
      return this.fallback === "locked" || this.fallback === "unreadable" ? this.fallback : null;
    }
    if (identityOf(this.folder.database) !== this.#identity) return "missing";
    return this.#overdueWrites > 0 ? "locked" : null;
  }

  read(key: Key): Promise<Uint8Array | null> {
    return this.store.read(key);
  }

  /** The values under a prefix, in the order of their keys. `limit` counts parts, so use it for small values. */
  scan(prefix: Key, limit?: number): AsyncGenerator<Entry> {
    return this.store.scan(prefix, limit);
  }

  async isEmpty(): Promise<boolean> {
    for await (const { key } of this.scan([], 2)) if (key[0] !== FORMAT_KEY[0]) return false;
    return true;
  }

  /**
   * Changes that turn an empty database into this one as it stood at one moment. Writes go on during the scan;
   * repeating them after it makes the whole consistent.
   */
  async *snapshot(): AsyncGenerator<Change> {
    const since: Change[] = [];
    this.#snapshots.add(since);
    try {
      yield* this.scan([]);
      await within(WRITE_TIME, Promise.allSettled(this.#pendingWrites));
    } finally {
      this.#snapshots.delete(since);
    }
    yield* since;
  }

  /** All or nothing, up to 800 kB; a null value deletes. Returns false if it failed, and never throws. */
  async write(changes: Change[]): Promise<boolean> {
    try {
      this.#expectInReach();
      await this.#commitInTime(changes);
      this.#expectInReach();
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.folder.log(error);
      this.#failing = true;
      return false;
    }
    return true;
  }

  async writeRecord(changes: Change[]): Promise<boolean> {
    const written = await this.write(changes);
    this.#recordFailed = !written;
    return written;
  }

  close(): void {
    this.store.close();
  }

  #expectInReach(): void {
    const cause = this.isOnDisk && this.cause;
    if (cause) throw new Error(`The database is ${cause}.`);
  }

  async #commitInTime(changes: Change[]): Promise<void> {
    const commit: Promise<void> = this.store.commit(changes).then(() => {
      this.writes++;
      for (const since of this.#snapshots) since.push(...changes);
    }).finally(() => this.#pendingWrites.delete(commit));
    this.#pendingWrites.add(commit);
    if (await within(WRITE_TIME, commit) !== null) return;
    this.#overdueWrites++;
    commit.catch(() => {}).finally(() => this.#overdueWrites--);
    throw new Error("The database is locked.");
  }
}
