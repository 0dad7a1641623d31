// The check that runs before KV opens a database: it passes every sound file and finds damage on any page.
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { join } from "node:path";
import { createRandom } from "../../../game/core/random.ts";
import { findDamage } from "../../../server/db/sqlite_check.ts";
import { tempFolder } from "../harness.ts";

const PAGE_BYTES = 4096;

function databaseTest(name, body) {
  Deno.test(name, async () => {
    const folder = tempFolder();
    try {
      await body(join(folder, "live.db"), join(folder, "copy.db"));
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

/** Sets and deletes keys and values of all sizes, calling `look` in between. */
async function churn(path, writes, look = () => {}) {
  const random = createRandom(1);
  const kv = await Deno.openKv(path);
  for (let i = 0; i < writes; i++) {
    const number = Math.floor(random() * writes / 3);
    const key = ["k".repeat(number % 10 === 0 ? 1500 : 5), number];
    if (random() < 0.3) await kv.delete(key);
    else await kv.set(key, new Uint8Array(Math.floor(30_000 ** random())).fill(i));
    look(i);
  }
  kv.close();
}

databaseTest(
  "whatever a crash leaves is sound: a log, a torn log, or half a checkpoint",
  async (live, copy) => {
    assert.equal(findDamage(live), null);
    await churn(live, 900, (i) => {
      if (i % 60 !== 0) return;
      const [file, log] = [Deno.readFileSync(live), Deno.readFileSync(`${live}-wal`)];
      Deno.writeFileSync(copy, file);
      Deno.writeFileSync(`${copy}-wal`, log);
      assert.equal(findDamage(copy), null, `after ${i} writes`);
      if (i > 200) return;
      // So far nothing has been copied from the log to the file, so any start of the log is a state it was in.
      Deno.writeFileSync(`${copy}-wal`, log.subarray(0, log.length - 5000));
      assert.equal(findDamage(copy), null, `torn after ${i} writes`);
      Deno.writeFileSync(`${copy}-wal`, log);
      Deno.truncateSync(copy, 3 * PAGE_BYTES + 100);
      assert.equal(findDamage(copy), null, `in a checkpoint after ${i} writes`);
    });
    assert.equal(findDamage(live), null);
  },
);

databaseTest("a scribbled page of a tree is found, and the check changes no byte", async (live, copy) => {
  await churn(live, 100);
  const sound = Deno.readFileSync(live);
  const database = new DatabaseSync(live);
  const pages = database.prepare("select pageno from dbstat where pagetype != 'overflow'").all();
  database.close();
  assert.ok(pages.length > 10);
  for (const { pageno } of pages) {
    for (const byte of [0, 0xab]) {
      const damaged = sound.slice().fill(byte, (pageno - 1) * PAGE_BYTES, pageno * PAGE_BYTES);
      Deno.writeFileSync(copy, damaged);
      assert.notEqual(findDamage(copy), null, `page ${pageno}`);
      assert.deepEqual(Deno.readFileSync(copy), damaged);
    }
  }
});

databaseTest("a file that is cut short anywhere is damaged", async (live, copy) => {
  await churn(live, 30);
  const sound = Deno.readFileSync(live);
  for (
    const length of [1, 99, 100, PAGE_BYTES, 5 * PAGE_BYTES + 1, sound.length - PAGE_BYTES, sound.length - 1]
  ) {
    Deno.writeFileSync(copy, sound.subarray(0, length));
    assert.notEqual(findDamage(copy), null, `${length} bytes`);
  }
});
