// The keys and values under which a record is stored.
import { versionOf } from "../../game/core/formats.ts";
import { mixSeed } from "../../game/core/random.ts";
import type { Try } from "../../game/daily/tries.ts";
import { rankOf, type RecordedRun, type RecordEntry, type Submission } from "../../game/records/record.ts";
import type { Change, Database, Key } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";

export type OwnedEntry = {
  entry: RecordEntry;
  /** A player's secret, or a guest's, so a guest's records follow them into the player they become. */
  owner?: string;
  try?: Try;
  /** It has left its day's table, since the owner began another try before it. */
  isDisplaced?: boolean;
};
export type StoredEntry = OwnedEntry & { v: number };
export type StoredRun = Omit<RecordedRun, "record"> & { v: number };

export function readEntry(database: Database, id: string): Promise<StoredEntry | null> {
  return read(database, ["record", id]);
}

/** Those of the records that are still there. */
export async function readEntries(database: Database, ids: { id: string }[]): Promise<StoredEntry[]> {
  return (await Promise.all(ids.map(({ id }) => readEntry(database, id)))).flatMap((stored) => stored ?? []);
}

/** For removing them. One that is damaged is read from its table, which has every ranked entry once more. */
export async function readEntriesOrCopies(
  database: Database,
  table: string,
  ids: { id: string }[],
): Promise<StoredEntry[]> {
  async function copyOf(id: string): Promise<StoredEntry | null> {
    for await (const { key, value } of database.scan(["table", table])) {
      if (key[3] === id) return decodeStored<StoredEntry>("record", value);
    }
    return null;
  }
  const all = await Promise.all(ids.map(async ({ id }) => {
    const bytes = await database.read(["record", id]);
    try {
      return bytes && decodeStored<StoredEntry>("record", bytes);
    } catch {
      return await copyOf(id);
    }
  }));
  return all.flatMap((stored) => stored ?? []);
}

export function readRun(database: Database, id: string): Promise<StoredRun | null> {
  return read(database, ["run", id]);
}

/** What a newer release wrote counts as absent, so it is neither shown nor removed. */
async function read<T extends { v: number }>(database: Database, key: Key): Promise<T | null> {
  const bytes = await database.read(key);
  return bytes && decodeStored<T>("record", bytes);
}

/** An entry is found by its rank, by its id and by its owner. */
export function entryChanges(owned: OwnedEntry): Change[] {
  const { entry, owner, isDisplaced } = owned;
  const v = versionOf("record");
  const value = encode({ v, ...owned } satisfies StoredEntry);
  return [
    { key: tableKey(entry), value: isDisplaced ? null : value },
    { key: ["record", entry.id], value },
    ...owner ? [{ key: ["player-record", owner, entry.table, entry.id], value: encode({ v }) }] : [],
  ];
}

export function recordChanges(owned: OwnedEntry, submission: Submission): Change[] {
  const { id, table } = owned.entry;
  const { replay, picture, arcade } = submission;
  return [
    ...entryChanges(owned),
    {
      key: ["run", id],
      value: encode({ v: versionOf("record"), replay, picture, arcade } satisfies StoredRun),
    },
    ...marksOf(table, submission).map((key) => ({ key, value: encode(id) })),
  ];
}

/** The marks and the owner's key stay, so that a removed run can't simply be sent again. */
export function removalChanges(entry: RecordEntry): Change[] {
  return [tableKey(entry), ["record", entry.id], ["run", entry.id]].map((key) => ({ key, value: null }));
}

/** The keys that mark a run as entered. A table takes each deal once; a daily one, each log and device once. */
export function marksOf(table: string, { day, device, replay }: Submission): Key[] {
  if (day === undefined) return [["mark", table, "seed", replay.spec.seed]];
  return [["mark", table, "device", device], ["mark", table, "log", mixSeed(JSON.stringify(replay.log))]];
}

/** A daily record that was sent without its try began its own length before it arrived. */
export function tryOf({ entry: { id, date, time }, try: sent }: OwnedEntry): Try {
  return sent ?? { id, at: Math.max(0, date - time), endedAt: date };
}

/** The ids of the records that were entered under these secrets, also of those that the host has removed. */
export async function idsOwnedBy(
  database: Database,
  secrets: string[],
  ...table: [string] | []
): Promise<{ key: Key; table: string; id: string }[]> {
  const owned = [];
  for (const secret of secrets) {
    for await (const { key } of database.scan(["player-record", secret, ...table])) {
      owned.push({ key, table: `${key[2]}`, id: `${key[3]}` });
    }
  }
  return owned;
}

function tableKey(entry: RecordEntry): Key {
  return ["table", entry.table, rankOf(entry), entry.id];
}
