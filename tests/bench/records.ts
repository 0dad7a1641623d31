// The records group: one leaderboard of 100,000 records beside one of 10,000, each in a database on disk.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { createRandom, pick } from "../../game/core/random.ts";
import type { Result, Submission } from "../../game/records/record.ts";
import { DataFolder } from "../../server/host/data_folder.ts";
import { type Change, Database } from "../../server/db/database.ts";
import { encode } from "../../server/db/stored_json.ts";
import type { StoredPlayer } from "../../server/players/stored_player.ts";
import { recordChanges } from "../../server/records/entries.ts";
import { RecordStore } from "../../server/records/store.ts";
import { tempFolder } from "../server/harness.ts";
import { submission } from "../server/records/runs.ts";
import { figure, median, ratioRow, type Row } from "./figures.ts";
import { timeOnce } from "./timing.ts";

const SIZES = [10_000, 100_000];
const TABLE = "link-1";
const SAMPLES = 200;
const COLD_SAMPLES = 9;
const PLAYERS = 2000;
const OWN_RECORDS = 5;
/** KV takes 1,000 mutations in one write, and the database makes two of each change. */
const CHANGES_PER_WRITE = 450;

const random = createRandom(1);
const RUN = submission() as Submission;
let lastSeed = 0;

const players = {
  withSecret: (secret?: string) =>
    ({ id: secret, name: "Ann", avatar: 0, secrets: [secret] }) as StoredPlayer,
};

/** A run at a random place. The store doesn't judge replays, so one serves for all under new seeds. */
function newRun(): [Result, Submission, string] {
  const result = { table: TABLE, name: "Ann", time: 5000 + Math.floor(random() * 85_000), score: 300 };
  const replay = { ...RUN.replay, spec: { ...RUN.replay.spec, seed: ++lastSeed } };
  return [result, { ...RUN, replay }, `player-${lastSeed % PLAYERS}`];
}

async function addRecord(store: RecordStore): Promise<string> {
  const added = await store.add(...newRun());
  assert.ok(!("refused" in added));
  return added.record.id;
}

/** Writes the records as the store would, but many at a time and with no ranking. Gives their ids. */
async function fill(database: Database, size: number): Promise<string[]> {
  const changes: Change[] = [{ key: ["record-count"], value: encode(size) }];
  const ids = Array.from({ length: size }, (_, index) => ulid(index + 1, random));
  for (const id of ids) {
    const [result, run, owner] = newRun();
    changes.push(...recordChanges({ entry: { ...result, id, date: 0 }, owner }, run));
    if (changes.length >= CHANGES_PER_WRITE || id === ids.at(-1)) {
      assert.ok(await database.write(changes.splice(0)));
    }
  }
  return ids;
}

class Table {
  readonly #folder = new DataFolder(tempFolder());
  #database!: Database;
  #store!: RecordStore;
  #ids: string[] = [];

  async fill(size: number): Promise<void> {
    await this.#open();
    this.#ids = await fill(this.#database, size);
    await this.restart();
    // This builds the ranking, which is done once for a released database and is not timed.
    await this.read();
  }

  async restart(): Promise<void> {
    this.#database.close();
    await this.#open();
  }

  /** The top of the table, and the places of a device's own records. */
  async read(): Promise<void> {
    const ids = Array.from({ length: OWN_RECORDS }, () => pick(this.#ids, random));
    const { total, own } = await this.#store.leaderboard(TABLE, ids);
    assert.deepEqual([total, own.length], [this.#ids.length, OWN_RECORDS]);
  }

  async readBests(): Promise<void> {
    const { total, own } = await this.#store.bests(TABLE, [], "player-7");
    assert.deepEqual([total, own.length], [PLAYERS, 1]);
  }

  async write(): Promise<void> {
    this.#ids.push(await addRecord(this.#store));
  }

  [Symbol.dispose](): void {
    this.#database?.close();
    Deno.removeSync(this.#folder.path, { recursive: true });
  }

  async #open(): Promise<void> {
    this.#database = await Database.open(this.#folder, (database) => Promise.resolve(database));
    this.#store = new RecordStore(this.#database, players);
    await this.#store.recover();
  }
}

export async function measureRecords(): Promise<Row[]> {
  using small = new Table();
  using large = new Table();
  await small.fill(SIZES[0]);
  await large.fill(SIZES[1]);

  /** The two tables take turns, and the medians are compared. */
  async function compare(
    what: string,
    samples: number,
    time: (table: Table) => Promise<number>,
  ): Promise<Row> {
    const times: [number[], number[]] = [[], []];
    while (times[0].length < samples) {
      times[0].push(await time(small));
      times[1].push(await time(large));
    }
    const [few, many] = SIZES.map((size) => `${figure(size)} records`);
    return ratioRow(`Leaderboard of ${many}: ${what}`, median(times[1]), median(times[0]), few, 2);
  }

  const cold = (what: string, read: (table: Table) => Promise<void>): Promise<Row> =>
    compare(what, COLD_SAMPLES, async (table) => {
      await table.restart();
      return await timeOnce(() => read(table));
    });
  return [
    await compare("read", SAMPLES, (table) => timeOnce(() => table.read())),
    await compare("write", SAMPLES, (table) => timeOnce(() => table.write())),
    await cold("first read after a start", (table) => table.read()),
    await cold("first read of each player's best", (table) => table.readBests()),
  ];
}
