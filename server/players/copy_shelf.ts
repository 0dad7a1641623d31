// The stored copies of players' values. Those of the latest players stay in memory, so that a sync needn't read them.
import { versionOf } from "../../game/core/formats.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { digestOf } from "../../game/players/copies.ts";
import { writeInBatches } from "../db/batches.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import { ValueShares } from "./value_shares.ts";

export type StoredCopy = { name: string; digest: string; text: string; bytes: number };

/** One player's calls must come one at a time. */
export class CopyShelf {
  readonly shares: ValueShares;
  /** The one used last comes last. */
  readonly #held = new Map<string, StoredCopy[]>();
  #heldBytes = 0;

  constructor(private readonly database: Database) {
    this.shares = new ValueShares(database);
  }

  async copiesOf(player: string): Promise<StoredCopy[]> {
    return this.#hold(player, this.#held.get(player) ?? await this.#read(player));
  }

  /** Makes the player's copies these. `address` answers for them from now on. False if the database failed. */
  async put(player: string, copies: StoredCopy[], address: string | null): Promise<boolean> {
    const before = await this.copiesOf(player);
    const keyOf = ({ name, digest }: StoredCopy): string[] => ["player-value", player, name, digest];
    const changes: Change[] = [
      ...before.filter((old) => !copies.includes(old))
        .map((old) => ({ key: keyOf(old), value: null, size: old.bytes })),
      ...copies.filter((copy) => !before.includes(copy))
        .map((copy) => ({ key: keyOf(copy), value: storedForm(copy.text) })),
    ];
    if (changes.length === 0) return true;
    const isWritten = await this.shares.write(player, { bytes: bytesOf(copies), address }, changes);
    // A write that took too long may yet be made.
    if (isWritten) this.#hold(player, copies);
    else this.#release(player);
    return isWritten;
  }

  /** Also removes what a newer release wrote. */
  async clear(player: string): Promise<boolean> {
    this.#release(player);
    const changes: Change[] = [];
    for await (const { key, value } of this.database.scan(["player-value", player])) {
      changes.push({ key, value: null, size: value.length });
    }
    return await writeInBatches(this.database, changes) &&
      await this.shares.write(player, { bytes: 0, address: null }, []);
  }

  async #read(player: string): Promise<StoredCopy[]> {
    const copies: StoredCopy[] = [];
    for await (const { key, value } of this.database.scan(["player-value", player])) {
      const stored = decodeStored<{ v: number; text: string }>("player", value);
      if (stored) {
        copies.push({ name: `${key[2]}`, digest: `${key[3]}`, text: stored.text, bytes: value.length });
      }
    }
    return copies;
  }

  #hold(player: string, copies: StoredCopy[]): StoredCopy[] {
    this.#release(player);
    this.#held.set(player, copies);
    this.#heldBytes += bytesOf(copies);
    for (const other of this.#held.keys()) {
      if (this.#heldBytes <= SERVER_LIMITS.valuesInMemory || other === player) break;
      this.#release(other);
    }
    return copies;
  }

  #release(player: string): void {
    this.#heldBytes -= bytesOf(this.#held.get(player) ?? []);
    this.#held.delete(player);
  }
}

function storedForm(text: string): Uint8Array {
  return encode({ v: versionOf("player"), text });
}

export function copyOf(name: string, text: string): StoredCopy {
  return { name, digest: digestOf(text), text, bytes: storedForm(text).length };
}

export function bytesOf(copies: StoredCopy[]): number {
  return copies.reduce((sum, { bytes }) => sum + bytes, 0);
}
