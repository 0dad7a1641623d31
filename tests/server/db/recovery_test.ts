// What comes back after damage, and after a copy is put over the data folder.
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createRandom } from "../../../game/core/random.ts";
import { listBackups } from "../../../server/db/backup_list.ts";
import { ByteStore } from "../../../server/db/byte_store.ts";
import { encode } from "../../../server/db/stored_json.ts";
import { readableEntries } from "../../../server/db/sqlite_rows.ts";
import { startTestServer } from "../harness.ts";
import { programTest } from "../program.ts";
import { jpeg, submission } from "../records/runs.ts";

const PAGE_BYTES = 4096;
/** Fills the first pages of the table, before any record. */
const FILLER = Array.from({ length: 40 }, (_, i) => ({ key: ["a", i], value: jpeg(200, i) }));
const total = async (server) => (await server.get("/api/tables/link-1")).body.total;

async function enter(server, from, to) {
  for (let seed = from; seed < to; seed++) await server.post("/api/records", submission({ seed }));
}

function scribble(path, ...pages) {
  const bytes = Deno.readFileSync(path);
  for (const page of pages) bytes.fill(0xab, (page - 1) * PAGE_BYTES, page * PAGE_BYTES);
  Deno.writeFileSync(path, bytes);
}

/** The leaves of KV's table in the order of their keys. */
function leavesOf(path) {
  const database = new DatabaseSync(path);
  const leaves = database.prepare(
    "select pageno, ncell from dbstat where name = 'kv' and pagetype = 'leaf' order by path",
  ).all();
  database.close();
  return leaves;
}

/** A test whose stopped server has 15 records, of which its older backup has 5 and its newer one 10. */
function recoveryTest(name, body) {
  Deno.test(name, async () => {
    const server = await startTestServer();
    try {
      await server.inner.database.write(FILLER);
      for (const from of [0, 5, 10]) {
        await enter(server, from, from + 5);
        await (from < 10 ? server.restart() : server.halt());
      }
      const [latest, ...backups] = listBackups(server.folder);
      Deno.removeSync(join(server.folder.backups, latest.name));
      await body(server, backups);
    } finally {
      await server.stop();
    }
  });
}

recoveryTest(
  "after damage the newest backup and all that can be read come back",
  async (server, [backup]) => {
    scribble(server.folder.database, leavesOf(server.folder.database)[0].pageno);
    await server.start();
    const { top } = (await server.get("/api/tables/link-1")).body;
    assert.equal(top.length, 15);
    assert.deepEqual(await Array.fromAsync(server.inner.database.scan(["a"])), FILLER);
    for (const { id } of top) assert.equal((await server.get(`/api/records/${id}`)).status, 200);

    await server.restart();
    const { problem, damage } = (await server.get("/api/host")).body;
    assert.deepEqual([problem, damage.backup, damage.rescued], ["damaged", backup.date, true]);
    assert.ok(existsSync(join(server.dataDir, damage.file)));
    assert.equal((await server.get("/api/info")).body.keeping, true);
    await server.call("DELETE", "/api/host/damage");
    await server.restart();
    assert.equal((await server.get("/api/host")).body.problem, null);
  },
);

recoveryTest(
  "an emptied database comes back from the newest backup that is whole",
  async (server, backups) => {
    Deno.truncateSync(server.folder.database, 0);
    Deno.truncateSync(join(server.folder.backups, backups[0].name), 900);
    await server.start();
    const { damage } = (await server.get("/api/host")).body;
    assert.deepEqual([await total(server), damage.backup, damage.rescued], [5, backups[1].date, false]);
  },
);

programTest("ruined pages cost their own rows, and no value comes back changed", async ({ folder }) => {
  const [path, copy] = [join(folder, "sound.db"), join(folder, "牌 #1?.db")];
  const entries = Array.from({ length: 900 }, (_, i) => ({
    key: [["deck", "record", "牌\0"][i % 3], i % 2 ? i - 400.5 : `id-${i}`],
    value: i % 300 === 0 ? jpeg(130_000) : encode({ i, text: "x".repeat(i % 200) }),
  }));
  const store = await ByteStore.open(path);
  await store.fill(entries);
  const sound = await Array.fromAsync(store.scan([]));
  store.close();
  assert.deepEqual(await Array.fromAsync(readableEntries(path)), sound);

  const leaves = leavesOf(path);
  const byKey = new Map(sound.map(({ key, value }) => [JSON.stringify(key), value]));
  const random = createRandom(1);
  const anyLeaf = () => leaves[Math.floor(random() * leaves.length)];
  for (
    const ruined of [[leaves[0]], [leaves.at(-1)], ...Array.from({ length: 8 }, () => [anyLeaf(), anyLeaf()])]
  ) {
    Deno.copyFileSync(path, copy);
    scribble(copy, ...ruined.map(({ pageno }) => pageno));
    const rescued = await Array.fromAsync(readableEntries(copy));
    for (const { key, value } of rescued) assert.deepEqual(value, byKey.get(JSON.stringify(key)));
    // The row above a leaf, in its branch page, is looked up through that leaf.
    const lost = ruined.reduce((sum, { ncell }) => sum + ncell + 1, 0);
    assert.ok(rescued.length >= sound.length - lost, `${rescued.length} rescued, ${lost} ruined`);
  }

  Deno.copyFileSync(path, copy);
  Deno.truncateSync(copy, Deno.statSync(copy).size - 3 * PAGE_BYTES);
  assert.ok((await Array.fromAsync(readableEntries(copy))).length > 800, "a file that is cut short");
});

programTest(
  "a copy put over the folder is what opens, however the program had ended",
  async ({ launch, folder, dataDir }) => {
    const copy = join(folder, "copy");
    let program = await launch().ready();
    await enter(program, 0, 3);
    assert.equal(await program.kill("SIGHUP"), 0);
    assert.ok(!existsSync(join(dataDir, "lianliankan.db-wal")));
    cpSync(dataDir, copy, { recursive: true });

    program = await launch().ready();
    for (const signal of ["SIGHUP", "SIGKILL"]) {
      await enter(program, 3, 12);
      await program.kill(signal);
      cpSync(copy, dataDir, { recursive: true });
      program = await launch().ready();
      assert.deepEqual(
        [await total(program), (await program.get("/api/host")).body.problem],
        [3, null],
        signal,
      );
    }
  },
);
