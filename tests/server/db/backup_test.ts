// Backing the database up and restoring it, by hand and automatically.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { listBackups, surplusBackups } from "../../../server/db/backup_list.ts";
import { Backups } from "../../../server/db/backups.ts";
import { ByteStore } from "../../../server/db/byte_store.ts";
import { decode, encode } from "../../../server/db/stored_json.ts";
import expected from "../../fixtures/data-v1.json" with { type: "json" };
import { FakeTimers, serverTest, until } from "../harness.ts";
import { programTest } from "../program.ts";
import { jpeg, submission } from "../records/runs.ts";

const HOUR = 3_600_000;
const names = async (server) => (await server.get("/api/tables/link-1")).body.top.map(({ name }) => name);
const enter = (server, name, seed) =>
  server.post("/api/records", submission({ name, seed, pace: 1000 + seed }));
const backUp = async (server) => (await server.get("/api/host/backup")).body;

programTest(
  "a backup from one running host is restored on another, and undone",
  async ({ launch, folder }) => {
    const [first, second] = await Promise.all([
      launch().ready(),
      launch({ dataDir: join(folder, "new") }).ready(),
    ]);
    await enter(first, "安安", 1);
    await enter(second, "Bo", 2);
    const { headers, body } = await first.get("/api/host/backup");
    assert.match(
      headers.get("content-disposition"),
      /^attachment; filename="lianliankan-[\d-]{10}\.backup"$/,
    );

    assert.deepEqual((await second.post("/api/host/restore", body)).body, { restored: true });
    assert.deepEqual(await names(second), ["安安"]);
    assert.equal((await enter(second, "Cy", 3)).body.record.place, 2);
    await second.kill();

    const again = await launch({ dataDir: join(folder, "new") }).ready();
    assert.deepEqual(await names(again), ["安安", "Cy"]);
    const before = (await again.get("/api/host")).body.backups.find(({ beforeRestore }) => beforeRestore);
    assert.equal((await again.post(`/api/host/restore/${before.name}`)).status, 200);
    assert.deepEqual(await names(again), ["Bo"]);
    assert.deepEqual([first.stderr, second.stderr, again.stderr], ["", "", ""]);
  },
);

serverTest("a backup holds keys that no store knows, and players find their room again", async (server) => {
  const unknown = [
    { key: ["later", -1.5, "a\0b"], value: jpeg(700_000) },
    { key: ["later", "牌"], value: jpeg(120_000) },
  ];
  for (const change of unknown) await server.inner.database.write([change]);
  const ann = await server.join();
  const { id } = ann;
  await ann.do({ do: "say", text: "Before" });
  await until(() => ann.connection.all("ack").length > 0 || server.timers.advance(500));
  const backup = await backUp(server);
  await server.inner.database.write([{ key: ["later", "牌"], value: null }, {
    key: ["later", 9],
    value: jpeg(9),
  }]);

  const answers = await Promise.all([1, 2].map(() => server.post("/api/host/restore", backup)));
  assert.deepEqual(answers.map(({ body }) => body.refused).sort(), ["restoring", undefined]);
  const restored = await Array.fromAsync(server.inner.database.scan(["later"]));
  assert.deepEqual(restored, unknown.toReversed());
  assert.equal(await ann.connection.closeReason(), null, "no reason, so that the page reconnects");
  assert.deepEqual([await ann.join(), ann.id, ann.room.chat[0].text], [null, id, "Before"]);
});

serverTest(
  "a snapshot is of one moment, whatever is written while it is read",
  async ({ inner: { database } }) => {
    const filler = Array.from({ length: 600 }, (_, i) => ({ key: ["b", i], value: encode(i) }));
    for (const half of [filler.slice(0, 300), filler.slice(300)]) await database.write(half);
    const setBoth = (n) => database.write(["a", "z"].map((name) => ({ key: [name], value: encode(n) })));
    await setBoth(1);
    async function* interrupted() {
      for await (const change of database.snapshot()) {
        yield change;
        if (change.key[1] !== 10 || !change.value) continue;
        await setBoth(2);
        await database.write([{ key: ["b", 5], value: null }]);
      }
    }
    const copy = await ByteStore.open(":memory:");
    await copy.fill(interrupted());
    assert.deepEqual(await Array.fromAsync(copy.scan([])), await Array.fromAsync(database.scan([])));
    assert.equal(decode(await copy.read(["a"])), 2);
    copy.close();
  },
);

