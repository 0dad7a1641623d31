// A data folder with players, decks, series and a brawl, made by tests/fixtures/make_additions.ts, still opens whole.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { judgeArcade } from "../../../game/arcade/judge.ts";
import { listBackups } from "../../../server/db/backup_list.ts";
import sample from "../../fixtures/data-additions-v1.json" with { type: "json" };
import { newSecret, serverTest, until } from "../harness.ts";

const FOLDER = join(import.meta.dirname, "..", "..", "fixtures", "data-additions-v1");
const as = (token) => ({ authorization: `Bearer ${token}` });

/** Today's value without the fields that have been added since the sample was made. */
function cutTo(known, today) {
  if (Array.isArray(known) && Array.isArray(today)) return today.map((each, i) => cutTo(known[i], each));
  if (known?.constructor !== Object || today?.constructor !== Object) return today;
  return Object.fromEntries(Object.keys(known).map((key) => [key, cutTo(known[key], today[key])]));
}

function assertHolds(today, known) {
  assert.deepEqual(cutTo(known, today), known);
}

async function expectWhole(server) {
  assert.equal((await server.get("/api/host")).body.problem, null);
  for (const { id, state } of sample.rooms) assertHolds(server.roomState(id), state);
  for (const [path, known] of Object.entries(sample.answers)) {
    assertHolds((await server.get(`/api/${path}`, { ...server.asHost, ...as(sample.token) })).body, known);
  }

  const { record, replay, arcade } = Object.values(sample.answers).find(({ arcade }) => arcade);
  const judging = judgeArcade(record.name, { replay, arcade });
  let next = judging.next();
  while (!next.done) next = judging.next();
  assertHolds(record, next.value);

  const choose = async (id, body) =>
    (await server.post(`/api/players/${id}/devices`, body, as(newSecret()))).body.refused;
  assert.equal(await choose(sample.deleted, {}), "player-deleted");
  assert.equal(await choose(sample.player, { pin: "4321" }), "wrong-pin");
  assert.equal(await choose(sample.player, { pin: "1234" }), undefined);
  const { copies } = (await server.post("/api/player/values", { values: [] }, as(sample.token))).body;
  assert.deepEqual(copies.map(({ text }) => text), sample.values.map(({ text }) => text));
  const { decks } = (await server.get("/api/decks", as(sample.token))).body;
  assert.deepEqual(decks.filter(({ origin }) => origin === "own").map(({ id }) => id), [sample.deck]);
}

async function takeSeats(server, { id: room, seats }) {
  const players = [];
  for (const { token } of seats) players.push(await server.join({ room, token }));
  assert.deepEqual(players.map(({ id }) => id), seats.map(({ id }) => id));
  return players;
}

serverTest("the folder gives everything back, and its lesson and its brawl go on", async (server) => {
  await server.halt();
  Deno.removeSync(server.dataDir, { recursive: true });
  cpSync(FOLDER, server.dataDir, { recursive: true });
  await server.start();
  await expectWhole(server);

  const [lesson, _party, brawl] = sample.rooms;
  const [brawler] = await takeSeats(server, brawl);
  assert.deepEqual((await brawler.playOut()).winners, [brawler.id]);
  const [teacher, ...pupils] = await takeSeats(server, lesson);
  assert.equal(await teacher.do({ do: "resume" }), null);
  await until(() => pupils.every(({ room }) => !room.series.paused));
  await Promise.all(pupils.map((pupil) => pupil.playOut()));
  const { rounds } = (await server.get(`/api/series/${teacher.room.series.id}`)).body;
  assert.deepEqual(rounds.map(({ rows }) => rows.filter(({ misses }) => misses === 1).length), [1, 1]);
});

serverTest("its backup gives the same to an empty host", async (server) => {
  const [{ name }] = listBackups({ backups: join(FOLDER, "backups") });
  const { status } = await server.post("/api/host/restore", Deno.readFileSync(join(FOLDER, "backups", name)));
  assert.equal(status, 200);
  await expectWhole(server);
});
