// Leaderboards: what is accepted, how it ranks, and that it lasts.
import assert from "node:assert/strict";
import { dayOf } from "../../../game/core/day.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { serverTest } from "../harness.ts";
import { pauses, submission } from "./runs.ts";

const SLIDE = { puzzle: "slide", size: 3 };

async function add(server, options) {
  const { status, body } = await server.post("/api/records", submission(options));
  assert.equal(status, 201, body.message);
  return body.record;
}

async function table(server, name, query = "") {
  return (await server.get(`/api/tables/${name}${query}`)).body;
}

serverTest("a table is fastest first, equals share a place, and it survives a restart", async (server) => {
  const places = [];
  for (const [seed, pace] of [900, 500, 700, 500].entries()) {
    places.push((await add(server, { seed, pace, name: `P${seed}` })).place);
  }
  assert.deepEqual(places, [1, 1, 2, 1]);
  await add(server, { setup: levelSetup(2) });
  const before = await table(server, "link-1");
  assert.deepEqual(before.top.map(({ name, place }) => `${place} ${name}`), ["1 P1", "1 P3", "3 P2", "4 P0"]);
  await server.restart();
  assert.deepEqual(await table(server, "link-1"), before);
  assert.equal((await add(server, { seed: 9, pace: 600 })).place, 3);
});

serverTest("at equal times the sliding puzzle ranks by fewer steps", async (server) => {
  for (let seed = 0; seed < 6; seed++) {
    const run = submission({ seed, setup: SLIDE });
    run.replay.log.at(-1).at = 500_000;
    await server.post("/api/records", run);
  }
  const steps = (await table(server, "slide-3")).top.map(({ score }) => score);
  assert.ok(steps.length === 6 && new Set(steps).size > 1);
  assert.deepEqual(steps, steps.toSorted((a, b) => a - b));
});

serverTest("a player far down the table still sees their own place", async (server) => {
  const records = [];
  for (let seed = 0; seed < 55; seed++) records.push(await add(server, { seed, pace: 500 + seed }));
  const other = await add(server, { setup: SLIDE });
  const { total, top, own } = await table(server, "link-1", `?own=${records[53].id}&own=${other.id}&own=x`);
  assert.deepEqual([total, top.length, own], [55, 50, [records[53]]]);
  assert.equal(own[0].place, 54);
});

serverTest("time and score come from the log, whatever the client claims", async (server) => {
  const run = submission({ opening: [{ do: "time" }] });
  const { record } = (await server.post("/api/records", { ...run, time: 1, score: 99_999 })).body;
  assert.equal(record.time, run.replay.log.at(-1).at);
  assert.ok(record.score < 9999);
});

serverTest("each kind of bad run is refused with its reason", async (server) => {
  const withLog = (change) => {
    const run = submission();
    return { ...run, replay: { ...run.replay, log: change(run.replay.log) } };
  };
  const cases = [
    ["illegal", withLog((log) => [log[0], ...log])],
    ["unfinished", withLog((log) => log.slice(0, -1))],
    ["too-fast", submission({ pace: 10 })],
    ["too-long", withLog(() => pauses(LIMITS.replayCommands + 1).map((command) => ({ at: 0, command })))],
    ["unranked", submission({ setup: { ...levelSetup(1), gravity: "down" } })],
    ["unranked", submission({ setup: SLIDE, opening: [{ do: "hint" }] })],
    ["day-ahead", submission({ day: "2999-01-01" })],
    ["unranked", { ...submission(), day: "2020-01-01" }],
    ["empty-text", submission({ name: " \u200b " })],
    ["name-too-long", submission({ name: "名".repeat(LIMITS.nameLength + 1) })],
    ["bad-request", submission({ device: "mine" })],
  ];
  for (const [reason, run] of cases) {
    const { status, body } = await server.post("/api/records", run);
    assert.deepEqual([status, body.refused], [reason === "bad-request" ? 400 : 422, reason]);
    assert.match(body.message, /\.$/);
  }
  assert.deepEqual(await table(server, "link-1"), { total: 0, top: [], own: [] });
});

serverTest("a run sent ten times at once is one record, and its deal can't rank again", async (server) => {
  const run = submission();
  const answers = await Promise.all(Array.from({ length: 10 }, () => server.post("/api/records", run)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [201, ...Array(9).fill(409)]);
  assert.equal(new Set(answers.map(({ body }) => body.record.id)).size, 1);
  await server.restart();
  assert.equal((await server.post("/api/records", submission({ pace: 500 }))).body.refused, "repeated");
  assert.equal((await table(server, "link-1")).total, 1);
});

serverTest("a daily board ranks each device's first try", async (server) => {
  const day = (await server.get("/api/info")).body.today;
  assert.equal(day, dayOf(new Date()));
  const first = submission({ day });
  const send = async (run) => (await server.post("/api/records", run)).status;
  assert.equal(await send(first), 201);
  assert.equal(await send(submission({ day, pace: 500, device: first.device })), 409);
  assert.equal(await send(submission({ day })), 409, "the same log from another device");
  assert.equal(await send(submission({ day, pace: 800 })), 201);
  assert.equal(await send(submission({ day: "2020-02-29", device: first.device })), 201);
  assert.equal((await table(server, `daily-${day}`)).total, 2);
});

serverTest("names in any script survive whole", async (server) => {
  const names = ["小明 同学", "محمد", "Zoë O'Neil", "👨‍👩‍👧‍👦".repeat(LIMITS.nameLength), '<b>"a/b\\"', "नमस्ते"];
  for (const [seed, name] of names.entries()) await add(server, { seed, name, pace: 500 + seed });
  await server.restart();
  assert.deepEqual((await table(server, "link-1")).top.map(({ name }) => name), names);
});

serverTest("the longest replay comes back whole, with its picture", async (server) => {
  const opening = pauses(LIMITS.replayCommands - 200);
  const run = submission({ setup: SLIDE, opening, pace: 10, picture: "host:猫.JPG" });
  assert.ok(JSON.stringify(run).length > 64 * 1024);
  const { record } = (await server.post("/api/records", run)).body;
  await server.restart();
  const { body } = await server.get(`/api/records/${record.id}`);
  assert.deepEqual(body, { record, replay: run.replay, picture: run.picture });
});

serverTest("a removed record stays removed, and those below move up", async (server) => {
  const { id } = await add(server, { seed: 1, pace: 500 });
  await add(server, { seed: 2, name: "Bo" });
  const remove = async () => (await server.call("DELETE", `/api/records/${id}`)).status;
  assert.deepEqual([await remove(), await remove()], [200, 404]);
  for (let run = 0; run < 2; run++) {
    const { total, top } = await table(server, "link-1");
    assert.deepEqual([total, top.map(({ name, place }) => [name, place])], [1, [["Bo", 1]]]);
    assert.equal((await server.get(`/api/records/${id}`)).status, 404);
    assert.equal((await server.post("/api/records", submission({ seed: 1 }))).body.refused, "repeated");
    await server.restart();
  }
});
