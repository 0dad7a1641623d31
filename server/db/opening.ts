// Opens the data folder's database, and decides what the game runs on when that fails.
import { warnOfLock, warnOfRepair } from "../host/console.ts";
import { DATA_FORMAT, type DataFolder } from "../host/data_folder.ts";
import { listBackups } from "./backup_list.ts";
import { ByteStore, type Key } from "./byte_store.ts";
import { hasLog, isNewerThanLog, setAside, statOf } from "./database_files.ts";
import type { Fallback } from "./health.ts";
import { loadAndMend } from "./mending.ts";
import { fillFromNewestBackup, replaceDamaged } from "./rebuild.ts";
import { expectUnlocked, findDamage, isCorruption, isLock, sqlite } from "./sqlite_check.ts";
import { readableEntries } from "./sqlite_rows.ts";

export const FORMAT_KEY = ["format"];

type Load<T> = (store: ByteStore, fallback: Fallback | null) => Promise<T>;

class NewerData extends Error {}
class LoadFailure extends Error {}

/**
 * Runs `load` on the folder's database. One that SQLite finds damaged is rebuilt. After any other failure the
 * file is left alone, and the game runs in memory, on a copy of it where one can be read.
 */
export async function openOrFallBack<T>(folder: DataFolder, indexKeys: Key[], load: Load<T>): Promise<T> {
  let fallback: Fallback = "newer";
  try {
    if (!folder.isNewer) return await openOrRebuild(folder, indexKeys, load);
  } catch (error) {
    fallback = fallbackFor(error);
    if (fallback !== "newer") folder.log(error instanceof LoadFailure ? error.cause : error);
  }
  if (fallback === "unwritable" || fallback === "locked") {
    try {
      return await loadFrom(folder, await copyToMemory(folder), fallback, load);
    } catch (error) {
      folder.log(error);
    }
  }
  return await loadFrom(folder, await ByteStore.open(":memory:"), fallback, load);
}

function fallbackFor(error: unknown): Fallback {
  if (error instanceof NewerData) return "newer";
  if (isLock(error)) return "locked";
  return error instanceof LoadFailure ? "unreadable" : "unwritable";
}

async function openOrRebuild<T>(folder: DataFolder, indexKeys: Key[], load: Load<T>): Promise<T> {
  const path = folder.database;
  // A folder that was closed cleanly has no log. If one lies there, a copy has been put over a killed folder.
  if (folder.settings.closed && hasLog(path) && isNewerThanLog(path)) {
    setAside(path, "stale", ["-wal", "-shm"]);
  }
  if (folder.settings.closed) folder.remember({ closed: undefined });

  const wasEmptied = statOf(path)?.size === 0 && listBackups(folder).length > 0;
  let damage = wasEmptied ? "the file is empty" : findDamage(path);
  try {
    if (!damage) return await loadFrom(folder, await openFile(path), null, load);
  } catch (error) {
    if (!isCorruption(error)) throw error;
    damage = String(error);
  }
  folder.log(`The database is damaged: ${damage}`);
  warnOfRepair();
  await replaceDamaged(folder, indexKeys);
  return await loadFrom(folder, await openFile(path), null, load);
}

/** KV waits for another program's lock without end, and blocks everything. Deno 1 can't ask SQLite first. */
function openFile(path: string): Promise<ByteStore> {
  if (sqlite) expectUnlocked(path);
  else if (statOf(`${path}-shm`)) warnOfLock();
  return ByteStore.open(path);
}

async function copyToMemory(folder: DataFolder): Promise<ByteStore> {
  const store = await ByteStore.open(":memory:");
  if (await store.fill(readableEntries(folder.database)) === 0) await fillFromNewestBackup(folder, store);
  return store;
}

async function loadFrom<T>(
  folder: DataFolder,
  store: ByteStore,
  fallback: Fallback | null,
  load: Load<T>,
): Promise<T> {
  try {
    const format = await store.read(FORMAT_KEY);
    if (format && Number(new TextDecoder().decode(format)) > DATA_FORMAT) throw new NewerData();
    return await loadAndMend(folder, store, () => load(store, fallback));
  } catch (error) {
    store.close();
    throw error instanceof NewerData ? error : new LoadFailure(String(error), { cause: error });
  }
}
