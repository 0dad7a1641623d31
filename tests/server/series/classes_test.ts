// A class's room and the host's players: who may tie the two, what the room hears of changes, and whose a seat is.
import assert from "node:assert/strict";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { encode } from "../../../server/db/stored_json.ts";
import sample from "../../fixtures/series-v2.json" with { type: "json" };
import { newSecret, Player, serverTest, until } from "../harness.ts";
import { stopAfter } from "../players/device.ts";

const as = (token) => ({ authorization: `Bearer ${token}` });
const CLASS = { kind: "class", rounds: 1, game: { level: 1 } };

async function addClass(server, ...names) {
  return (await server.post("/api/host/players", { names: names.join("\n"), group: "3B" })).body.added;
}

async function openClass(server, hello = { hostKey: server.hostKey }) {
  const teacher = await server.join({ series: CLASS, ...hello });
  assert.equal(await teacher.do({ do: "rules", changes: { group: "3B" } }), null);
  return teacher;
}

/** Enters as the page does, with a token of the seat's own, and taps a name. */
async function arrive(server, teacher, name, hello) {
  const pupil = await server.join({ room: teacher.room.id, seat: newSecret(), ...hello });
  if (name) assert.equal(await pupil.do({ do: "claim", name }), null);
  return pupil;
}

async function deviceOf(server, { id }, pin) {
  const token = newSecret();
  assert.equal((await server.post(`/api/players/${id}/devices`, { pin }, as(token))).status, 200);
  return token;
}

async function playThrough(server, teacher, scorer) {
  assert.equal(await teacher.do({ do: "start" }), null);
  await server.pass(COUNTDOWN);
  await scorer.score();
  assert.equal(await teacher.do({ do: "finish" }), null);
  return `/api/series/${teacher.room.series.id}`;
}

serverTest(
  "only the host and the class's teacher get its list, which then follows the host",
  async (server) => {
    const [mei, tom] = await addClass(server, "Mei", "Tom");
    const token = newSecret();
    const { player } = (await server.call("PUT", "/api/player", { name: "Ms Li" }, as(token))).body;
    await server.call("PUT", "/api/player/pin", { pin: "1234" }, as(token));
    assert.deepEqual((await openClass(server, { token })).room.series.rules.roster, []);
    await server.call("PATCH", `/api/host/players/${player.id}`, { teaches: ["3B"] });
    const teacher = await openClass(server, { token });
    const pupil = await arrive(server, teacher, "Mei");
    assert.equal(pupil.member.player, mei.id);

    await server.restart();
    await server.call("PATCH", `/api/host/players/${mei.id}`, { name: "May" });
    await server.call("DELETE", `/api/host/players/${tom.id}`);
    await addClass(server, "Zoe");
    await pupil.drop();
    await pupil.join();
    assert.deepEqual([pupil.room.series.rules.roster.toSorted(), pupil.member.name], [["May", "Zoe"], "May"]);
  },
);

serverTest(
  "a device's player brings no name into a class, and its PIN counts only when it is shown",
  async (server) => {
    const [mei] = await addClass(server, "Mei", "Tom");
    await server.call("PATCH", `/api/host/players/${mei.id}`, { pin: "1234" });
    const token = await deviceOf(server, mei, "1234");
    const teacher = await openClass(server);
    const pupil = await arrive(server, teacher, null, { token, name: "Mei" });
    assert.deepEqual([pupil.member.name === "Mei", pupil.member.proposed], [false, null]);
    await pupil.do({ do: "claim", name: "Mei" });
    assert.equal(pupil.member.waitsFor, "pin");
    await pupil.do({ do: "claim", name: "Mei", token });
    assert.equal(pupil.member.player, mei.id);

    const { id, hello: { seat } } = pupil;
    await pupil.drop();
    assert.equal((await arrive(server, teacher, null, { seat })).id, id);
  },
);

serverTest(
  "a seat that was entered as one pupil and corrected is not taken over by that pupil",
  async (server) => {
    const [ann, bo] = await addClass(server, "Ann", "Bo");
    const teacher = await openClass(server);
    const tokens = [await deviceOf(server, bo), await deviceOf(server, bo)];
    const enter = (token) => server.join({ room: teacher.room.id, token, name: "Bo" });
    const first = await enter(tokens[0]);
    await teacher.do({ do: "name", id: first.id, name: "Ann" });
    const second = await enter(tokens[1]);
    const { players } = (await server.get(await playThrough(server, teacher, first))).body;
    assert.deepEqual(players, { [first.id]: ann.id, [second.id]: bo.id });
  },
);

