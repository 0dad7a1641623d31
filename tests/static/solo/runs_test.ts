// What a solo game keeps and earns: its save, its best, its stars, its daily try and its record on a real host.
import assert from "node:assert/strict";
import { dayOf } from "../../../game/core/day.ts";
import { serverTest, until } from "../../server/harness.ts";
import { submission } from "../../server/records/runs.ts";
import { make } from "../players/device.ts";
import { en as t } from "../wording.ts";
import { openTab } from "./tab.ts";

const LEVEL = "#/link?level=1";

const totalOn = async (server) => (await server.get("/api/tables/link-1")).body.total;

function win(tab, hash = LEVEL, options) {
  const run = tab.open(hash);
  tab.play(run, options);
  assert.equal(run.game.round.status, "won");
  return run;
}

serverTest("quick pairs build a combo, and a slow one starts again", async (server) => {
  const tab = await openTab(server);
  const run = tab.open(LEVEL);
  const scores = [0, 2900, 2900, 3100].map((pace) => {
    tab.play(run, { moves: 1, pace });
    return run.game.round.position.score;
  });
  assert.deepEqual(scores, [10, 25, 45, 55]);
});

serverTest("the link of a game whose tab was closed brings it back paused, with its time", async (server) => {
  const closed = await openTab(server);
  const before = closed.open(LEVEL);
  closed.play(before, { moves: 1 });
  closed.timers.advance(10_000);
  before.game.pause();
  const { game } = (await openTab(server, closed.items)).open(LEVEL, { seed: 2 });
  assert.deepEqual([game.round.status, game.time()], ["paused", 11_000]);
  assert.deepEqual(game.round.position, before.game.round.position);
});

serverTest("a guest's win that is reloaded and then left is entered once", async (server) => {
  const before = await openTab(server);
  win(before);
  const tab = await openTab(server, before.items);
  const run = tab.open(LEVEL, { by: "return" });
  run.dispose();
  await tab.syncPlayers();
  assert.equal(tab.describeDelivery(await until(() => run.delivery.value)), t.placed(1));
  assert.equal((await server.get("/api/tables/link-1")).body.top[0].player, tab.me().id);
  assert.equal(JSON.parse(tab.items.get("lianliankan.history")).data.recent.length, 1);
});

serverTest("a seed from a link is not ranked, and keeps a personal best", async (server) => {
  const tab = await openTab(server);
  const run = win(tab, `${LEVEL}&seed=7`);
  assert.deepEqual([tab.unrankedNote(run), run.awaitsPlayer], [t.unranked.again, false]);
  assert.deepEqual(Object.values(tab.progress.value.bests).map(({ time }) => time), [12_000]);
});

serverTest("a picture that took a hint is no personal best", async (server) => {
  const tab = await openTab(server);
  const run = tab.open("#/slide?size=3");
  assert.equal(run.game.send({ do: "hint" }), null);
  tab.play(run);
  assert.deepEqual([run.game.round.status, tab.unrankedNote(run)], ["won", t.unranked.hinted]);
  assert.equal(tab.items.get("lianliankan.progress"), undefined);
});

serverTest("a slower run of a round takes no star away", async (server) => {
  const tab = await openTab(server);
  const run = tab.open("#/campaign/1");
  tab.timers.advance(300_000);
  tab.play(run, { pace: 0 });
  assert.deepEqual(tab.progress.value.stars, [1]);
  run.dispose();
  for (const wait of [0, 300_000]) {
    const again = tab.open("#/campaign/1", { seed: 2 + wait });
    tab.timers.advance(wait);
    tab.play(again, { pace: 0 });
    assert.deepEqual([again.game.round.status, tab.progress.value.stars], ["won", [3]]);
    again.dispose();
  }
});

serverTest(
  "of two tabs that show the daily board, only the one that moves first is ranked",
  async (server) => {
    const day = dayOf(new Date());
    const first = await openTab(server);
    const second = await openTab(server, first.items);
    const [looked, moved] = [first, second].map((tab) => tab.open(`#/daily/${day}`));
    second.play(moved, { moves: 1 });
    first.catchUp();
    assert.deepEqual([first.unrankedNote(looked), second.unrankedNote(moved)], [t.unranked.spent, null]);
    second.catchUp();
    assert.deepEqual(second.saves.value.map(({ attempt }) => attempt), ["first"]);
    assert.equal(second.dailyTries.value[day].endedAt, undefined);
    moved.demo.start();
    assert.ok(second.dailyTries.value[day].endedAt, "the demo ends the try");
  },
);

serverTest("a record whose request fails is sent again by itself", async (server) => {
  const tab = await openTab(server);
  await make(tab, "Ann");
  tab.link.isOnline = false;
  const run = win(tab);
  assert.ok(tab.describeDelivery(await until(() => run.delivery.value)).endsWith(t.sentLater));
  tab.link.isOnline = true;
  tab.timers.advance(2000);
  await until(() => tab.describeDelivery(run.delivery.value) === t.placed(1));
});

serverTest("a guest's record waits for the host, and is then sent once", async (server) => {
  const tab = await openTab(server);
  const run = win(tab);
  await server.halt();
  run.enter(tab.me());
  await tab.syncPlayers();
  tab.timers.advance(2000);
  assert.ok(tab.describeDelivery(run.delivery.value).endsWith(t.sentLater));
  await server.start();
  tab.timers.advance(10_000);
  await until(() => tab.describeDelivery(run.delivery.value) === t.placed(1));

  const reloaded = await openTab(server, tab.items);
  await reloaded.syncPlayers();
  await reloaded.sendWaitingRecords();
  assert.equal(
    [...tab.link.paths, ...reloaded.link.paths].filter((path) => path === "/api/records").length,
    1,
  );
  assert.deepEqual([reloaded.waitingRecords.value, reloaded.progress.value.records.length], [[], 1]);
});

serverTest("a win that the host refuses as a repeat is given no place", async (server) => {
  await server.post("/api/records", submission({ seed: 1 }));
  const tab = await openTab(server);
  const delivery = await tab.enter(win(tab, LEVEL, { pace: 2000 }));
  assert.deepEqual([tab.describeDelivery(delivery), tab.progress.value.records], [t.refusals.repeated, []]);
});

serverTest("a record whose answer was lost is not entered twice, and is the player's own", async (server) => {
  const run = submission();
  const { record } = (await server.post("/api/records", run)).body;
  const items = new Map([["lianliankan.waiting-records", JSON.stringify({ v: 1, data: [run] })]]);
  const tab = await openTab(server, items);
  await tab.syncPlayers();
  await until(() => tab.waitingRecords.value.length === 0);
  assert.deepEqual([await totalOn(server), tab.progress.value.records.map(({ id }) => id)], [1, [record.id]]);
});
