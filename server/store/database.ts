// Deno KV, holding byte strings of any length, and what happens when it can't be opened or written.
//
// Values are bytes because those are all that Deno 1.41 and 2 can both read. KV limits a value to 64 KiB, so each
// is stored in numbered parts. A write also deletes the part after its last, and a read stops at the first gap.
import { Buffer } from "node:buffer";
import type { StoreProblem } from "../../game/api.ts";
import { type Format, upgrade } from "../../game/formats.ts";
import { DATA_FORMAT, type DataFolder } from "../host/data_folder.ts";
import { findDamage, isCorruption } from "./sqlite_check.ts";

export type Key = (string | number)[];
export type Change = { key: Key; value: Uint8Array | null };

const PART_BYTES = 60_000;
const SCAN_BATCH = 500;
const FORMAT_KEY = ["format"];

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
  #failing = false;
  /** A nearly full disk may still take small writes, so only another record shows that records are kept again. */
  #recordFailed = false;

  private constructor(
    private readonly kv: Deno.Kv,
    private readonly atOpening: StoreProblem | null,
    private readonly report: (error: unknown) => void,
  ) {}

  /**
   * Opens the folder's database and runs `load` on it. One that SQLite finds damaged is set aside and a new
   * one started. After any other failure the file is left alone, and the game runs on a database in memory.
   */
  static async open<T>(folder: DataFolder, load: (database: Database) => Promise<T>): Promise<T> {
    const attempt = async (path: string, problem: StoreProblem | null): Promise<T> => {
      const database = new Database(await Deno.openKv(path), problem, folder.log);
      try {
        const format = await database.read(FORMAT_KEY);
        if (format && decode<number>(format) > DATA_FORMAT) throw new NewerData();
        const loaded = await load(database);
        // Written last, so that nothing is written to a damaged file. It also shows whether writing works.
        await database.write([{ key: FORMAT_KEY, value: encode(DATA_FORMAT) }]);
        return loaded;
      } catch (error) {
        database.close();
        throw error;
      }
    };

    try {
      if (folder.isNewer) throw new NewerData();
      const damage = findDamage(folder.database);
      if (damage) throw new Damage(damage);
      return await attempt(folder.database, null);
    } catch (error) {
      if (error instanceof NewerData) return await attempt(":memory:", "newer");
      folder.log(error);
      if (!(error instanceof Damage) && !isCorruption(error)) {
        return await attempt(":memory:", "unwritable");
      }
    }
    try {
      setAside(folder.database);
      return await attempt(folder.database, "damaged");
    } catch (error) {
      folder.log(error);
      return await attempt(":memory:", "unwritable");
    }
  }

  /** Whether writes go to a file at all. */
  get isOnDisk(): boolean {
    return this.atOpening === null || this.atOpening === "damaged";
  }

  get isKeeping(): boolean {
    return this.isOnDisk && this.problem !== "unwritable";
  }

  get problem(): StoreProblem | null {
    return this.#failing || this.#recordFailed ? "unwritable" : this.atOpening;
  }

  async read(key: Key): Promise<Uint8Array | null> {
    const parts: Uint8Array[] = [];
    do {
      const { value } = await this.kv.get<Uint8Array>([...key, parts.length]);
      if (!value) break;
      parts.push(value);
    } while (parts[parts.length - 1].length === PART_BYTES);
    return parts.length > 0 ? joinParts(parts) : null;
  }

  /** The values under a prefix, in the order of their keys. `limit` counts parts, so use it for small values. */
  async *scan(prefix: Key, limit?: number): AsyncGenerator<{ key: Key; value: Uint8Array }> {
    let key: Key = [];
    let parts: Uint8Array[] = [];
    for await (
      const entry of this.kv.list<Uint8Array>({ prefix }, { limit, batchSize: limit ?? SCAN_BATCH })
    ) {
      const part = entry.key[entry.key.length - 1];
      if (part === 0) {
        if (parts.length > 0) yield { key, value: joinParts(parts) };
        key = entry.key.slice(0, -1) as Key;
        parts = [entry.value];
      } else if (part === parts.length && key.every((name, i) => name === entry.key[i])) {
        parts.push(entry.value);
      }
    }
    if (parts.length > 0) yield { key, value: joinParts(parts) };
  }

  /** All or nothing, up to 800 kB; a null value deletes. Returns false if it failed, and never throws. */
  async write(changes: Change[]): Promise<boolean> {
    try {
      await this.#commit(changes);
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.report(error);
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
    this.kv.close();
  }

  async #commit(changes: Change[]): Promise<void> {
    const operation = this.kv.atomic();
    for (const { key, value } of changes) {
      if (value === null) {
        for await (const entry of this.kv.list({ prefix: key })) operation.delete(entry.key);
        continue;
      }
      let part = 0;
      // A copy, because KV would store the whole buffer behind a view.
      for (; part * PART_BYTES < value.length; part++) {
        operation.set([...key, part], value.slice(part * PART_BYTES, (part + 1) * PART_BYTES));
      }
      operation.delete([...key, part]);
    }
    await operation.commit();
  }
}

function joinParts(parts: Uint8Array[]): Uint8Array {
  return parts.length === 1 ? parts[0] : new Uint8Array(Buffer.concat(parts));
}

class NewerData extends Error {}

class Damage extends Error {
  constructor(found: string) {
    super(`The database is damaged: ${found}`);
  }
}

/** SQLite's side files go along under matching names, so that recovery tools find them. */
function setAside(path: string): void {
  const aside = `${path}.damaged-${new Date().toISOString().replace(/\D/g, "")}`;
  for (const suffix of ["-wal", "-shm", ""]) {
    try {
      Deno.renameSync(path + suffix, aside + suffix);
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
}
