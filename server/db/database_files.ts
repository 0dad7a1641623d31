// An SQLite database as files: the main one, its write-ahead log and the log's index.
import { delay } from "../timers.ts";

/** The main file is last, so that a log is never left without it. */
const SUFFIXES = ["-wal", "-shm", ""];
const CLOSE_WAIT = { tries: 100, interval: 10 };

export function statOf(path: string): Deno.FileInfo | null {
  return unlessMissing(() => Deno.statSync(path));
}

export function hasLog(path: string): boolean {
  return (statOf(`${path}-wal`)?.size ?? 0) > 0;
}

/** Changes when the database or its log is deleted, moved or replaced, which an open database doesn't notice. */
export function identityOf(path: string): string {
  try {
    return [path, `${path}-wal`].map((file) => Deno.statSync(file).ino).join();
  } catch {
    return "missing";
  }
}

/** Whether the main file was put in place after the log was last written. */
export function isNewerThanLog(path: string): boolean {
  const [file, log] = [statOf(path), statOf(`${path}-wal`)];
  // A copy may keep its original's `mtime`. `ctime` is in whole seconds, and Deno 1 lacks it.
  return !!file && !!log && Number(file.ctime ?? file.mtime) + 1000 > Number(log.mtime);
}

/** KV closes in the background. Resolves with true once the log has been merged into the main file. */
export async function untilMerged(path: string): Promise<boolean> {
  for (let tries = 0; tries < CLOSE_WAIT.tries && hasLog(path); tries++) {
    await delay(CLOSE_WAIT.interval);
  }
  return !hasLog(path);
}

export function asidePath(path: string, why: string): string {
  return `${path}.${why}-${new Date().toISOString().replace(/\D/g, "")}`;
}

/** Renames the files to matching names, so that recovery tools find them together. Returns the new path. */
export function setAside(path: string, why: "damaged" | "replaced" | "stale", suffixes = SUFFIXES): string {
  const aside = asidePath(path, why);
  for (const suffix of suffixes) unlessMissing(() => Deno.renameSync(path + suffix, aside + suffix));
  return aside;
}

export function removeFiles(path: string, suffixes = SUFFIXES): void {
  for (const suffix of suffixes) unlessMissing(() => Deno.removeSync(path + suffix));
}

/** Puts a closed database in the place of another in one step. */
export function moveOver(from: string, to: string): void {
  removeFiles(to, ["-wal", "-shm"]);
  Deno.renameSync(from, to);
  removeFiles(from);
}

export function unlessMissing<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}
