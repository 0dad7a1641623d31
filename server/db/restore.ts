// The steps by which a backup takes the place of the database.
import type { RestoreRefusal } from "../../game/host/api.ts";
import type { DataFolder } from "../host/data_folder.ts";
import { readBackup } from "./backup_file.ts";
import type { AutomaticBackups } from "./backups.ts";
import { ByteStore } from "./byte_store.ts";
import type { Database } from "./database.ts";
import { moveOver, setAside, untilMerged } from "./database_files.ts";
import { buildDatabase } from "./rebuild.ts";

/** Puts a backup in the database's place. `fetchBackup` gives the path of its file. Resolves with null if it did. */
export type Restore = (
  fetchBackup: () => Promise<string>,
) => Promise<RestoreRefusal | "too-large" | "not-kept" | null>;

/** Resolves with the path of a new database file that holds the backup. Throws `BadBackup`. */
export function buildFromBackup(folder: DataFolder, fetchBackup: () => Promise<string>): Promise<string> {
  folder.create();
  return fetchBackup()
    .then((path) => buildDatabase(folder, (store) => store.fill(readBackup(path))))
    .finally(() => Deno.remove(folder.upload).catch(() => {}));
}

/** Changes the file that holds a backup, before anyone can reach it. Throws if that fails. */
export async function amendBackup(
  file: string,
  amend: (database: Pick<Database, "scan" | "write">) => Promise<unknown>,
): Promise<void> {
  const store = await ByteStore.open(file);
  await amend({
    scan: (prefix) => store.scan(prefix),
    write: (changes) => store.commit(changes).then(() => true),
  })
    .finally(() => store.close());
  if (!await untilMerged(file)) throw new Error("The new database could not be written out.");
}

/** Closes the database and puts the file in its place. The old data stays as a backup, or else is set aside. */
export async function putInPlace(
  file: string,
  { folder, database, backups }: { folder: DataFolder; database: Database; backups: AutomaticBackups },
): Promise<void> {
  const isBackedUp = await backups.stopForRestore() && database.health.isKeeping;
  database.close();
  await untilMerged(folder.database);
  if (!isBackedUp) setAside(folder.database, "replaced");
  moveOver(file, folder.database);
  folder.remember({ damage: undefined });
}
