// The first try at each day's board that the host has heard of, for each secret. A lost try has no record to show it.
import { versionOf } from "../../game/core/formats.ts";
import { precedes, type Tries, type Try } from "../../game/daily/tries.ts";
import { writeInBatches } from "../db/batches.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";

type StoredTry = { v: number; try: Try };

/** The record store makes every call, one at a time. */
export class FirstTries {
  constructor(private readonly database: Database) {}

  /** One for each of the secrets that has tried the day. */
  async on(day: string, secrets: string[]): Promise<Try[]> {
    const all = await Promise.all(secrets.map((secret) => this.database.read(["first-try", secret, day])));
    return all.flatMap((bytes) => (bytes && decodeStored<StoredTry>("firstTry", bytes)?.try) ?? []);
  }

  async of(secret: string): Promise<Tries> {
    const tries: Tries = {};
    for await (const { key, value } of this.database.scan(["first-try", secret])) {
      const stored = decodeStored<StoredTry>("firstTry", value);
      if (stored) tries[`${key[2]}`] = stored.try;
    }
    return tries;
  }

  /** Those of the tries that come before what is kept for their day. */
  async newsIn(tries: Tries, secret: string): Promise<[day: string, Try][]> {
    const kept = await this.of(secret);
    return Object.entries(tries).filter(([day, one]) => !kept[day] || precedes(one, kept[day]));
  }

  keep(secret: string, tries: [day: string, Try][]): Promise<boolean> {
    return writeInBatches(this.database, tries.map(([day, one]) => firstTryChange(secret, day, one)));
  }

  async forget(secrets: string[]): Promise<boolean> {
    const changes: Change[] = [];
    for (const secret of secrets) {
      for await (const { key } of this.database.scan(["first-try", secret])) {
        changes.push({ key, value: null });
      }
    }
    return writeInBatches(this.database, changes);
  }
}

export function firstTryChange(secret: string, day: string, first: Try): Change {
  const stored: StoredTry = { v: versionOf("firstTry"), try: first };
  return { key: ["first-try", secret, day], value: encode(stored) };
}
