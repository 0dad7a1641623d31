// Series over real sockets: a whole lesson, who may see its results, its photos, and SIGKILL.
import assert from "node:assert/strict";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { createRandom } from "../../../game/core/random.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { classReport } from "../../../game/series/report.ts";
import { playerTable, teamTable } from "../../../game/series/table.ts";
import { encode } from "../../../server/db/stored_json.ts";
import sample from "../../fixtures/series-v1.json" with { type: "json" };
import { call, newSecret, Player, serverTest, until } from "../harness.ts";
import { programTest } from "../program.ts";
import { jpeg } from "../records/runs.ts";

const asGuest = (token) => token ? { authorization: `Bearer ${token}` } : {};

async function openClass(server, series, pupils) {
  const teacher = await server.join({ name: "Teacher", series: { kind: "class", ...series } });
  const names = Array.from({ length: pupils }, (_, seat) => `Pupil ${seat}`);
  assert.equal(await teacher.do({ do: "rules", changes: { roster: names } }), null);
  const players = [];
  for (const name of names) players.push(await server.join({ room: teacher.room.id, name }));
  return [teacher, players];
}

async function startRound(server, teacher) {
  assert.equal(await teacher.do({ do: "next", round: teacher.room.series.round }), null);
  await server.pass(COUNTDOWN);
}

serverTest("sixty pupils in four teams play three rounds, and the report has every miss", async (server) => {
  const cards = ["one", "two", "three", "four"].map((text, i) => ({
    front: { text },
    back: { text: `${i + 1}` },
  }));
  const deck = (await server.post("/api/decks", { name: "Numbers", cards })).body.id;
  const [teacher, pupils] = await openClass(server, { rounds: 3, teams: 4, game: { deck } }, 60);
  const random = createRandom(1);
  for (let round = 0; round < 3; round++) {
    await startRound(server, teacher);
    for (const pupil of pupils.slice(0, 10)) {
      pupil.move(linkPuzzle.bots.detour(pupil.round.position, random)[0]);
    }
    if (round === 1) {
      assert.equal(await teacher.do({ do: "pause" }), null);
      await pupils[59].drop();
      assert.equal(await pupils[59].join(), null);
      assert.equal(await teacher.do({ do: "resume" }), null);
    }
    await server.pass(100);
    for (const team of [2, 0, 3, 1]) {
      await server.pass(1000);
      for (const pupil of pupils.filter(({ member }) => member.team === team)) {
        while (pupil.round.status === "playing") pupil.move();
      }
      await server.pass(100);
    }
    await until(() => pupils.every(({ room }) => room.series.played.length > round), "the standings");
  }

  const { series } = teacher.room;
  assert.equal(series.phase, "champion");
  for (const { room } of pupils) assert.deepEqual(room.series, series);
  // The ten who missed a card come after all the others, and then the teams go by when they finished.
  const rank = (seat) => (seat < 10 ? 4 : 0) + [2, 0, 3, 1].indexOf(pupils[seat].member.team);
  const earned = pupils.map((_, seat) => pupils.filter((_, other) => rank(other) >= rank(seat)).length);
  const average = (team) =>
    earned.reduce((sum, points, seat) => sum + (pupils[seat].member.team === team ? points : 0), 0) / 15;
  assert.deepEqual(
    teamTable(series).map(({ team, points }) => [team, points]),
    [2, 0, 3, 1].map((team) => [team, 3 * Math.round(10 * average(team)) / 10]),
  );
  const record = (await server.get(`/api/series/${series.id}`, asGuest(teacher.hello.token))).body;
  const report = classReport(record);
  assert.deepEqual(
    Object.fromEntries(
      report.pupils.map(({ contestant, cleared, accuracy }) => [contestant.name, [cleared, accuracy]]),
    ),
    Object.fromEntries(pupils.map(({ hello }, seat) => [hello.name, [3, seat < 10 ? 0.8 : 1]])),
  );
  assert.equal(report.cards.reduce((sum, { misses }) => sum + misses, 0), 30);
});

serverTest("results are their owner's and the host's alone, and stay deleted", async (server) => {
  const [teacher, [pupil]] = await openClass(server, { rounds: 2, game: { level: 1 } }, 1);
  const path = `/api/series/${teacher.room.series.id}`;
  const ask = async (method, headers) => (await server.call(method, path, undefined, headers)).status;
  const listed = async (headers) => (await server.get("/api/series", headers)).body.series.length;
  const own = asGuest(teacher.hello.token);
  await startRound(server, teacher);
  await pupil.playOut();
  assert.deepEqual([await ask("GET", own), await ask("DELETE", own)], [200, 409]);
  assert.equal(await teacher.do({ do: "finish" }), null);

  await server.restart();
  for (const other of [asGuest(pupil.hello.token), asGuest()]) {
    assert.deepEqual([await listed(other), await ask("GET", other), await ask("DELETE", other)], [
      0,
      404,
      404,
    ]);
  }
  assert.deepEqual([await listed(own), await listed(server.asHost), await ask("GET", server.asHost)], [
    1,
    1,
    200,
  ]);
  assert.deepEqual([await ask("DELETE", own), await ask("DELETE", own)], [200, 404]);
  await server.restart();
  assert.deepEqual([await listed(server.asHost), await ask("GET", server.asHost)], [0, 404]);
});

