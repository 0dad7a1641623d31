// Backups under a wrong clock, backups that fail or take long, and what the host sees of them and of a restore.
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { listBackups } from "../../../server/db/backup_list.ts";
import { FakeTimers, serverTest, startTestServer, until } from "../harness.ts";
import { deno1Test } from "../program.ts";
import { jpeg, submission } from "../records/runs.ts";
import { holdSnapshots } from "./trouble.ts";

const DAY = 86_400_000;
const PAGE_BYTES = 4096;
const status = async (server) => (await server.get("/api/host")).body;
const total = async (server) => (await server.get("/api/tables/link-1")).body.total;

/** Unlike a `serverTest`, it may log errors. */
function troubleTest(name, body) {
  Deno.test(name, async () => {
    const server = await startTestServer({ timers: new FakeTimers() });
    await body(server).finally(() => server.stop());
  });
}

troubleTest("whatever the clock does, the last backup made is the newest, and is kept", async (server) => {
  const { now } = Date;
  const days = [0, 0, 0, 400, 401, 402, 403, 0, -1, -1];
  try {
    for (const [seed, day] of days.entries()) {
      Date.now = () => now() + day * DAY;
      await server.post("/api/records", submission({ seed }));
      await server.inner.backups.saveIfChanged();
      const [newest] = listBackups(server.folder);
      assert.deepEqual([parseInt(newest.name), Math.round((newest.date - now()) / DAY) + 0], [seed + 1, day]);
    }
  } finally {
    Date.now = now;
  }
  await server.halt();
  Deno.truncateSync(server.folder.database, 0);
  await server.start();
  assert.equal(await total(server), days.length);
});

troubleTest("a backup that fails shows until one succeeds, also after a restart", async (server) => {
  Deno.writeTextFileSync(server.folder.backups, "in the way");
  await server.post("/api/records", submission());
  await server.restart();
  assert.equal((await status(server)).backupFailure.cause, "other");
  await server.inner.backups.saveIfChanged();
  Deno.removeSync(server.folder.backups);
  assert.equal((await server.post("/api/host/backup")).status, 200);
  assert.equal((await status(server)).backupFailure, null);
  assert.equal(listBackups(server.folder).length, 1);

  Deno.writeTextFileSync(server.folder.sharedPictures, "in the way");
  Deno.writeFileSync(join(server.folder.pictures, "a.jpg"), jpeg(99));
  await server.inner.backups.saveIfChanged();
  const { backupFailure, backups } = await status(server);
  assert.deepEqual([backupFailure.cause, backups.length], ["pictures", 2]);
});

serverTest(
  "quitting waits for its backup, and only the host's page is answered meanwhile",
  async (server) => {
    await server.post("/api/records", submission());
    const release = holdSnapshots(server.inner.database);
    const halting = server.halt();
    await until(async () => (await status(server)).backingUp);
    server.timers.advance(60_000);
    assert.deepEqual([(await status(server)).isQuitting, (await server.get("/api/health")).body.quitting], [
      true,
      true,
    ]);
    assert.equal((await server.post("/api/records", submission({ seed: 2 }))).status, 503);
    release();
    await halting;
    assert.equal(listBackups(server.folder).length, 1);

    server.folder.remember({ backupBegun: true });
    await server.start();
    await until(() => listBackups(server.folder).length === 2, "the backup that was cut short");
  },
);

serverTest("each step of a restore can be seen from another tab", async (server) => {
  await server.post("/api/records", submission());
  const backup = (await server.get("/api/host/backup")).body;
  const state = async () => (await status(server)).restore;
  const release = holdSnapshots(server.inner.database);
  const { readable, writable } = new TransformStream();
  const upload = writable.getWriter();
  const restoring = server.inner.restore({ upload: readable, size: backup.length });
  await upload.write(backup.slice(0, 100));
  await until(async () => (await state()).done > 0);
  assert.deepEqual(await state(), { step: "upload", done: 100 / backup.length });
  await upload.write(backup.slice(100));
  await upload.close();
  await until(async () => (await state()).step === "keeping");
  assert.equal((await server.get("/")).status, 200);
  release();
  assert.equal(await restoring, null);
  assert.deepEqual(await state(), { step: "over", refused: null, missingPictures: 0 });
});

deno1Test(
  "on Deno 1, damage that fails a backup is shown, and a restore ends it",
  async ({ launchOnDeno1, dataDir }) => {
    const server = await startTestServer({ dataDir });
    await server.inner.database.write(
      Array.from({ length: 200 }, (_, i) => ({ key: ["k", i], value: jpeg(300, i) })),
    );
    await server.post("/api/records", submission());
    await server.stop();
    const sqlite = new DatabaseSync(server.folder.database);
    const leaves = sqlite.prepare(
      "select pageno from dbstat where name = 'kv' and pagetype = 'leaf' order by path",
    ).all();
    sqlite.close();
    const at = (leaves[Math.floor(leaves.length / 2)].pageno - 1) * PAGE_BYTES;
    Deno.writeFileSync(
      server.folder.database,
      Deno.readFileSync(server.folder.database).fill(0xab, at, at + PAGE_BYTES),
    );

    const program = await launchOnDeno1().ready();
    await program.get("/api/host/backup").catch(() => {});
    const { backupFailure, backups } = await status(program);
    assert.equal(backupFailure.cause, "damaged");
    assert.equal((await program.post(`/api/host/restore/${backups[0].name}`)).status, 200);
    await until(async () => !(await status(program)).backupFailure);
    assert.equal(await total(program), 1);
  },
);
