// The database as the stores see it: values by key.
import { DATA_FORMAT, type DataFolder } from "../host/data_folder.ts";
import { within } from "../timers.ts";
import type { ByteStore, Change, Entry, Key } from "./byte_store.ts";
import { Health, WRITE_TIME } from "./health.ts";
import { FORMAT_KEY, openOrFallBack } from "./opening.ts";
import { encode } from "./stored_json.ts";

export type { Change, Key };

export class Database {
  /** How many writes have been made since it was opened. */
  writes = 0;
  readonly #pendingWrites = new Set<Promise<void>>();
  /** For each snapshot that is being read, the changes made since it began. */
  readonly #snapshots = new Set<Change[]>();

  private constructor(private readonly store: ByteStore, readonly health: Health) {}

  /**
   * Opens the folder's database, or one in memory if that can't be had, and runs `load` on it. If it has to be
   * rebuilt after damage, `indexKeys` are left out, so that the stores build their indexes again.
   */
  static open<T>(
    folder: DataFolder,
    load: (database: Database) => Promise<T>,
    indexKeys: Key[] = [],
  ): Promise<T> {
    return openOrFallBack(folder, indexKeys, async (store, fallback) => {
      const database = new Database(store, new Health(folder, fallback));
      const loaded = await load(database);
      // Written last, so that nothing is written to a damaged file. It also shows whether writing works.
      if (await database.write([{ key: FORMAT_KEY, value: encode(DATA_FORMAT) }])) database.writes--;
      return loaded;
    });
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
  write(changes: Change[]): Promise<boolean> {
    return this.health.attempt(() => this.#commit(changes));
  }

  /** Like `write`, but after a failure the database counts as unwritable until another record has been written. */
  async writeRecord(changes: Change[]): Promise<boolean> {
    const written = await this.write(changes);
    this.health.recordFailed = !written;
    return written;
  }

  close(): void {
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