serverTest(
  "a deleted player leaves the results, also after a merge and while the room goes on",
  async (server) => {
    const [teacher, pupils] = await openClass(server, { rounds: 3, game: { level: 1 } }, 3);
    const { added } =
      (await server.post("/api/host/players", { names: "Pupil 1\nAbsent\nTwin", group: "3B" })).body;
    const roster = [...pupils.map(({ hello }) => hello.name), "Absent"];
    assert.equal(await teacher.do({ do: "rules", changes: { group: "3B", roster } }), null);
    const own = asGuest(pupils[0].hello.token);
    const { player } = (await call(server.origin, "PUT", "/api/player", { name: "Renamed" }, own)).body;
    await startRound(server, teacher);
    await pupils[0].score();
    assert.equal(await teacher.do({ do: "end-round", match: 1 }), null);
    await server.post(`/api/host/players/${player.id}/merge`, { into: added[2].id });
    for (const { id } of added) {
      assert.equal((await server.call("DELETE", `/api/host/players/${id}`)).status, 200);
    }

    const path = `/api/series/${teacher.room.series.id}`;
    const traces = new RegExp(`Pupil [01]|Absent|${pupils[0].id}|${pupils[1].id}`);
    async function check() {
      const record = (await server.get(path)).body;
      assert.doesNotMatch(JSON.stringify(record), traces);
      assert.deepEqual(classReport(record).pupils.map(({ contestant }) => contestant.name), ["Pupil 2"]);
    }
    await check();
    assert.equal(await teacher.do({ do: "finish" }), null);
    await check();
    await server.restart();
    await check();
  },
);

serverTest("choosing the teacher's name on another device opens no results", async (server) => {
  const [token, other] = [newSecret(), newSecret()];
  const { player } =
    (await call(server.origin, "PUT", "/api/player", { name: "Teacher" }, asGuest(token))).body;
  assert.equal((await server.post(`/api/players/${player.id}/devices`, {}, asGuest(other))).status, 200);
  for (const [maker, stranger] of [[token, other], [other, token]]) {
    const owner = await server.join({ token: maker, series: { kind: "party", game: { level: 1 } } });
    await startRound(server, owner);
    await owner.score();
    assert.equal(await owner.do({ do: "finish" }), null);
    const path = `/api/series/${owner.room.series.id}`;
    assert.equal((await server.get(path, asGuest(maker))).status, 200);
    if (stranger === other) assert.equal((await server.get(path, asGuest(stranger))).status, 404);
  }
});

serverTest("a series of format 1 opens, without its room", async (server) => {
  await server.inner.database.write(sample.stored.map(([key, value]) => ({ key, value: encode(value) })));
  await server.restart();
  const [{ id }] = (await server.get("/api/series", asGuest(sample.token))).body.series;
  const { pupils } = classReport((await server.get(`/api/series/${id}`, asGuest(sample.token))).body);
  assert.deepEqual(pupils.map(({ contestant, points, missed }) => [contestant.name, points, missed]), [[
    "Ann",
    2,
    [],
  ], ["Bo", 1, [0]]]);
});

serverTest("each round keeps its own photo", async (server) => {
  const owner = await server.join({
    series: { kind: "party", rounds: 3, game: { puzzle: "slide" } },
  });
  const path = `/api/rooms/${owner.room.id}/photo`;
  const ids = [];
  for (const round of [0, 1, 2, 0]) {
    const { picture } =
      (await server.post(path, jpeg(500), { authorization: `Bearer ${owner.hello.token}` })).body;
    assert.equal(await owner.do({ do: "plan", round, changes: { picture } }), null);
    ids.push(picture.slice("room:".length));
  }
  const answers = await Promise.all(ids.map((id) => server.get(`${path}?id=${id}`)));
  assert.deepEqual(answers.map(({ status }) => status), [404, 200, 200, 200]);
});

programTest("a series outlasts SIGKILL in a pause and between rounds", async ({ launch }) => {
  let program = await launch().ready();
  const ann = new Player(program.origin, {
    series: { kind: "party", rounds: 2, game: { level: 1 } },
  });
  const bo = new Player(program.origin, { room: ann.hello.room });
  async function killAndRejoin() {
    const { series, match } = structuredClone(ann.room);
    await program.kill();
    await Promise.all([ann.drop(), bo.drop()]);
    program = await launch().ready();
    for (const player of [ann, bo]) {
      player.origin = program.origin;
      assert.equal(await player.join(), null);
    }
    assert.deepEqual([{ ...bo.room.series, nextAt: 0 }, bo.match], [{ ...series, nextAt: 0 }, match]);
  }
  for (const player of [ann, bo]) assert.equal(await player.join(), null);
  assert.equal(await ann.do({ do: "start" }), null);
  await until(() => bo.match && bo.now >= bo.match.startsAt, "the start");
  assert.equal(await bo.do({ do: "play", match: 1, action: bo.plan()[0] }), null);
  assert.equal(await ann.do({ do: "pause" }), null);
  await killAndRejoin();
  assert.equal(await bo.do({ do: "play", match: 1, action: bo.plan()[0] }), "paused");
  assert.equal(await ann.do({ do: "end-round", match: 1 }), null);
  await killAndRejoin();
  const { body } = await program.get(`/api/series/${ann.room.series.id}`);
  assert.deepEqual(playerTable(body.series).map(({ contestant, points }) => [contestant.id, points]), [[
    bo.id,
    2,
  ], [ann.id, 0]]);
  await Promise.all([ann.drop(), bo.drop()]);
});