serverTest(
  "a file that is no whole backup is refused with the cause, and changes nothing",
  async (server) => {
    await enter(server, "Ann", 1);
    const ann = await server.join();
    const backup = await backUp(server);
    const text = gunzipSync(backup).toString();
    const lines = text.split("\n");
    const cases = [
      ["not-a-backup", new Uint8Array()],
      ["not-a-backup", jpeg(3_000_000)],
      ["not-a-backup", gzipSync("apple,苹果\n")],
      ["not-a-backup", gzipSync("x".repeat(5_000_000))],
      ["backup-damaged", backup.slice(0, -40)],
      ["backup-damaged", gzipSync(lines.slice(0, -2).join("\n") + "\n")],
      ["backup-damaged", gzipSync(lines.toSpliced(2, 1).join("\n"))],
      ["backup-damaged", gzipSync(lines.with(2, "[[],5]").join("\n"))],
      ["backup-newer", gzipSync(text.replace('"v":2', '"v":99'))],
      ["backup-newer", gzipSync(text.replace('"format":1', '"format":99'))],
    ];
    for (const [index, [reason, bytes]] of cases.entries()) {
      assert.equal((await server.post("/api/host/restore", bytes)).body.refused, reason, `case ${index}`);
    }
    assert.equal((await server.post("/api/host/restore/..%2Fhost.json")).body.refused, "not-found");
    assert.deepEqual([await names(server), ann.connection.isOpen], [["Ann"], true]);
    assert.ok(!existsSync(server.folder.upload) && !existsSync(`${server.folder.database}.new`));
  },
);

serverTest("a backup of format 1 is restored whole", async (server) => {
  const sample = Deno.readFileSync(join(import.meta.dirname, "..", "..", "fixtures", "backup-v1.backup"));
  assert.equal((await server.post("/api/host/restore", sample)).status, 200);
  for (const record of expected.records) {
    assert.deepEqual((await server.get(`/api/tables/${record.table}`)).body.top, [record]);
  }
  assert.deepEqual((await server.get(`/api/rooms/${expected.host.room}/photo`)).body, jpeg(500));
});

serverTest("backups are made at quitting, at starting and hourly, but only of changes", async (server) => {
  const count = () => listBackups(server.folder).length;
  await server.restart();
  assert.equal(count(), 0, "nothing to back up");
  await enter(server, "Ann", 1);
  await server.restart();
  await server.restart();
  assert.equal(count(), 1);

  Deno.removeSync(server.folder.backups, { recursive: true });
  const timers = new FakeTimers();
  const backups = new Backups(server.folder, server.inner.database, timers);
  await until(() => count() === 1, "the backup at the start");
  timers.advance(HOUR);
  await enter(server, "Bo", 2);
  assert.equal(count(), 1);
  timers.advance(HOUR);
  await until(() => count() === 2, "the hourly backup");
  await backups.stop();
  assert.deepEqual([count(), timers.pending], [2, 0]);
});

Deno.test("the newest backups stay, and the last of each of the latest days", () => {
  const at = (day, hour, beforeRestore = false) => ({
    name: `${day}/${hour}`,
    date: new Date(2026, 0, day, hour).getTime(),
    beforeRestore,
  });
  const all = [
    at(9, 5),
    at(9, 4),
    at(9, 3),
    at(9, 2),
    at(9, 1, true),
    at(8, 2),
    at(8, 1),
    at(5, 1),
    at(2, 1),
    at(1, 1),
  ];
  assert.deepEqual(surplusBackups(all).map(({ name }) => name), ["9/2", "8/1", "1/1"]);
});
