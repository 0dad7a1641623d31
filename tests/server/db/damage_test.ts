// Data folders that are damaged, unwritable, full or from a newer version, met by the real program.
import assert from "node:assert/strict";
import { join } from "node:path";
import { DataFolder } from "../../../server/host/data_folder.ts";
import { Database } from "../../../server/db/database.ts";
import { encode } from "../../../server/db/stored_json.ts";
import { Player, startTestServer, until } from "../harness.ts";
import { programTest } from "../program.ts";
import { pauses, submission } from "../records/runs.ts";

const DATABASE = "lianliankan.db";
const PAGE_BYTES = 4096;

async function fill(dataDir) {
  const server = await startTestServer({ dataDir });
  for (let seed = 0; seed < 20; seed++) await server.post("/api/records", submission({ seed }));
  await server.join();
  await server.stop();
}

async function write(dataDir, key, value) {
  const database = await Database.open(new DataFolder(dataDir), (database) => Promise.resolve(database));
  await database.write([{ key, value }]);
  database.close();
}

function filesIn(folder) {
  const names = [...Deno.readDirSync(folder)].filter(({ isFile }) => isFile).map(({ name }) => name);
  return Object.fromEntries(names.map((name) => [name, Deno.readFileSync(join(folder, name))]));
}

/** A match can be started, and ended by a forfeit. */
async function assertPlayable({ origin }) {
  const ann = new Player(origin);
  const bo = new Player(origin, { room: ann.hello.room });
  assert.deepEqual(
    [await ann.join(), await bo.join(), await ann.ready(), await bo.ready()],
    Array(4).fill(null),
  );
  await bo.do({ do: "leave" });
  assert.deepEqual((await until(() => ann.match?.verdict)).winners, [ann.id]);
  await Promise.all([ann.drop(), bo.drop()]);
}

async function assertNotKeeping(program, problem) {
  await assertPlayable(program);
  const long = submission({ seed: 99, opening: pauses(5000), pace: 10 });
  assert.equal((await program.post("/api/records", long)).body.refused, "not-kept");
  assert.equal((await program.get("/api/info")).body.keeping, false);
  assert.equal((await program.get("/api/host")).body.problem, problem);
  assert.deepEqual([await program.kill("SIGTERM"), program.stderr], [0, ""]);
}