serverTest(
  "a report is corrected by its owner or the host, and its seats follow merges and deletes",
  async (server) => {
    const [ann, bo, cy, di] = await addClass(server, "Ann", "Bo", "Cy", "Di");
    const teacher = await openClass(server);
    const [one, two] = [await arrive(server, teacher, "Ann"), await arrive(server, teacher)];
    const path = await playThrough(server, teacher, one);
    const put = (seat, name, headers) => server.post(`${path}/seats`, { id: seat.id, name }, headers);
    const statuses = [put(two, "Bo", as(two.hello.seat)), put(teacher, "Bo"), put(two, " ")];
    assert.deepEqual((await Promise.all(statuses)).map(({ status }) => status), [404, 404, 422]);
    assert.equal((await put(two, "Bo", as(teacher.hello.token))).body.players[two.id], bo.id);
    await until(() => two.member.name === "Bo");

    await teacher.do({ do: "again", series: teacher.room.series.id });
    assert.deepEqual((await put(one, "Bo")).body.players, { [one.id]: bo.id, [two.id]: ann.id });
    await put(two, "Cy");
    await server.post(`/api/host/players/${bo.id}/merge`, { into: di.id });
    for (const { id } of [ann, cy]) await server.call("DELETE", `/api/host/players/${id}`);
    await server.restart();
    const { players, series } = (await server.get(path)).body;
    assert.deepEqual([players, series.contestants.length], [{ [one.id]: di.id }, 1]);
  },
);

serverTest("a kept report's row can be put under a pupil who was added or renamed since", async (server) => {
  const [ann] = await addClass(server, "Anne");
  const teacher = await openClass(server);
  const [one, two] = [await arrive(server, teacher, "Anne"), await arrive(server, teacher)];
  const path = await playThrough(server, teacher, one);
  await teacher.do({ do: "again", series: teacher.room.series.id });
  const [bo] = await addClass(server, "Bo");
  await server.call("PATCH", `/api/host/players/${ann.id}`, { name: "Ann" });
  const put = async ({ id }, name, headers) =>
    (await server.post(`${path}/seats`, { id, name }, headers)).body;
  // The room's maker has no right to the class without the key.
  assert.deepEqual((await put(two, "Bo", as(teacher.hello.token))).players, { [one.id]: ann.id });
  await put(two, "bo");
  const { players, series } = await put(one, "Ann");
  assert.deepEqual(players, { [one.id]: ann.id, [two.id]: bo.id });
  assert.deepEqual(series.contestants.map(({ name }) => name).sort(), ["Ann", "Bo"]);
});

serverTest("a locked room shows itself only on the host's screen or a member's", async (server) => {
  const teacher = await openClass(server, {});
  await teacher.do({ do: "rules", changes: { locked: true } });
  const reasons = [];
  for (
    const hello of [{}, { voucher: newSecret() }, { voucher: teacher.hello.token }, {
      hostKey: server.hostKey,
    }]
  ) {
    const screen = new Player(server.origin, { room: teacher.room.id, as: "screen", ...hello });
    reasons.push(await screen.join());
    await screen.drop();
  }
  assert.deepEqual(reasons, ["room-locked", "room-locked", null, null]);
});

serverTest("a series whose index is of format 2 opens with its seats' players", async (server) => {
  await server.inner.database.write(sample.stored.map(([key, value]) => ({ key, value: encode(value) })));
  await server.restart();
  const { series, players } = (await server.get(`/api/series/${sample.id}`, as(sample.token))).body;
  const names = series.contestants.map(({ id }) => server.inner.stores.players.get(players[id]).name);
  assert.deepEqual(names, ["Ann", "Bo"]);
});

serverTest("a deleted pupil's seat is in the report again once it is another pupil's", async (server) => {
  const [anne, ann] = await addClass(server, "Anne", "Ann");
  const teacher = await openClass(server);
  const pupil = await arrive(server, teacher, "Anne");
  const path = await playThrough(server, teacher, pupil);
  await server.call("DELETE", `/api/host/players/${anne.id}`);
  const { body } = await server.get(path);
  assert.deepEqual(body.series.contestants, []);
  assert.doesNotMatch(JSON.stringify(body), /Anne/);
  await pupil.do({ do: "claim", name: "Ann" });
  assert.deepEqual((await server.get(path)).body.players, { [pupil.id]: ann.id });
  assert.equal(pupil.member.avatar, ann.avatar);
});

serverTest("a pupil leaves an open lesson's report at whichever write their delete stops", async (server) => {
  for (let writes = 1, isCut = true; isCut; writes++) {
    const [{ id }] = await addClass(server, "Anne");
    const teacher = await openClass(server);
    const path = await playThrough(server, teacher, await arrive(server, teacher, "Anne"));
    await server.restart();
    const stop = stopAfter(server, writes);
    await server.call("DELETE", `/api/host/players/${id}`);
    isCut = stop.isCut;
    await server.restart();
    const { body } = await server.get(path);
    assert.deepEqual(body.series.contestants, [], `after ${writes}`);
    assert.doesNotMatch(JSON.stringify([body, server.roomState(teacher.room.id).members]), /Anne/);
    // The next delete would have to write this lesson too.
    assert.equal((await server.call("DELETE", path)).status, 200);
  }
});
