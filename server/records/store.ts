// The records: entering, claiming and removing them, with their count and their rankings kept in step.
import { monotonicFactory } from "ulid";
import * as v from "valibot";
import { versionOf } from "../../game/core/formats.ts";
import { CountSchema, readJson, UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import {
  type Leaderboard,
  type PlacedRecord,
  type RecordedRun,
  type Result,
  type Submission,
} from "../../game/records/record.ts";
import { nameKey } from "../../game/core/text.ts";
import { PROGRESS } from "../../game/players/progress.ts";
import type { ArrivedValues } from "../players/value_store.ts";
import type { Change, Database, Key } from "../db/database.ts";
import { decode, encode } from "../db/stored_json.ts";
import type { PlayerStore, StoredPlayer } from "../players/store.ts";
import { Queue } from "../../game/core/queue.ts";
import { Leaderboards } from "./leaderboards.ts";
import { Ranking } from "./ranking.ts";
import {
  entryChanges,
  marksOf,
  type OwnedEntry,
  readEntry,
  readRun,
  recordChanges,
  removalChanges,
} from "./entries.ts";

/** A repeat names the record that it repeats, unless the host has removed that. */
export type Added = { record: PlacedRecord } | {
  refused: "repeated" | "records-full" | "not-kept";
  record?: PlacedRecord;
};

/** Notes the count at which the rankings held. Without it, or at another count, they are all built again. */
export const EDITION_KEY = ["ranking-edition"];
const EditionSchema = v.object({
  v: v.literal(versionOf("ranking")),
  edition: v.string(),
  count: CountSchema,
});
const ProgressSchema = v.object({ records: v.array(v.object({ id: UlidSchema })) });
/** Ids rise within one millisecond too, so of equal results the earlier always comes first. */
const nextId = monotonicFactory();

export class RecordStore {
  readonly #rankings = new Map<string, Ranking>();
  #count = 0;
  #edition = nextId();
  /** So that two copies of a submission can't both pass for new, and no page is read as it splits. */
  readonly #queue = new Queue();
  readonly #boards: Leaderboards;

  constructor(
    private readonly database: Database,
    private readonly players: Pick<PlayerStore, "withSecret">,
    private readonly most: number = LIMITS.records,
  ) {
    this.#boards = new Leaderboards(database, players, (table) => this.#rankingOf(table));
  }

  async recover(): Promise<void> {
    const textOf = async (key: Key) => new TextDecoder().decode(await this.database.read(key) ?? undefined);
    this.#count = readJson(CountSchema, await textOf(["record-count"])) ?? await this.#recount();
    const noted = readJson(EditionSchema, await textOf(EDITION_KEY));
    if (noted?.count === this.#count) this.#edition = noted.edition;
  }

  /** Resolves once the record is on disk. `owner` is the sender's secret. */
  add(result: Result, submission: Submission, owner?: string): Promise<Added> {
    return this.#queue.run(async () => {
      if (!this.database.health.isOnDisk) return { refused: "not-kept" };
      const repeated = await this.#repeated(result.table, submission, owner);
      if (repeated) return { refused: "repeated", record: await this.#boards.find(repeated) ?? undefined };
      if (this.#count >= this.most) return { refused: "records-full" };

      const owned = { entry: { ...result, id: nextId(), date: Date.now() }, owner };
      const changes = [...recordChanges(owned, submission), ...this.#countChanges(this.#count + 1)];
      const ranking = await this.#rankingOf(result.table);
      if (!await ranking.add(owned, (index) => this.database.writeRecord([...changes, ...index]))) {
        return { refused: "not-kept" };
      }
      this.#rankings.set(result.table, ranking);
      this.#count++;
      return { record: await this.#boards.placed(owned) };
    });
  }

  remove(id: string): Promise<"not-found" | "not-kept" | null> {
    return this.#queue.run(async () => {
      const stored = await readEntry(this.database, id);
      return !stored ? "not-found" : await this.#remove(stored) ? null : "not-kept";
    });
  }

  leaderboard(table: string, ownIds: string[]): Promise<Leaderboard> {
    return this.#queue.run(() => this.#boards.everyRun(table, ownIds));
  }

  bests(table: string, ownIds: string[], caller?: string): Promise<Leaderboard> {
    return this.#queue.run(() => this.#boards.bests(table, ownIds, caller));
  }

  run(id: string): Promise<RecordedRun | null> {
    return this.#queue.run(async () => {
      const [record, run] = await Promise.all([this.#boards.find(id), readRun(this.database, id)]);
      return record && run && { record, replay: run.replay, picture: run.picture, arcade: run.arcade };
    });
  }

  /**
   * A record that was stored without an owner is listed only in its maker's browser. Anyone can list an id there, so
   * it counts as the player's only if it is nobody's yet and bears their name.
   */
  claim({ name, secrets: [owner] }: StoredPlayer, progress: unknown): Promise<void> {
    return this.#queue.run(async () => {
      if (!v.is(ProgressSchema, progress)) return;
      for (const { id } of progress.records.slice(0, LIMITS.ownRecordsKept)) {
        const stored = await readEntry(this.database, id);
        if (!stored || stored.owner || nameKey(stored.entry.name) !== nameKey(name)) continue;
        await this.#change(stored.entry.table, entryChanges({ entry: stored.entry, owner }));
      }
    });
  }

  async noteValues(player: StoredPlayer, arrived: ArrivedValues): Promise<void> {
    const progress = await arrived(PROGRESS);
    if (progress) await this.claim(player, progress);
  }

  forgetPlayer({ secrets }: StoredPlayer): Promise<boolean> {
    return this.#queue.run(async () => {
      const keys = await this.#keysOf(secrets);
      for (const key of keys) {
        const stored = await readEntry(this.database, `${key[3]}`);
        if (stored && !await this.#remove(stored)) return false;
        if (!await this.database.write([{ key, value: null }])) return false;
      }
      // The old rankings still name the player.
      for (const table of new Set(keys.map((key) => `${key[2]}`))) await this.#rankingOf(table);
      return true;
    });
  }

  /** The id of the record that this run repeats. A day has one try for each player, and one for a guest's device. */
  async #repeated(table: string, submission: Submission, owner?: string): Promise<string | null> {
    const player = this.players.withSecret(owner);
    if (owner && submission.day !== undefined) {
      const [tried] = await this.#keysOf(player?.secrets ?? [owner], table);
      if (tried) return `${tried[3]}`;
    }
    for (const mark of marksOf(table, submission)) {
      const bytes = await this.database.read(mark);
      if (!bytes) continue;
      const id = decode<string>(bytes);
      const isShared = player && mark[2] === "device" &&
        this.players.withSecret((await readEntry(this.database, id))?.owner);
      if (!isShared) return id;
    }
    return null;
  }

  async #keysOf(secrets: string[], ...table: string[]): Promise<Key[]> {
    const keys: Key[] = [];
    for (const secret of secrets) {
      for await (const { key } of this.database.scan(["player-record", secret, ...table])) keys.push(key);
    }
    return keys;
  }

  async #remove({ entry }: OwnedEntry): Promise<boolean> {
    const changes = [...removalChanges(entry), ...this.#countChanges(this.#count - 1)];
    if (!await this.#change(entry.table, changes)) return false;
    this.#count--;
    return true;
  }

  /** Anything but a new record is rare, so the table's ranking is simply built again at its next use. */
  async #change(table: string, changes: Change[]): Promise<boolean> {
    const written = this.database.health.isOnDisk &&
      await this.database.write([...changes, Ranking.discard(table)]);
    if (written) this.#rankings.delete(table);
    return written;
  }

  #countChanges(count: number): Change[] {
    const edition = { v: versionOf("ranking"), edition: this.#edition, count };
    return [{ key: EDITION_KEY, value: encode(edition) }, { key: ["record-count"], value: encode(count) }];
  }

  async #rankingOf(table: string): Promise<Ranking> {
    const ranking = this.#rankings.get(table) ??
      await Ranking.open(this.database, table, this.#edition, this.#countChanges(this.#count)[0]);
    // An empty table is not remembered, so that asking for made-up days can't fill the memory.
    if (ranking.total > 0) this.#rankings.set(table, ranking);
    return ranking;
  }

  async #recount(): Promise<number> {
    let count = 0;
    for await (const _ of this.database.scan(["record"])) count++;
    return count;
  }
}