programTest("a damaged database is set aside byte for byte", async ({ launch, dataDir, folder }) => {
  await fill(dataDir);
  const sound = Deno.readFileSync(join(dataDir, DATABASE));
  const scribbled = (page) => sound.slice().fill(0xab, page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
  const cases = {
    "garbage": sound.map((_, i) => i * 7),
    "one byte": sound.slice(0, 1),
    "cut in half": sound.slice(0, sound.length / 2),
    // Only SQLite's own check finds these in time.
    "a page that KV would abort on": scribbled(5),
    "a page of records": scribbled(sound.length / PAGE_BYTES - 2),
  };
  for (const [name, bytes] of Object.entries(cases)) {
    const dataDir = join(folder, name);
    Deno.mkdirSync(dataDir);
    Deno.writeFileSync(join(dataDir, DATABASE), bytes);
    const program = await launch({ dataDir }).ready();
    assert.match(program.stdout, /damaged. It has been set aside/, name);
    assert.equal((await program.get("/api/host")).body.problem, "damaged");
    assert.equal((await program.post("/api/records", submission({ seed: 99 }))).status, 201);
    assert.deepEqual([await program.kill("SIGTERM"), program.stderr], [0, ""]);
    const aside = Object.entries(filesIn(dataDir)).filter(([file]) => /\.damaged-\d+$/.test(file));
    assert.deepEqual(aside.map(([, content]) => content), [bytes], name);
  }
});

programTest("an error while loading never sets a sound database aside", async ({ launch, dataDir }) => {
  await fill(dataDir);
  const errors = [
    new TypeError("x is undefined"),
    new SyntaxError("malformed JSON"),
    new RangeError("corrupt"),
  ];
  for (const error of errors) {
    const database = await Database.open(
      new DataFolder(dataDir),
      (database) => database.health.isOnDisk ? Promise.reject(error) : Promise.resolve(database),
    );
    assert.deepEqual([database.health.isKeeping, database.health.cause], [false, "unreadable"]);
    database.close();
  }
  assert.deepEqual(Object.keys(filesIn(dataDir)).filter((name) => name.includes("damaged")), []);
  assert.equal((await (await launch().ready()).get("/api/tables/link-1")).body.total, 20);
});

programTest(
  "a room, a journal page or a count that can't be read costs no record",
  async ({ launch, dataDir }) => {
    await fill(dataDir);
    await write(dataDir, ["record-count"], new Uint8Array(20));
    await write(dataDir, ["journal", 1], new Uint8Array(20));
    await write(dataDir, ["room", "lost"], encode({}));
    const program = await launch().ready();
    assert.equal((await program.get("/api/tables/link-1")).body.total, 20);
    await assertPlayable(program);
  },
);

programTest("a folder that can't be made leaves the game playable", async ({ launch, folder }) => {
  Deno.writeTextFileSync(join(folder, "file"), "");
  const program = await launch({ dataDir: join(folder, "file", "data") }).ready();
  assert.match(program.stdout, /records aren't being kept/);
  assert.deepEqual((await program.get("/api/pictures")).body, []);
  await assertNotKeeping(program, "unwritable");
});

programTest("a disk that is full from the start hides and harms no record", async ({ launch, dataDir }) => {
  await fill(dataDir);
  const program = await launch({ fileBlocks: 0 }).ready();
  assert.match(program.stdout, /records aren't being kept/);
  const { total, top } = (await program.get("/api/tables/link-1")).body;
  assert.equal(total, 20);
  assert.equal((await program.call("DELETE", `/api/records/${top[0].id}`)).body.refused, "not-kept");
  assert.equal((await program.get("/api/host/backup")).status, 200);
  await assertNotKeeping(program, "unwritable");

  const mended = await launch().ready();
  assert.equal((await mended.post("/api/records", submission({ seed: 20 }))).status, 201);
  await mended.kill();
  // The latest record is only in the write-ahead log.
  const killed = await launch({ fileBlocks: 0 }).ready();
  assert.equal((await killed.get("/api/tables/link-1")).body.total, 21);
  await killed.kill();
  assert.equal((await (await launch().ready()).get("/api/tables/link-1")).body.total, 21);
});

programTest("a disk that fills up loses no record that was acknowledged", async ({ launch }) => {
  const program = await launch({ fileBlocks: 1000 }).ready();
  let kept = 0;
  while ((await program.post("/api/records", submission({ seed: kept }))).status === 201) kept++;
  assert.ok(kept > 0);
  assert.equal((await program.get("/api/tables/link-1")).body.total, kept);
  await assertNotKeeping(program, "unwritable");

  const mended = await launch().ready();
  assert.equal((await mended.get("/api/host")).body.problem, null);
  assert.equal((await mended.get("/api/tables/link-1")).body.total, kept);
});

programTest("a record that doesn't fit is reported while smaller writes succeed", async ({ launch }) => {
  const program = await launch({ fileBlocks: 600 }).ready();
  const keeping = async () => (await program.get("/api/info")).body.keeping;
  const long = submission({ opening: pauses(9000), pace: 5 });
  assert.equal((await program.post("/api/records", long)).body.refused, "not-kept");
  await assertPlayable(program);
  assert.equal(await keeping(), false);
  assert.equal((await program.post("/api/records", submission())).status, 201);
  assert.equal(await keeping(), true);
});

programTest("a newer version's folder is left untouched", async ({ launch, dataDir }) => {
  await fill(dataDir);
  Deno.writeTextFileSync(join(dataDir, "host.json"), '{ "v": 2, "ports": [] }');
  const before = filesIn(dataDir);
  const program = await launch().ready();
  assert.match(program.stdout, /newer version/);
  await assertNotKeeping(program, "newer");
  assert.deepEqual(filesIn(dataDir), before);
});

programTest(
  "a newer version's database is left untouched even without its host.json",
  async ({ launch, dataDir }) => {
    await fill(dataDir);
    await write(dataDir, ["format"], encode(2));
    const before = filesIn(dataDir)[DATABASE];
    await assertNotKeeping(await launch().ready(), "newer");
    assert.deepEqual(filesIn(dataDir)[DATABASE], before);
  },
);

programTest("a damaged host.json stops nothing", async ({ launch, dataDir }) => {
  await fill(dataDir);
  Deno.writeTextFileSync(join(dataDir, "host.json"), '{ "v": 1, "po');
  assert.equal((await (await launch().ready()).get("/api/tables/link-1")).body.total, 20);
});
