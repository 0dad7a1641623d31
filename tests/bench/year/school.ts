// Fills a data folder with what a school keeps in a year, or with a part of that, through the host's own stores.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { createRandom } from "../../../game/core/random.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { type Change, Database } from "../../../server/db/database.ts";
import { untilMerged } from "../../../server/db/database_files.ts";
import { encode } from "../../../server/db/stored_json.ts";
import { DataFolder } from "../../../server/host/data_folder.ts";
import { newPlayer, type StoredPlayer } from "../../../server/players/stored_player.ts";
import { recordChanges } from "../../../server/records/entries.ts";
import { openStores, type Stores } from "../../../server/stores.ts";
import { SeriesVenue } from "../../game/series/series_venue.ts";
import { newSecret } from "../../server/player.ts";
import { submission } from "../../server/records/runs.ts";

/** With a teacher for each class and four players in none, a year has 1,500 players. */
const YEAR = { classes: 30, lessons: 2000, records: 100_000 };
const [CLASS_SIZE, OUTSIDERS_PER_CLASS] = [45, 4];
const [ROUNDS, LEVELS, DAYS] = [3, 3, 200];
/** KV takes 1,000 mutations in one write, and the database makes two of each change. */
const CHANGES_PER_WRITE = 450;

type Class = { teacher: StoredPlayer; pupils: StoredPlayer[] };
/** Each player's first secret is the token of a proved device. */
export type School = { classes: Class[]; outsiders: StoredPlayer[]; tables: string[] };

/** `share` is the part of the year's players, lessons and records. Each pupil has as much whatever it is. */
export async function fillSchool(dataDir: string, share: number): Promise<School> {
  const folder = new DataFolder(dataDir);
  const load = async (database: Database) => ({ database, stores: await openStores(database, assert.fail) });
  const { database, stores } = await Database.open(folder, load);
  const school = newSchool(YEAR.classes * share);
  const players = [
    ...school.classes.flatMap(({ teacher, pupils }) => [teacher, ...pupils]),
    ...school.outsiders,
  ];
  assert.equal(typeof await stores.players.change(() => players), "object");
  for (const player of players) await keepHistory(stores, player);
  await keepLessons(stores, database, school.classes, YEAR.lessons * share);
  const tables = await keepRecords(database, players, YEAR.records * share);
  database.close();
  assert.ok(await untilMerged(folder.database));
  return { ...school, tables };
}

function newSchool(size: number): Omit<School, "tables"> {
  const person = (name: string): StoredPlayer => newPlayer(name, 0, newSecret());
  const classes = Array.from({ length: size }, (_, number) => {
    const group = `Class ${number}`;
    const pupils = Array.from(
      { length: CLASS_SIZE },
      (_, seat) => ({ ...person(`Pupil ${number}-${seat}`), group }),
    );
    return { teacher: { ...person(`Teacher ${number}`), teaches: [group] }, pupils };
  });
  return {
    classes,
    outsiders: Array.from({ length: size * OUTSIDERS_PER_CLASS }, (_, n) => person(`Visitor ${n}`)),
  };
}

async function keepHistory({ playerValues }: Stores, { id }: StoredPlayer): Promise<void> {
  const game = { by: id, outcome: "won", time: 60_000, pairs: 16, combo: 4 };
  const recent = Array.from({ length: 100 }, (_, n) => ({ ...game, id: ulid(), at: 100 - n }));
  const text = JSON.stringify({
    v: 1,
    data: { recent, counts: { [id]: [100, 100] }, repeats: {}, combo: 4 },
  });
  const { unkept } = await playerValues.exchange(id, [{ name: "history", text, covers: [] }], {
    proved: true,
  });
  assert.deepEqual(unkept, []);
}

/** Each class plays one lesson, which is then kept again and again under new ids. */
async function keepLessons(
  { series }: Stores,
  database: Database,
  classes: Class[],
  count: number,
): Promise<void> {
  const played = classes.map(playLesson);
  for (let number = 0; number < count; number++) {
    const saved = played[number % played.length];
    series.noteRoom({ ...saved, state: { ...saved.state, series: { ...saved.state.series, id: ulid() } } });
    await database.flush();
  }
}

function playLesson({ teacher, pupils }: Class) {
  const venue = new SeriesVenue({ kind: "class", rounds: ROUNDS, game: { deck: "words" } }, 0);
  venue.school.players = pupils.map(({ id, name, group }) => ({ id, name, group }));
  venue.do("rules", { changes: { group: pupils[0].group } });
  const seats = pupils.map(({ name }) => {
    const seat = venue.join({ unnamed: true });
    assert.equal(seat.order({ do: "claim", name }), null);
    return seat;
  });
  for (let round = 0; round < ROUNDS; round++) {
    venue.next();
    venue.finishIn(seats);
  }
  assert.equal(venue.series.phase, "champion");
  return { ...venue.saved, maker: teacher.secrets[0] };
}

/** Half are on the first levels and half on the daily boards. They are written many at a time. Gives their tables. */
async function keepRecords(database: Database, players: StoredPlayer[], count: number): Promise<string[]> {
  const tables = new Set<string>();
  const random = createRandom(1);
  const runs = Array.from({ length: LEVELS }, (_, level) => submission({ setup: levelSetup(level + 1) }));
  const changes: Change[] = [{ key: ["record-count"], value: encode(count) }];
  for (let number = 0; number < count; number++) {
    const [index, turn] = [number % players.length, Math.floor(number / players.length)];
    const day = new Date(Date.UTC(2026, 0, 1 + (index + turn) % DAYS)).toISOString().slice(0, 10);
    const table = turn % 2 === 0 ? `link-${turn % LEVELS + 1}` : `daily-${day}`;
    tables.add(table);
    const { name, secrets: [owner] } = players[index];
    const entry = {
      table,
      name,
      time: 5000 + Math.floor(random() * 85_000),
      score: 300,
      id: ulid(),
      date: 0,
    };
    const { replay, ...run } = runs[turn % LEVELS];
    changes.push(
      ...recordChanges({ entry, owner }, {
        ...run,
        replay: { ...replay, spec: { ...replay.spec, seed: number } },
      }),
    );
    if (changes.length >= CHANGES_PER_WRITE || number === count - 1) {
      assert.ok(await database.write(changes.splice(0)));
    }
  }
  return [...tables];
}
