// At a launch: takes the data folder's lock, or finds the copy of the game that has it.
import { within } from "../timers.ts";
import { warnOfWait } from "./console.ts";
import { DataFolder } from "./data_folder.ts";
import { findRunning, type Running } from "./port.ts";

/** A free lock is had within this time. */
const FREE_LOCK_TIME = 200;
/** A copy that has closed its port lets go within this time. */
const QUITTING_TIME = 4000;

/**
 * The last port is asked only if the lock isn't free or its file was deleted, because Windows takes two seconds to
 * refuse a connection. A copy that is making its last backup is waited for.
 */
export async function lockOrFindHolder(folder: DataFolder): Promise<Running | null> {
  if (folder.isNewer) return await findRunning(folder);
  const { hasFile } = folder.lock;
  const locking = folder.lock.take();
  if (await within(FREE_LOCK_TIME, locking) && (hasFile || Deno.build.os !== "windows")) return null;
  let holder = await findRunning(folder);
  if (holder?.isQuitting) warnOfWait();
  while (!holder || holder.isQuitting) {
    if (await within(QUITTING_TIME, locking) !== null) {
      folder.readSettings();
      return null;
    }
    // The holder may have started a moment ago, so the settings are read again.
    const wasQuitting = holder !== null;
    holder = await findRunning(new DataFolder(folder.path));
    if (holder || wasQuitting) continue;
    throw new Error(
      "Another copy is using this data folder but doesn't answer. End it, or name a --data-dir.",
    );
  }
  return holder;
}
