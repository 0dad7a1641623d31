// The records: entering, claiming and removing them, with their count and their rankings kept in step.
import { monotonicFactory } from "ulid";
import * as v from "valibot";
import { dayOfTable } from "../../game/core/day.ts";
import { versionOf } from "../../game/core/formats.ts";
import { CountSchema, readJson, UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { DAILY_TRIES } from "../../game/daily/tries.ts";
import {
  type Leaderboard,
  type PlacedRecord,
  rankOf,
  type RecordedRun,
  type Result,
  type Submission,
} from "../../game/records/record.ts";
import { nameKey } from "../../game/core/text.ts";
import { PROGRESS } from "../../game/players/progress.ts";
import type { ArrivedValues } from "../players/value_store.ts";
import type { Change, Database, Key } from "../db/database.ts";
import { decode, encode } from "../db/stored_json.ts";
import type { PlayerStore } from "../players/store.ts";
import type { StoredPlayer } from "../players/stored_player.ts";
import { Queue } from "../../game/core/queue.ts";
import { DailyRanking } from "./daily_ranking.ts";
import { firstTryChange } from "./first_tries.ts";
import { Leaderboards } from "./leaderboards.ts";
import { Ranking } from "./ranking.ts";
import {
  entryChanges,
  idsOwnedBy,
  marksOf,
  type OwnedEntry,
  readEntries,
  readEntriesOrCopies,
  readEntry,
  readRun,
  recordChanges,
  removalChanges,
  tryOf,
} from "./entries.ts";

/** A repeat names the record that it repeats, unless that has left the table. */
export type Added = { record: PlacedRecord } | {
  refused: "repeated" | "records-full" | "not-kept";
  record?: PlacedRecord;
  /** The player began another try at that day's board before this one. */
  isLaterTry?: boolean;
};

/** Notes the count at which the rankings held. Without it, or at another count, they are all built again. */
export const EDITION_KEY = ["ranking-edition"];
const EditionSchema = v.object({
  v: v.literal(versionOf("ranking")),
  edition: v.string(),
  count: CountSchema,
});
const ProgressSchema = v.object({ records: v.array(v.object({ id: UlidSchema })) });
/** Of a deleted player, so many records go in one write. Others' records get their turn in between. */
const FORGOTTEN_AT_ONCE = 20;
/** Ids rise within one millisecond too, so of equal results the earlier always comes first. */
const nextId = monotonicFactory();

export class RecordStore {
  readonly #rankings = new Map<string, Ranking>();
  #count = 0;
  #edition = nextId();
  /** So that two copies of a submission can't both pass for new, and no page is read as it splits. */
  readonly #queue = new Queue();
  readonly #boards: Leaderboards;
  readonly #days: DailyRanking;

  constructor(
    private readonly database: Database,
    private readonly players: Pick<PlayerStore, "withSecret" | "betweenChanges">,
    private readonly most: number = SERVER_LIMITS.records,
  ) {
    this.#boards = new Leaderboards(database, players, (table) => this.#rankingOf(table));
    this.#days = new DailyRanking(
      database,
      (record) => this.#takeOff(record, entryChanges({ ...record, isDisplaced: true })),
    );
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
      const { day } = submission;
      const entry = { ...result, id: nextId(), date: Date.now() };
      const owned = { entry, owner, try: day ? submission.try : undefined };
      const repeat = await this.#repeatOf(owned, submission);
      if (repeat) return repeat;
      if (this.#count >= this.most) return { refused: "records-full" };

      const changes = [...recordChanges(owned, submission), ...this.#countChanges(this.#count + 1)];
      if (day && owner) {
        if (!await this.#days.settle(day, this.#secretsOf(owner), tryOf(owned))) {
          return { refused: "not-kept" };
        }
        changes.push(firstTryChange(owner, day, tryOf(owned)));
      }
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

  /** The owner's record that has left this table, if it is a day's. */
  displaced(table: string, owner: string): Promise<PlacedRecord | undefined> {
    return this.#queue.run(async () => {
      const day = dayOfTable(table);
      const record = day ? await this.#days.displaced(day, this.#secretsOf(owner)) : undefined;
      return record && this.#boards.placed(record);
    });
  }

  /** Whether the record is the owner's, or else their own try at that day's board is over. */
  mayWatch(id: string, day: string, owner: string): Promise<boolean> {
    return this.#queue.run(async () => {
      const secrets = this.#secretsOf(owner);
      return secrets.includes((await readEntry(this.database, id))?.owner ?? "") ||
        this.#days.isOver(day, secrets);
    });
  }

  /**
   * A record that was stored without an owner is listed only in its maker's browser. Anyone can list an id there, so
   * it counts as the player's only if it is nobody's yet and bears their name.
   */
  async claim({ name, secrets }: StoredPlayer, progress: unknown): Promise<void> {
    if (!v.is(ProgressSchema, progress) || progress.records.length === 0) return;
    const [owner] = secrets;
    const own = new Set((await idsOwnedBy(this.database, secrets)).map(({ id }) => id));
    const listed = progress.records.slice(0, LIMITS.ownRecordsKept).filter(({ id }) => !own.has(id));
    if (listed.length === 0) return;
    await this.#queue.run(async () => {
      // A player who was deleted meanwhile must gain nothing.
      for (const { id } of this.players.withSecret(owner) ? listed : []) {
        const stored = await readEntry(this.database, id);
        if (!stored || stored.owner || nameKey(stored.entry.name) !== nameKey(name)) continue;
        await this.#change(stored.entry.table, entryChanges({ ...stored, owner }));
        const day = dayOfTable(stored.entry.table);
        if (day) await this.#days.settle(day, this.#secretsOf(owner));
      }
    });
  }

  async noteValues(player: StoredPlayer, arrived: ArrivedValues): Promise<void> {
    const progress = arrived(PROGRESS);
    if (progress) await this.claim(player, progress);
    const tries = arrived(DAILY_TRIES);
    if (!tries) return;
    // A try that came in the middle of a merge would be weighed against only one of the two players' records.
    await this.players.betweenChanges(() =>
      this.#queue.run(async () => {
        const secrets = this.players.withSecret(player.secrets[0])?.secrets;
        if (secrets) await this.#days.note(tries, secrets);
      })
    );
  }

  mergePlayers(from: StoredPlayer, into: StoredPlayer): Promise<boolean> {
    return this.#queue.run(() => this.#days.join(from.secrets, into.secrets));
  }

  async forgetPlayer({ secrets }: StoredPlayer): Promise<boolean> {
    for (const owner of secrets) {
      const owned = await this.#queue.run(() => idsOwnedBy(this.database, [owner]));
      while (owned.length > 0) {
        const [{ table }] = owned;
        const some = owned.slice(0, FORGOTTEN_AT_ONCE).filter((one) => one.table === table);
        if (!await this.#queue.run(() => this.#forget(table, owner, some))) return false;
        owned.splice(0, some.length);
      }
    }
    return await this.#queue.run(() => this.#days.forget(secrets));
  }

  async #forget(table: string, owner: string, owned: { key: Key; id: string }[]): Promise<boolean> {
    const records = await readEntriesOrCopies(this.database, table, owned);
    const changes = [
      ...records.flatMap(({ entry }) => removalChanges(entry)),
      ...owned.map(({ key }) => ({ key, value: null })),
      ...this.#countChanges(this.#count - records.length),
    ];
    if (!await this.#unrank(table, owner, records, changes)) return false;
    this.#count -= records.length;
    return true;
  }

  /** A table takes each deal once. A day has one try for each player, and one for a device that has no player. */
  async #repeatOf(run: OwnedEntry, submission: Submission): Promise<Added | null> {
    const { day } = submission;
    const secrets = run.owner ? this.#secretsOf(run.owner) : [];
    const objection = day && await this.#days.objection(day, secrets, run);
    if (objection) {
      const { ranked, isLaterTry } = objection;
      return { refused: "repeated", record: ranked && await this.#boards.placed(ranked), isLaterTry };
    }
    for (const mark of marksOf(run.entry.table, submission)) {
      const bytes = await this.database.read(mark);
      if (!bytes) continue;
      const first = await readEntry(this.database, decode<string>(bytes));
      // Players may share a device, and the sender's own tries have been weighed above.
      const arePlayers = this.players.withSecret(run.owner) && this.players.withSecret(first?.owner);
      if (mark[2] === "device" && (arePlayers || secrets.includes(first?.owner ?? ""))) continue;
      return {
        refused: "repeated",
        record: first && !first.isDisplaced ? await this.#boards.placed(first) : undefined,
      };
    }
    return null;
  }

  #secretsOf(owner: string): string[] {
    return this.players.withSecret(owner)?.secrets ?? [owner];
  }

  async #remove(record: OwnedEntry): Promise<boolean> {
    const changes = [...removalChanges(record.entry), ...this.#countChanges(this.#count - 1)];
    if (!await this.#takeOff(record, changes)) return false;
    this.#count--;
    return true;
  }

  /** Writes the changes by which a record leaves its table. Its owner's next best takes its place among the bests. */
  async #takeOff({ owner, ...record }: OwnedEntry, changes: Change[]): Promise<boolean> {
    const { id, table } = record.entry;
    if (!owner) return this.#change(table, changes);
    const [best] = (await readEntries(this.database, await idsOwnedBy(this.database, [owner], table)))
      .filter(({ entry, isDisplaced }) => entry.id !== id && !isDisplaced)
      .sort((a, b) => rankOf(a.entry) - rankOf(b.entry));
    return this.#unrank(table, owner, [record], changes, best);
  }

  /** Writes the changes, and takes the owner's records out of the ranking. No other record is read. */
  async #unrank(
    table: string,
    owner: string,
    records: OwnedEntry[],
    changes: Change[],
    best?: OwnedEntry,
  ): Promise<boolean> {
    const write = (index: Change[]): Promise<boolean> => this.#write([...changes, ...index]);
    const ranking = this.#rankings.get(table) ?? await Ranking.read(this.database, table, this.#edition);
    if (!ranking) return write(Ranking.discard(table, [owner]));
    return ranking.remove(records.filter(({ isDisplaced }) => !isDisplaced), owner, best, write);
  }

  /** Records without an owner are not listed by name, so after a change to one the ranking is built again. */
  async #change(table: string, changes: Change[]): Promise<boolean> {
    const written = await this.#write([...changes, ...Ranking.discard(table)]);
    if (written) this.#rankings.delete(table);
    return written;
  }

  async #write(changes: Change[]): Promise<boolean> {
    return this.database.health.isOnDisk && await this.database.write(changes);
  }

  #countChanges(count: number): Change[] {
    const edition = { v: versionOf("ranking"), edition: this.#edition, count };
    return [{ key: EDITION_KEY, value: encode(edition) }, { key: ["record-count"], value: encode(count) }];
  }

  async #rankingOf(table: string): Promise<Ranking> {
    const ranking = this.#rankings.get(table) ?? await Ranking.read(this.database, table, this.#edition) ??
      await Ranking.build(this.database, table, this.#edition, this.#countChanges(this.#count)[0]);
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
