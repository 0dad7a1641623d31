// The steps by which a backup takes the place of the database.
import type { RestoreRefusal } from "../../game/host/api.ts";
import type { DataFolder } from "../host/data_folder.ts";
import { inTime } from "../http/arrivals.ts";
import { BadBackup, readBackup } from "./backup_file.ts";
import type { Backups } from "./backups.ts";
import { ByteStore } from "./byte_store.ts";
import type { Database } from "./database.ts";
import { moveOver, setAside, untilMerged } from "./database_files.ts";
import { saveStream } from "./file_streams.ts";
import { loadAndMend } from "./mending.ts";
import { buildDatabase } from "./rebuild.ts";
import type { RestoredPictures } from "./restored_pictures.ts";

export type BackupSource = { path: string } | { upload: ReadableStream<Uint8Array>; size: number };

/** Puts a backup in the database's place. Resolves with null if it did. */
export type Restore = (source: BackupSource) => Promise<RestoreRefusal | "too-large" | "not-kept" | null>;

/** Resolves with the path of a new database file that holds the backup. Throws `BadBackup`. */
export async function buildFromBackup(
  folder: DataFolder,
  source: BackupSource,
  pictures: RestoredPictures,
  tell: (step: "upload" | "reading", done: number) => void,
): Promise<string> {
  try {
    if ("upload" in source) {
      let arrived = 0;
      await saveStream(
        folder.upload,
        whileArriving(source.upload),
        ({ length }) => tell("upload", (arrived += length) / source.size),
      );
    }
    const changes = readBackup("path" in source ? source.path : folder.upload, {
      onPicture: (item) => pictures.take(item),
      onProgress: (done) => tell("reading", done),
    });
    return await buildDatabase(folder, (store) => store.fill(changes));
  } finally {
    await Deno.remove(folder.upload).catch(() => {});
  }
}

/** An upload that stalls has broken off, and must not keep the next restore out. */
async function* whileArriving(upload: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* inTime(upload);
  } catch {
    throw new BadBackup("backup-damaged");
  }
}

/** Changes the file that holds a backup, before anyone can reach it. Throws if that fails. */
export async function amendBackup(
  folder: DataFolder,
  file: string,
  amend: (database: Pick<Database, "scan" | "write">) => Promise<unknown>,
): Promise<void> {
  const store = await ByteStore.open(file);
  await loadAndMend(folder, store, () =>
    amend({
      scan: (prefix) => store.scan(prefix),
      write: (changes) => store.commit(changes).then(() => true),
    })).finally(() => store.close());
  if (!await untilMerged(file)) throw new Error("The new database could not be written out.");
}

/** Closes the database and puts the file in its place. The old data stays as a backup, or else is set aside. */
export async function putInPlace(
  file: string,
  { folder, database, backups }: { folder: DataFolder; database: Database; backups: Backups },
): Promise<void> {
  const isBackedUp = await backups.stopForRestore() && database.health.isKeeping;
  database.close();
  await untilMerged(folder.database);
  if (!isBackedUp) setAside(folder.database, "replaced");
  moveOver(file, folder.database);
  folder.remember({ damage: undefined, rescued: undefined });
}
