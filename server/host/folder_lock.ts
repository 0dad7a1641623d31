// Keeps two servers off one data folder, where each would overwrite what the other stores.
import { join } from "node:path";
import type { DataFolder } from "./data_folder.ts";
import { trueWithin } from "./deadline.ts";

/** A copy that is quitting lets go within this time. */
const LOCK_WAIT = 2000;

/**
 * False if another process holds the folder. The system ends a lock with its process, however that ends. A folder
 * that can't be locked, such as an unwritable one, counts as free.
 */
export async function lockFolder(folder: DataFolder): Promise<boolean> {
  if (folder.isNewer) return true;
  const locked = Deno.open(join(folder.path, "lianliankan.lock"), { write: true, create: true })
    .then((file) => file.lock(true)).catch(() => {}).then(() => true);
  return await trueWithin(LOCK_WAIT, locked);
}
