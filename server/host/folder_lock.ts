// Keeps two servers off one data folder, where each would overwrite what the other stores.
import { join } from "node:path";
import { DataFolder } from "./data_folder.ts";
import { within } from "../timers.ts";
import { findRunning, type Running } from "./port.ts";

/** A free lock is had within this time. */
const FREE_LOCK_TIME = 200;
/** A copy that is quitting lets go within this time. */
const QUITTING_TIME = 4000;

/**
 * Takes the folder's lock, or finds the copy that holds it. The last port is asked only if the lock isn't free,
 * because Windows takes two seconds to refuse a connection.
 */
export async function lockOrFindHolder(folder: DataFolder): Promise<Running | null> {
  const locking = lock(folder);
  if (await within(FREE_LOCK_TIME, locking)) return null;
  const [holder, locked] = [findRunning(folder), within(QUITTING_TIME, locking)];
  if (await holder || await locked !== null) return await holder;
  // The holder may have started a moment ago, so the settings are read again.
  const starting = await findRunning(new DataFolder(folder.path));
  if (starting) return starting;
  throw new Error("Another copy is using this data folder but doesn't answer. End it, or name a --data-dir.");
}

/** False for a folder that can't be locked, such as an unwritable one. A lock ends with its process. */
async function lock(folder: DataFolder): Promise<boolean> {
  if (folder.isNewer) return false;
  try {
    await (await Deno.open(join(folder.path, "lianliankan.lock"), { write: true, create: true })).lock(true);
    return true;
  } catch {
    return false;
  }
}
