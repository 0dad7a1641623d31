// The database as the stores see it: values by key.
import { DATA_FORMAT, type DataFolder } from "../host/data_folder.ts";
import { REAL_TIMERS, type Timers, within } from "../timers.ts";
import type { ByteStore, Change, Entry, Key } from "./byte_store.ts";
import { type Fallback, Health, WRITE_TIME } from "./health.ts";
import { FORMAT_KEY, openOrFallBack } from "./opening.ts";
import { encode } from "./stored_json.ts";
import { isUnder, WaitingWrites } from "./waiting_writes.ts";

export type { Change, Key };

export class Database {
  /** How many writes have been made, or have begun to wait, since it was opened. */
  writes = 0;
  readonly #pendingWrites = new Set<Promise<void>>();
  /** For each snapshot that is being read, the changes made since it began. */
  readonly #snapshots = new Set<Change[]>();
  readonly #waiting: WaitingWrites;
  readonly health: Health;

  private constructor(
    private readonly store: ByteStore,
    folder: DataFolder,
    fallback: Fallback | null,
    timers: Timers,
  ) {
    this.health = new Health(folder, fallback, () => this.#waiting.isHeldUp);
    this.#waiting = new WaitingWrites((changes) => this.health.attempt(() => this.#commit(changes)), timers);
  }

  /**
   * Opens the folder's database, or one in memory if that can't be had, and runs `load` on it. If it has to be
   * rebuilt after damage, `indexKeys` are left out, so that the stores build their indexes again.
   */
  static open<T>(
    folder: DataFolder,
    load: (database: Database) => Promise<T>,
    indexKeys: Key[] = [],
    timers = REAL_TIMERS,
  ): Promise<T> {
    return openOrFallBack(folder, indexKeys, async (store, fallback) => {
      const database = new Database(store, folder, fallback, timers);
      const loaded = await load(database);
      // Written last, so that nothing is written to a damaged file. It also shows whether writing works.
      if (await database.write([{ key: FORMAT_KEY, value: encode(DATA_FORMAT) }])) database.writes--;
      return loaded;
    });
  }

  read(key: Key): Promise<Uint8Array | null> {
    const waiting = this.#waiting.changes.find((change) =>
      change.key.length === key.length && isUnder(change.key, key)
    );
    return waiting ? Promise.resolve(waiting.value) : this.store.read(key);
  }

  /** The written values under a prefix, in the order of their keys. `limit` counts parts, so use it for small values. */
  scan(prefix: Key, limit?: number): AsyncGenerator<Entry> {
    return this.store.scan(prefix, limit);
  }

  async isEmpty(): Promise<boolean> {
    for await (const { key } of this.scan([], 2)) if (key[0] !== FORMAT_KEY[0]) return false;
    return !this.#waiting.changes.some(({ value }) => value);
  }

  /**
   * Changes that turn an empty database into this one as it stood at one moment. Writes go on during the scan;
   * repeating them after it makes the whole consistent. What is waiting to be written comes last.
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
    yield* [...since, ...this.#waiting.changes];
  }

  /** All or nothing, up to 800 kB; a null value deletes. Returns false if it failed, and never throws. */
  write(changes: Change[]): Promise<boolean> {
    return this.#waiting.overtake(changes);
  }

  /**
   * A write for what has happened whether or not it can be stored. From now on `read` and `snapshot` have the changes.
   * If it fails, they wait in memory, the newest for each key, and are tried again until they are written. Each key
   * must be a value's own and no prefix. Resolves with whether the first try worked.
   */
  writeOrWait(changes: Change[]): Promise<boolean> {
    this.writes++;
    return this.#waiting.add(changes);
  }

  /** Whether a change under the prefix is still unwritten. */
  isWaiting(prefix: Key): boolean {
    return this.#waiting.changes.some(({ key }) => isUnder(key, prefix));
  }

  /** Tries at once to write all that is waiting. */
  flush(): Promise<void> {
    return this.#waiting.flush();
  }

  /** Like `write`, but after a failure the database counts as unwritable until another record has been written. */
  async writeRecord(changes: Change[]): Promise<boolean> {
    const written = await this.write(changes);
    this.health.recordFailed = !written;
    return written;
  }

  close(): void {
    this.#waiting.stop();
    this.store.close();
  }

  #commit(changes: Change[]): Promise<void> {
    const commit: Promise<void> = this.store.commit(changes).then(() => {
      this.writes++;
      for (const since of this.#snapshots) since.push(...changes);
    }).finally(() => this.#pendingWrites.delete(commit));
    this.#pendingWrites.add(commit);
    return commit;
  }
}
