// Builds a new database file beside the one in use: from a backup, or from all that is left after damage.
import { basename, join } from "node:path";
import type { DataFolder } from "../host/data_folder.ts";
import { readBackup } from "./backup_file.ts";
import { listBackups } from "./backup_list.ts";
import { ByteStore, type Key } from "./byte_store.ts";
import { hasLog, moveOver, removeFiles, setAside, statOf, untilMerged } from "./database_files.ts";
import { readableEntries } from "./sqlite_rows.ts";

/** Resolves with the path of the new file, which is closed. If `fill` throws, nothing is left behind. */
export async function buildDatabase(
  folder: DataFolder,
  fill: (store: ByteStore) => Promise<unknown>,
): Promise<string> {
  const path = `${folder.database}.new`;
  removeFiles(path);
  try {
    const store = await ByteStore.open(path);
    await fill(store).finally(() => store.close());
    if (!await untilMerged(path)) throw new Error("The new database could not be written out.");
    return path;
  } catch (error) {
    await untilMerged(path);
    removeFiles(path);
    throw error;
  }
}

/** Fills the store from the newest backup that is whole. Resolves with its date, or null if there is none. */
export async function fillFromNewestBackup(folder: DataFolder, store: ByteStore): Promise<number | null> {
  for (const { name, date } of listBackups(folder)) {
    const path = join(folder.backups, name);
    try {
      for await (const _ of readBackup(path));
    } catch (error) {
      folder.log(`${name}: ${error}`);
      continue;
    }
    await store.fill(readBackup(path));
    return date;
  }
  return null;
}

/** The damaged file stays in place until its successor is complete, so a kill or a full disk loses nothing. */
export async function replaceDamaged(folder: DataFolder, indexKeys: Key[]): Promise<void> {
  const { database } = folder;
  let backup: number | null = null;
  let rescued = 0;
  // Oldest first, so that the latest value of a key wins. The log may be what is damaged, hence the file alone.
  const rebuilt = await buildDatabase(folder, async (store) => {
    if (hasLog(database)) rescued += await fillIgnoringLog(database, store);
    backup = await fillFromNewestBackup(folder, store);
    rescued += await store.fill(readableEntries(database));
    // An index may now be a mix of two moments, so it must be built again.
    await store.commit(indexKeys.map((key) => ({ key, value: null })));
  });
  const file = basename(setAside(database, "damaged"));
  moveOver(rebuilt, database);
  folder.remember({ damage: { date: Date.now(), backup, rescued: rescued > 0, file } });
}

/** SQLite always reads a log that lies beside a file, so this reads a copy of the file under another name. */
async function fillIgnoringLog(path: string, store: ByteStore): Promise<number> {
  if (!statOf(path)) return 0;
  const copy = `${path}.alone`;
  try {
    await Deno.copyFile(path, copy);
    return await store.fill(readableEntries(copy));
  } finally {
    removeFiles(copy);
  }
}
