// The leaderboards. KV keeps each table in rank order, so the top is one short scan; a place further down comes
// from a sorted list of the table's ranks, which is read once and then kept in memory.
import { ulid } from "ulid";
import { versionOf } from "../../game/formats.ts";
import { CountSchema, readJson } from "../../game/json.ts";
import { LIMITS } from "../../game/limits.ts";
import { mixSeed } from "../../game/random.ts";
import {
  type Leaderboard,
  type PlacedRecord,
  rankOf,
  type RecordedRun,
  type RecordEntry,
  type Result,
  type Submission,
} from "../../game/round/record.ts";
import { type Database, decode, decodeStored, encode, type Key } from "./database.ts";

type StoredEntry = { v: number; entry: RecordEntry };
type StoredRun = Omit<RecordedRun, "record"> & { v: number };

/** A repeat names the record that it repeats, unless the host has removed that. */
export type Added = { record: PlacedRecord } | {
  refused: "repeated" | "records-full" | "not-kept";
  record?: PlacedRecord;
};

export class RecordStore {
  readonly #ranks = new Map<string, Promise<number[]>>();
  #count = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database, private readonly most: number = LIMITS.records) {}

  async recover(): Promise<void> {
    const stored = await this.database.read(["record-count"]);
    this.#count = stored
      ? readJson(CountSchema, new TextDecoder().decode(stored)) ?? await this.#recount()
      : 0;
  }

  /** Resolves once the record is on disk. */
  add(result: Result, submission: Submission): Promise<Added> {
    return this.#inTurn(async () => {
      if (!this.database.isOnDisk) return { refused: "not-kept" };
      const marks = marksOf(result.table, submission);
      for (const mark of marks) {
        const id = await this.database.read(mark);
        if (id) return { refused: "repeated", record: await this.#find(decode(id)) ?? undefined };
      }
      if (this.#count >= this.most) return { refused: "records-full" };

      const ranks = await this.#ranksOf(result.table);
      const entry: RecordEntry = { ...result, id: ulid(), date: Date.now() };
      const stored = encode({ v: versionOf("record"), entry } satisfies StoredEntry);
      const { replay, picture } = submission;
      const written = await this.database.writeRecord([
        { key: tableKey(entry), value: stored },
        { key: ["record", entry.id], value: stored },
        {
          key: ["run", entry.id],
          value: encode({ v: versionOf("record"), replay, picture } satisfies StoredRun),
        },
        { key: ["record-count"], value: encode(this.#count + 1) },
        ...marks.map((key) => ({ key, value: encode(entry.id) })),
      ]);
      if (!written) return { refused: "not-kept" };
      this.#count++;
      ranks.splice(countBelow(ranks, rankOf(entry)), 0, rankOf(entry));
      return { record: place(entry, ranks) };
    });
  }

  /** The marks stay, so that a removed run can't simply be sent again. */
  remove(id: string): Promise<"not-found" | "not-kept" | null> {
    return this.#inTurn(async () => {
      const record = await this.#find(id);
      if (!record) return "not-found";
      if (!this.database.isOnDisk) return "not-kept";
      const ranks = await this.#ranksOf(record.table);
      const written = await this.database.write([
        ...[tableKey(record), ["record", id], ["run", id]].map((key) => ({ key, value: null })),
        { key: ["record-count"], value: encode(this.#count - 1) },
      ]);
      if (!written) return "not-kept";
      this.#count--;
      ranks.splice(record.place - 1, 1);
      return null;
    });
  }

  async leaderboard(table: string, ownIds: string[]): Promise<Leaderboard> {
    const entries: RecordEntry[] = [];
    for await (const { value } of this.database.scan(["table", table], LIMITS.topRecordsListed)) {
      const stored = decodeStored<StoredEntry>("record", value);
      if (stored) entries.push(stored.entry);
    }
    // An empty table gets no list of ranks, so that asking for made-up days can't fill the memory.
    if (entries.length === 0) return { total: 0, top: [], own: [] };
    const ranks = await this.#ranksOf(table);
    const own = await Promise.all(ownIds.map((id) => this.#find(id)));
    return {
      total: ranks.length,
      top: entries.map((entry) => place(entry, ranks)),
      own: own.flatMap((record) => record?.table === table ? [record] : []).sort((a, b) => a.place - b.place),
    };
  }

  async run(id: string): Promise<RecordedRun | null> {
    const [record, run] = await Promise.all([this.#find(id), this.#readRecord<StoredRun>(["run", id])]);
    return record && run && { record, replay: run.replay, picture: run.picture };
  }

  async #recount(): Promise<number> {
    let count = 0;
    for await (const _ of this.database.scan(["record"])) count++;
    return count;
  }

  async #find(id: string): Promise<PlacedRecord | null> {
    const stored = await this.#readRecord<StoredEntry>(["record", id]);
    return stored && place(stored.entry, await this.#ranksOf(stored.entry.table));
  }

  /** What a newer release wrote counts as absent, so it is neither shown nor removed. */
  async #readRecord<T extends { v: number }>(key: Key): Promise<T | null> {
    const bytes = await this.database.read(key);
    return bytes && decodeStored<T>("record", bytes);
  }

  #ranksOf(table: string): Promise<number[]> {
    const load = async (): Promise<number[]> => {
      const ranks: number[] = [];
      for await (const { key } of this.database.scan(["table", table])) ranks.push(key[2] as number);
      return ranks;
    };
    if (!this.#ranks.has(table)) this.#ranks.set(table, load());
    return this.#ranks.get(table)!;
  }

  /** Changes run one after another, so that two copies of one submission can't both pass the check for repeats. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}

function tableKey(entry: RecordEntry): Key {
  return ["table", entry.table, rankOf(entry), entry.id];
}

/** The keys that mark a run as entered. A table takes each deal once; a daily one, each device and log once. */
function marksOf(table: string, { day, device, replay }: Submission): Key[] {
  if (day === undefined) return [["mark", table, "seed", replay.spec.seed]];
  return [["mark", table, "device", device], ["mark", table, "log", mixSeed(JSON.stringify(replay.log))]];
}

/** Equal results share a place. */
function place(entry: RecordEntry, ranks: number[]): PlacedRecord {
  return { ...entry, place: countBelow(ranks, rankOf(entry)) + 1 };
}

function countBelow(sorted: number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
