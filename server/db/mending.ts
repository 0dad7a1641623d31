// Finds single damaged values while the stores load, and puts those of the newest backup in their place.
//
// SQLite checks its pages but not what they hold. A value counts as damaged if it is not the JSON that it should
// be, or if a store throws over it.
import { Buffer } from "node:buffer";
import { basename, join } from "node:path";
import type { DataFolder } from "../host/data_folder.ts";
import { readBackup } from "./backup_file.ts";
import { listBackups } from "./backup_list.ts";
import type { ByteStore, Entry, Inspector, Key } from "./byte_store.ts";
import { asidePath } from "./database_files.ts";
import { isCorruption, isLock } from "./sqlite_check.ts";

const NOT_JSON: Key = ["photo", "deck-photo", "deck-page"];
/** Their stores count these again if they are missing. */
const COUNTS: Key = ["record-count", "ranking-edition"];
/** An older value would not fit the others. */
const OF_THE_MOMENT: Key = ["room", "journal", ...COUNTS];
/** If the stores throw over more values than this, the fault is the program's, and nothing is changed. */
const MOST_BLAMED = 5;

/** `rejected` begins with the value on the disk. `backup` is the date of the one that `value` is from. */
type Mend = { key: Key; rejected: Uint8Array[]; value: Uint8Array | null; backup?: number };

/** Runs `load`, again if need be. The damaged values are replaced on the disk only once it has succeeded. */
export async function loadAndMend<T>(
  folder: DataFolder,
  store: ByteStore,
  load: () => Promise<T>,
): Promise<T> {
  const mender = store.inspector = new Mender(folder);
  let loaded: T;
  try {
    while (true) {
      try {
        loaded = await load();
        break;
      } catch (error) {
        if (isCorruption(error) || isLock(error) || !await mender.blame()) throw error;
        folder.log(error);
      }
    }
  } finally {
    store.inspector = null;
  }
  await mender.finish(store).catch(folder.log);
  return loaded;
}

class Mender implements Inspector {
  inHand: Entry | null = null;
  readonly #mends = new Map<string, Mend>();
  readonly #blamed = new Set<string>();
  /** By a backup's name and the first part of a key, so that many damaged values cost one reading. */
  readonly #backedUp = new Map<string, Map<string, Entry>>();

  constructor(private readonly folder: DataFolder) {}

  async inspect(entry: Entry): Promise<Uint8Array | null> {
    const known = this.#mends.get(idOf(entry.key));
    if (known && isSame(known.rejected[0], entry.value)) return known.value;
    return NOT_JSON.includes(entry.key[0]) || isJson(entry.value) ? entry.value : await this.#replace(entry);
  }

  /** Replaces the value that a store had in hand when it threw. False if there is none to blame. */
  async blame(): Promise<boolean> {
    const entry = this.inHand;
    this.inHand = null;
    if (!entry || this.#blamed.add(idOf(entry.key)).size > MOST_BLAMED) return false;
    await this.#replace(entry);
    return true;
  }

  /** Tells the host, keeps the damaged values in a file, and stores the others. */
  async finish(store: ByteStore): Promise<void> {
    const all = [...this.#mends.values()];
    const told = all.filter(({ key }) => !COUNTS.includes(key[0]));
    if (told.length > 0) {
      const file = asidePath(this.folder.database, "values");
      const dates = told.flatMap(({ backup }) => backup ?? []);
      this.folder.remember({
        mended: {
          date: Date.now(),
          restored: dates.length,
          lost: told.length - dates.length,
          backup: dates.length > 0 ? Math.min(...dates) : null,
          file: basename(file),
        },
      });
      const lines = told.map(({ key, rejected }) => [key, Buffer.from(rejected[0]).toString("base64")]);
      await Deno.writeTextFile(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    }
    for (const { key, rejected: [damaged], value } of all) {
      // A store may have written the key while it loaded.
      const stored = await store.read(key);
      if (stored && isSame(stored, damaged)) await store.commit([{ key, value, size: damaged.length }]);
    }
  }

  async #replace({ key, value }: Entry): Promise<Uint8Array | null> {
    const rejected = [...this.#mends.get(idOf(key))?.rejected ?? [], value];
    const mend: Mend = { key, rejected, value: null };
    this.#mends.set(idOf(key), mend);
    this.folder.log(`A stored ${key[0]} is damaged.`);
    for (const { name, date } of OF_THE_MOMENT.includes(key[0]) ? [] : listBackups(this.folder)) {
      const older = (await this.#entriesIn(name, key[0])).get(idOf(key))?.value;
      if (!older || !isJson(older) || rejected.some((bad) => isSame(bad, older))) continue;
      return Object.assign(mend, { value: older, backup: date }).value;
    }
    return null;
  }

  /** A backup that isn't whole has none. */
  async #entriesIn(name: string, prefix: Key[number]): Promise<Map<string, Entry>> {
    const known = this.#backedUp.get(idOf([name, prefix]));
    if (known) return known;
    const entries = new Map<string, Entry>();
    try {
      for await (const { key, value } of readBackup(join(this.folder.backups, name))) {
        if (key[0] !== prefix) continue;
        if (value) entries.set(idOf(key), { key, value });
        else entries.delete(idOf(key));
      }
    } catch (error) {
      this.folder.log(`${name}: ${error}`);
      entries.clear();
    }
    this.#backedUp.set(idOf([name, prefix]), entries);
    return entries;
  }
}

function idOf(key: Key): string {
  return JSON.stringify(key);
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** Bytes that are no UTF-8 would otherwise pass inside a string. */
function isJson(value: Uint8Array): boolean {
  try {
    JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(value));
    return true;
  } catch {
    return false;
  }
}
