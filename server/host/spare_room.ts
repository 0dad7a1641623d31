// A file that only takes up room, so that results which wait for a full disk can still be written at quitting.
import { join } from "node:path";
import { statOf } from "../db/database_files.ts";
import { saveStream } from "../db/file_streams.ts";
import type { DataFolder } from "./data_folder.ts";

/** A few dozen lessons with their rooms. */
const SPARE_BYTES = 8 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

export function spareRoomOf(folder: DataFolder): string {
  return join(folder.path, "lianliankan.spare");
}

/** A disk that has no room for the file is left as it was. */
export async function holdSpareRoom(folder: DataFolder): Promise<void> {
  if (folder.isNewer || statOf(spareRoomOf(folder))?.size === SPARE_BYTES) return;
  await saveStream(spareRoomOf(folder), filling()).catch(() => freeSpareRoom(folder));
}

export async function freeSpareRoom(folder: DataFolder): Promise<void> {
  if (!folder.isNewer && !folder.lock.isLost) await Deno.remove(spareRoomOf(folder)).catch(() => {});
}

/** Zeros would take no room on a disk that compresses. */
async function* filling(): AsyncGenerator<Uint8Array> {
  for (let length = 0; length < SPARE_BYTES; length += CHUNK_BYTES) {
    yield crypto.getRandomValues(new Uint8Array(CHUNK_BYTES));
  }
}
