// A storage that is damaged, full or a newer version's keeps no game from its record.
import assert from "node:assert/strict";
import { serverTest } from "../../server/harness.ts";
import { openTab } from "./tab.ts";

import SAMPLE from "../../fixtures/browser-v1.json" with { type: "json" };

const KEYS = Object.keys(SAMPLE.localStorage);

const everyKey = (text, keys = KEYS) => new Map(keys.map((key) => [key, text]));

/** Goes through a game that is left and continued, to its record. */
async function playThrough(server, items) {
  const tab = await openTab(server, items);
  const left = tab.open("#/link?level=1", { by: "tap" });
  tab.play(left, { moves: 1 });
  left.dispose();
  const run = tab.open("#/link?level=1", { by: "return" });
  assert.equal(run.game.round.position.left, 22);
  tab.play(run);
  assert.equal((await tab.enter(run)).record.place, 1);
  await tab.syncPlayers();
}

serverTest("damaged values are set aside", async (server) => {
  const damaged = everyKey(`{"v":1,"data":[{"cut`).set(
    "lianliankan.progress",
    `{"v":1,"data":{"stars":"all"}}`,
  );
  const items = new Map(damaged);
  await playThrough(server, items);
  for (const [key, text] of damaged) assert.equal(items.get(`${key}.damaged`), text, key);
  assert.equal(JSON.parse(items.get("lianliankan.progress")).data.records.length, 1);
});

serverTest("a newer version's values are left untouched", async (server) => {
  const later = ["players", "synced", "ended-saves", "history"].map((name) => `lianliankan.${name}`);
  const newer = everyKey(`{"v":2,"data":"from the future"}`, [...KEYS, ...later]);
  const items = new Map(newer);
  await playThrough(server, items);
  assert.deepEqual(items, newer);
});

serverTest("a full storage stops nothing", async (server) => {
  const refused = [];
  const full = Object.assign(new Map(), {
    set(key) {
      refused.push(key);
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    },
  });
  await playThrough(server, full);
  assert.ok(refused.includes("lianliankan.progress"));
});
