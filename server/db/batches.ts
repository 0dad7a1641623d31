// Divides many changes among writes that KV will take.
import { Buffer } from "node:buffer";
import type { Change } from "./byte_store.ts";

/** A value is stored in parts of this size. */
export const PART_BYTES = 60_000;
/** Within KV's limits for one write: 1,000 keys, 80 kB of keys and 800 kB in all. */
const MOST = { keys: 900, keyBytes: 70_000, bytes: 650_000 };
/** At most what KV adds to each part of a key, and what a part's number takes at its end. */
const KEY_PART_BYTES = 9;

/** Counts up one write. A deletion without a `size` counts as that of one small value. */
export class WriteSize {
  #keys = 0;
  #keyBytes = 0;
  #bytes = 0;

  /** False if the write is too large with this change. */
  add({ key, value, size = 0 }: Change): boolean {
    const keys = Math.ceil((value?.length ?? size) / PART_BYTES) + 1;
    const keyBytes = keys *
      key.reduce<number>(
        (sum, part) => sum + KEY_PART_BYTES + Buffer.byteLength(String(part)),
        KEY_PART_BYTES,
      );
    this.#keys += keys;
    this.#keyBytes += keyBytes;
    this.#bytes += keyBytes + (value?.length ?? 0);
    return this.#keys <= MOST.keys && this.#keyBytes <= MOST.keyBytes && this.#bytes <= MOST.bytes;
  }

  /** Goes on to the next write. */
  startWith(change: Change): void {
    this.#keys = this.#keyBytes = this.#bytes = 0;
    this.add(change);
  }
}

/** The changes in order. */
export function batchesOf<T extends Change>(changes: T[]): T[][] {
  const batches: T[][] = [];
  const size = new WriteSize();
  for (const change of changes) {
    if (batches.length === 0 || !size.add(change)) {
      batches.push([]);
      size.startWith(change);
    }
    batches[batches.length - 1].push(change);
  }
  return batches;
}

/** False as soon as a write has failed. The earlier ones stay. */
export async function writeInBatches(
  database: { write(changes: Change[]): Promise<boolean> },
  changes: Change[],
): Promise<boolean> {
  for (const batch of batchesOf(changes)) if (!await database.write(batch)) return false;
  return true;
}
