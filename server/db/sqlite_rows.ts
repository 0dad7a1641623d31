// Reads a KV database through SQLite itself, for when KV can't: the file is damaged, or nothing can be written.
import { Buffer } from "node:buffer";
import type { DatabaseSync } from "node:sqlite";
import * as v from "valibot";
import { readJson } from "../../game/core/json.ts";
import { PART_BYTES } from "./batches.ts";
import { type Entry, joinEntries, type Key } from "./byte_store.ts";
import { statOf } from "./database_files.ts";
import { isCorruption, sqlite } from "./sqlite_check.ts";

type Row = { k: Uint8Array; v?: unknown };

/** How KV tags the parts of a key, as FoundationDB's tuples do. */
const [STRING, NUMBER] = [0x02, 0x21];
/** KV's index of expiry times lists every key a second time, on other pages than its table does. */
const KEY_LISTS = [
  "select k from kv where k > ? order by k desc",
  "select k from kv indexed by kv_expiration_ms_idx where +k > ? order by expiration_ms, k",
  "select k from kv indexed by kv_expiration_ms_idx where +k > ? order by expiration_ms desc, k desc",
];

/** Every whole value that can still be read, in the order of their keys. Nothing on Deno 1. */
export async function* readableEntries(path: string): AsyncGenerator<Entry> {
  const database = openForReading(path);
  if (!database) return;
  try {
    for await (const entry of joinEntries(partsOf(readableRows(database)))) {
      if (looksWhole(entry.value)) yield entry;
    }
  } finally {
    database.close();
  }
}

/** A reader needs an index file, which a full disk has no room for. Exclusive mode keeps it in memory. */
function openForReading(path: string): DatabaseSync | null {
  if (!sqlite) return null;
  for (const locking of ["normal", "exclusive"]) {
    let database: DatabaseSync | undefined;
    try {
      if (!statOf(path)?.size) break;
      database = new sqlite.DatabaseSync(
        path,
        { readOnly: locking === "normal", defensive: false } as object,
      );
      // With a writable schema SQLite also reads a file that is shorter than its header says.
      database.exec(
        `pragma locking_mode = ${locking}; pragma writable_schema = on; pragma cell_size_check = on`,
      );
      database.prepare("select k from kv");
      return database;
    } catch (error) {
      database?.close();
      if (isCorruption(error)) break;
    }
  }
  return null;
}

/** Reads the table in order up to the first damage. Beyond that, each key that is still known is tried singly. */
function* readableRows(database: DatabaseSync): Generator<Row> {
  let last: Uint8Array = new Uint8Array([0]);
  for (const row of untilDamage(database, "select k, v from kv order by k")) {
    last = row.k;
    yield row;
  }
  const keys = new Set<string>();
  for (const list of KEY_LISTS) {
    for (const { k } of untilDamage(database, list, last)) keys.add(Buffer.from(k).toString("latin1"));
  }
  for (const key of [...keys].sort()) {
    yield* untilDamage(database, "select k, v from kv where k = ?", Buffer.from(key, "latin1"));
  }
}

function* untilDamage(database: DatabaseSync, query: string, ...keys: Uint8Array[]): Generator<Row> {
  try {
    for (const row of database.prepare(query).iterate(...keys)) {
      if (row.k instanceof Uint8Array) yield row as Row;
    }
  } catch {
    // The rows end at the damage.
  }
}

function* partsOf(rows: Iterable<Row>): Generator<Entry> {
  for (const { k, v } of rows) {
    const key = decodeKey(Buffer.from(k));
    if (key && key.length > 1 && v instanceof Uint8Array) yield { key, value: v };
  }
}

/** A string ends at a zero byte that no 0xff follows. A number is a double with its bits flipped to sort well. */
function decodeKey(bytes: Buffer): Key | null {
  const key: Key = [];
  for (let at = 0; at < bytes.length;) {
    const tag = bytes[at++];
    if (tag === NUMBER && at + 8 <= bytes.length) {
      const isNegative = bytes[at] < 0x80;
      const bits = bytes.subarray(at, at += 8).map((byte, i) =>
        byte ^ (isNegative ? 0xff : i === 0 ? 0x80 : 0)
      );
      key.push(Buffer.from(bits).readDoubleBE());
    } else if (tag === STRING) {
      const text: number[] = [];
      for (
        ;
        at < bytes.length && (bytes[at] !== 0 || bytes[at + 1] === 0xff);
        at += bytes[at] === 0 ? 2 : 1
      ) {
        text.push(bytes[at]);
      }
      key.push(Buffer.from(text).toString());
      at++;
    } else return null;
  }
  return key;
}

/** A value that ends with a full part may have lost its next one, and SQLite doesn't check what a page holds. */
function looksWhole(value: Uint8Array): boolean {
  if (!"{[".includes(String.fromCharCode(value[0]))) return value.length % PART_BYTES !== 0;
  return readJson(v.unknown(), new TextDecoder().decode(value)) !== null;
}
