// A data folder that is deleted, or whose database another program holds.
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { until } from "../harness.ts";
import { programTest } from "../program.ts";
import { submission } from "../records/runs.ts";

const enter = async (program, seed) =>
  (await program.post("/api/records", submission({ seed }))).body.refused;
const total = async (program) => (await program.get("/api/tables/link-1")).body.total;
const cause = async (program) => (await program.get("/api/host")).body.cause;

function lock(dataDir) {
  const other = new DatabaseSync(join(dataDir, "lianliankan.db"));
  other.exec("begin exclusive");
  return other;
}

programTest(
  "with its folder deleted it refuses records, and a backup saves what it had",
  async ({ launch, dataDir }) => {
    const program = await launch().ready();
    await enter(program, 1);
    Deno.renameSync(dataDir, `${dataDir} moved`);
    assert.deepEqual([await cause(program), await enter(program, 2)], ["missing", "not-kept"]);
    Deno.renameSync(`${dataDir} moved`, dataDir);
    assert.deepEqual([await enter(program, 2), (await program.get("/api/info")).body.keeping], [
      undefined,
      true,
    ]);

    Deno.removeSync(dataDir, { recursive: true });
    assert.deepEqual([await enter(program, 3), (await program.get("/api/info")).body.keeping], [
      "not-kept",
      false,
    ]);
    const backup = (await program.get("/api/host/backup")).body;
    assert.equal((await program.post("/api/host/restore", backup)).status, 200);
    assert.deepEqual([await cause(program), await enter(program, 3)], [null, undefined]);
    await program.kill();
    assert.equal(await total(await launch().ready()), 3);
  },
);

programTest(
  "a database that is locked at the start is named, shown and left alone",
  async ({ launch, dataDir }) => {
    const first = await launch().ready();
    await enter(first, 1);
    await first.kill("SIGTERM");
    const other = lock(dataDir);
    try {
      const program = await launch().ready();
      assert.match(program.stdout, /Another program has locked the database/);
      assert.deepEqual([await cause(program), await total(program), await enter(program, 2)], [
        "locked",
        1,
        "not-kept",
      ]);
      assert.equal(await program.kill("SIGTERM"), 0);
    } finally {
      other.close();
    }
    assert.equal(await enter(await launch().ready(), 2), undefined);
  },
);

programTest(
  "a lock while it runs gets a refusal, and writing resumes after it",
  async ({ launch, dataDir }) => {
    const program = await launch().ready();
    const other = lock(dataDir);
    try {
      assert.deepEqual([await enter(program, 1), await cause(program)], ["not-kept", "locked"]);
    } finally {
      other.close();
    }
    await until(async () => await cause(program) === null);
    assert.equal(await enter(program, 2), undefined);
  },
);

async function assertFinds(launch, running) {
  const second = launch();
  assert.equal(await second.exit(), 0);
  assert.ok(second.stdout.includes(`${running.origin}/#/host?key=${running.hostKey}`), second.stdout);
}

programTest(
  "a second launch finds the first, whatever has happened to its folder",
  async ({ launch, dataDir }) => {
    const program = await launch().ready();
    Deno.removeSync(join(dataDir, "lianliankan.lock"));
    await assertFinds(launch, program);

    Deno.renameSync(dataDir, `${dataDir} moved`);
    assert.equal((await program.post("/api/host/restore", "no backup")).body.refused, "not-a-backup");
    Deno.removeSync(dataDir, { recursive: true });
    Deno.renameSync(`${dataDir} moved`, dataDir);
    await assertFinds(launch, program);

    Deno.removeSync(dataDir, { recursive: true });
    const backup = (await program.get("/api/host/backup")).body;
    assert.equal((await program.post("/api/host/restore", backup)).status, 200);
    await assertFinds(launch, program);
  },
);

programTest("a copy whose folder another has taken over leaves it alone", async ({ launch, dataDir }) => {
  const first = await launch().ready();
  await enter(first, 1);
  Deno.removeSync(dataDir, { recursive: true });
  const second = await launch().ready();
  for (const seed of [2, 3]) await enter(second, seed);
  const backup = (await first.get("/api/host/backup")).body;
  assert.equal((await first.post("/api/host/restore", backup)).body.refused, "folder-taken");
  await first.kill("SIGTERM");
  assert.match(first.stdout, /backup failed/);
  await assertFinds(launch, second);
  await second.kill();
  assert.equal(await total(await launch().ready()), 2);
});

programTest("quitting after the folder was deleted leaves a backup", async ({ launch, dataDir }) => {
  const first = await launch().ready();
  await enter(first, 1);
  Deno.removeSync(dataDir, { recursive: true });
  await first.kill("SIGINT");
  assert.match(first.stdout, /in a new backup/);
  const second = await launch().ready();
  await second.post(`/api/host/restore/${(await second.get("/api/host")).body.backups[0].name}`);
  assert.equal(await total(second), 1);
});
