// Divides many changes among writes that KV will take.
import { type Change, PART_BYTES } from "./byte_store.ts";
import { encode } from "./stored_json.ts";

/** Well within KV's limits for one write: 1,000 keys, 80 kB of keys and 800 kB in all. */
const MOST = { keys: 500, keyBytes: 50_000, bytes: 650_000 };
/** A part's number, as the end of its key. */
const PART_NUMBER_BYTES = 9;

/** The changes in order. A deletion without a `size` counts as that of one small value. */
export function batchesOf<T extends Change>(changes: T[]): T[][] {
  const batches: T[][] = [];
  let used = MOST;
  for (const change of changes) {
    const { key, value, size = 0 } = change;
    const keys = Math.ceil((value?.length ?? size) / PART_BYTES) + 1;
    const keyBytes = keys * (encode(key).length + PART_NUMBER_BYTES);
    const bytes = keyBytes + (value?.length ?? 0);
    used = { keys: used.keys + keys, keyBytes: used.keyBytes + keyBytes, bytes: used.bytes + bytes };
    if (used.keys > MOST.keys || used.keyBytes > MOST.keyBytes || used.bytes > MOST.bytes) {
      batches.push([]);
      used = { keys, keyBytes, bytes };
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
