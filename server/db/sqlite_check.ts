// Has SQLite check a database before Deno KV opens it.
//
// KV can't be left to find damage itself: on some pages it aborts the whole process, and others it doesn't read
// until it has already written to the file.
import { hasLog, statOf } from "./database_files.ts";

/** In a constant, because Deno 1 refuses to start a program that names a module it lacks. */
const SQLITE = "node:sqlite";
/** Null on Deno 1. */
export const sqlite: typeof import("node:sqlite") | null = await import(SQLITE).catch(() => null);

/** SQLite's messages for SQLITE_CORRUPT and SQLITE_NOTADB. KV passes on the message but not the code. */
const CORRUPTION = /database disk image is malformed|malformed database schema|file is not a database/;
const SMALLEST_PAGE = 512;
/** Milliseconds for which another program's lock is waited out. */
const LOCK_WAIT = 2000;

export function isLock(error: unknown): boolean {
  return String(error).includes("database is locked");
}

export function isCorruption(error: unknown): boolean {
  return CORRUPTION.test(String(error));
}

/** What is wrong with the database, or null if it is sound or doesn't exist yet. Other failures are thrown. */
export function findDamage(path: string): string | null {
  const [size, withLog] = [statOf(path)?.size ?? 0, hasLog(path)];
  // SQLite would pass these two cases: it deletes a lone log, and fills a partial page with zeros.
  if (size === 0) return withLog ? "only the write-ahead log is left" : null;
  if (size % SMALLEST_PAGE !== 0 && !withLog) return "the file is cut short";
  try {
    return quickCheck(path);
  } catch (error) {
    if (isCorruption(error)) return String(error);
    throw error;
  }
}

function quickCheck(path: string): string | null {
  if (!sqlite) return null;
  const database = new sqlite.DatabaseSync(path, { readOnly: true });
  try {
    database.exec(`pragma busy_timeout = ${LOCK_WAIT}`);
    const finding = database.prepare("pragma quick_check(1)").get()!.quick_check;
    return finding === "ok" ? null : String(finding);
  } finally {
    database.close();
  }
}

/** Throws if another program keeps the database locked. */
export function expectUnlocked(path: string): void {
  if (!sqlite || !statOf(path)) return;
  const database = new sqlite.DatabaseSync(path);
  try {
    database.exec(`pragma busy_timeout = ${LOCK_WAIT}; begin immediate; rollback`);
  } finally {
    database.close();
  }
}
