// Deno KV, holding byte strings of any length.
//
// Values are bytes because those are all that Deno 1.41 and 2 can both read. KV limits a value to 64 KiB, so each
// is stored in numbered parts. A write also deletes the part after its last, and a read stops at the first gap.
import { Buffer } from "node:buffer";
import { PART_BYTES, WriteSize } from "./batches.ts";

export type Key = (string | number)[];
/** A null value deletes the key, and every key under it. Given its `size` in bytes, it goes alone and unread. */
export type Change = { key: Key; value: Uint8Array | null; size?: number };
export type Entry = { key: Key; value: Uint8Array };

/** Sees each value that is read, and may put another in its place or hide it. */
export type Inspector = {
  inspect(entry: Entry): Promise<Uint8Array | null>;
  /** What a scan has handed out, until its reader asks for anything else. */
  inHand: Entry | null;
};

/** Parts to read at a time. Nothing else is read or written meanwhile, and each may be full. */
const SCAN_BATCH = 200;

export class ByteStore {
  inspector: Inspector | null = null;

  private constructor(private readonly kv: Deno.Kv) {}

  static async open(path: string): Promise<ByteStore> {
    return new ByteStore(await Deno.openKv(path));
  }

  async read(key: Key): Promise<Uint8Array | null> {
    const parts: Uint8Array[] = [];
    do {
      const { value } = await this.kv.get<Uint8Array>([...key, parts.length]);
      if (!value) break;
      parts.push(value);
    } while (parts[parts.length - 1].length === PART_BYTES);
    if (this.inspector) this.inspector.inHand = null;
    if (parts.length === 0) return null;
    const value = joinParts(parts);
    return this.inspector ? await this.inspector.inspect({ key, value }) : value;
  }

  scan(prefix: Key, limit?: number): AsyncGenerator<Entry> {
    const entries = joinEntries(
      this.kv.list<Uint8Array>({ prefix }, { limit, batchSize: limit ?? SCAN_BATCH }),
    );
    return this.inspector ? inspected(entries, this.inspector) : entries;
  }

  /** All or nothing, up to 800 kB. */
  async commit(changes: Change[]): Promise<void> {
    const operation = this.kv.atomic();
    for (const { key, value, size } of changes) {
      if (value === null) {
        if (!size) {
          for await (const entry of this.kv.list({ prefix: key })) operation.delete(entry.key);
        } else for (let part = 0; part * PART_BYTES < size; part++) operation.delete([...key, part]);
        continue;
      }
      // KV would store the whole buffer behind a view, so anything less is copied.
      const isWhole = value.length === value.buffer.byteLength && value.length <= PART_BYTES;
      let part = 0;
      for (; part * PART_BYTES < value.length; part++) {
        operation.set(
          [...key, part],
          isWhole ? value : value.slice(part * PART_BYTES, (part + 1) * PART_BYTES),
        );
      }
      operation.delete([...key, part]);
    }
    await operation.commit();
  }

  /** Makes any number of changes, in order. Returns how many there were. */
  async fill(changes: AsyncIterable<Change>): Promise<number> {
    const batch: Change[] = [];
    const size = new WriteSize();
    let count = 0;
    // KV writes on a thread of its own, while the next batch is gathered.
    let writing = Promise.resolve();
    try {
      for await (const change of changes) {
        // A deletion looks its keys up, so it must see the changes before it, and may be of many keys.
        if (!size.add(change) || !change.value || batch[0]?.value === null) {
          await writing;
          (writing = this.commit(batch.splice(0))).catch(() => {});
          size.startWith(change);
        }
        batch.push(change);
        count++;
      }
    } finally {
      await writing;
    }
    await this.commit(batch);
    return count;
  }

  close(): void {
    this.kv.close();
  }
}

async function* inspected(entries: AsyncIterable<Entry>, inspector: Inspector): AsyncGenerator<Entry> {
  inspector.inHand = null;
  for await (const entry of entries) {
    const value = await inspector.inspect(entry);
    if (value) yield inspector.inHand = { key: entry.key, value };
    inspector.inHand = null;
  }
}

type Part = { key: readonly unknown[]; value: Uint8Array };

/** Turns parts, in the order of their keys, into whole values. */
export async function* joinEntries(all: AsyncIterable<Part> | Iterable<Part>): AsyncGenerator<Entry> {
  let key: Key = [];
  let parts: Uint8Array[] = [];
  for await (const entry of all) {
    const part = entry.key[entry.key.length - 1];
    if (part === 0) {
      if (parts.length > 0) yield { key, value: joinParts(parts) };
      key = entry.key.slice(0, -1) as Key;
      parts = [entry.value];
    } else if (parts.length > 0 && part === parts.length && key.every((name, i) => name === entry.key[i])) {
      parts.push(entry.value);
    }
  }
  if (parts.length > 0) yield { key, value: joinParts(parts) };
}

function joinParts(parts: Uint8Array[]): Uint8Array {
  return parts.length === 1 ? parts[0] : new Uint8Array(Buffer.concat(parts));
}
