// Changes that wait in memory while the database can't be written to.
import assert from "node:assert/strict";
import { createRandom } from "../../../game/core/random.ts";
import { Database } from "../../../server/db/database.ts";
import { decode, encode } from "../../../server/db/stored_json.ts";
import { RETRY_INTERVAL } from "../../../server/db/waiting_writes.ts";
import { DataFolder } from "../../../server/host/data_folder.ts";
import { FakeTimers, tempFolder, until } from "../harness.ts";
import { fillDisk } from "./trouble.ts";

function databaseTest(name, body) {
  Deno.test(name, async () => {
    const [path, timers] = [tempFolder(), new FakeTimers()];
    const database = await Database.open(new DataFolder(path), (one) => Promise.resolve(one), [], timers);
    try {
      await body(database, timers);
    } finally {
      database.close();
      Deno.removeSync(path, { recursive: true });
    }
  });
}

const change = (name, value) => ({ key: ["test", name], value: value === null ? null : encode(value) });

async function valuesOf(changes) {
  const values = {};
  for await (const { key, value } of changes) {
    if (key[0] !== "test") continue;
    if (value) values[key[1]] = decode(value);
    else delete values[key[1]];
  }
  return values;
}

databaseTest(
  "whatever fails, reads and snapshots have the newest, and so has the disk later",
  async (database) => {
    const [random, expected] = [createRandom(1), {}];
    let free = null;
    for (let step = 0; step < 300; step++) {
      if (random() < 0.15) free = free ? free() : fillDisk(database);
      const names = ["a", "b", "c", "d"].filter(() => random() < 0.4);
      const value = random() < 0.25 ? null : step;
      const changes = names.map((name) => change(name, value));
      const waits = random() < 0.7;
      if (waits) database.writeOrWait(changes);
      if (waits || await database.write(changes)) {
        for (const name of names) value === null ? delete expected[name] : expected[name] = value;
      }
      const read = await database.read(["test", "a"]);
      assert.equal(read ? decode(read) : undefined, expected.a, `step ${step}`);
      if (step % 5 === 0) assert.deepEqual(await valuesOf(database.snapshot()), expected, `step ${step}`);
    }
    free?.();
    await database.flush();
    assert.deepEqual(await valuesOf(database.scan(["test"])), expected);
  },
);

databaseTest(
  "a change that waits is retried, holds up no other, and shows in the health",
  async (database, timers) => {
    const freeAll = fillDisk(database, 100);
    const freeSome = fillDisk(database);
    assert.equal(await database.writeOrWait([change("large", "x".repeat(200))]), false);
    assert.equal(await database.writeOrWait([change("small", 1)]), false);
    assert.equal(await database.isEmpty(), false);
    const retryUntil = (condition) =>
      until(() => {
        timers.advance(RETRY_INTERVAL);
        return condition();
      });

    freeSome();
    await retryUntil(() => !database.isWaiting(["test", "small"]));
    assert.ok(await database.write([change("other", 2)]));
    assert.equal(database.health.problem, "unwritable");

    freeAll();
    await retryUntil(() => database.health.isKeeping);
    assert.deepEqual(Object.keys(await valuesOf(database.scan(["test"]))), ["large", "other", "small"]);
  },
);
