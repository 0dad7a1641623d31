// Every mode, played to its result over real sockets.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { serverTest, until } from "../harness.ts";

async function assertAllAgree(server, players) {
  const state = server.roomState(players[0].room.id);
  await until(() => players.every(({ room }) => room.version === state.version));
  for (const { room } of players) assert.equal(JSON.stringify(room), JSON.stringify(state));
}

for (const transport of ["socket", "stream"]) {
  serverTest(`a race by ${transport} is seen live, and the first to clear wins`, async (server) => {
    const [ann, bo] = await server.startMatch(2, {}, { transport });
    assert.deepEqual(ann.round.position, bo.round.position);
    bo.move();
    await until(() => ann.match.entrants[1].pairs === 1);
    const { why, winners } = await ann.playOut();
    assert.deepEqual([why, winners], ["cleared", [ann.id]]);
    await assertAllAgree(server, [ann, bo]);
  });
}

serverTest("in a battle a combo attacks the opponent", async (server) => {
  const [ann, bo] = await server.startMatch(2, { mode: "battle" });
  assert.deepEqual((await ann.playOut()).winners, [ann.id]);
  await assertAllAgree(server, [ann, bo]);
  assert.equal(bo.match.entrants[1].attack.from, ann.id);
});

serverTest("in Grab the most pairs win, and selections are passed on", async (server) => {
  const [ann, bo] = await server.startMatch(2, { mode: "grab" });
  const [action] = ann.plan();
  ann.connection.send({ t: "point", tile: action.a });
  assert.deepEqual(await until(() => bo.connection.all("point")[0]), {
    t: "point",
    id: ann.id,
    tile: action.a,
  });
  ann.move(action);
  await until(() => bo.match.entrants[0].pairs === 1);
  assert.deepEqual((await bo.playOut()).winners, [bo.id]);
  await assertAllAgree(server, [ann, bo]);
});

serverTest(
  "two who take one pair in the same instant both get an answer, and one gets it",
  async (server) => {
    const players = await server.startMatch(2, { mode: "grab" });
    const [action] = players[0].plan();
    const answers = await Promise.all(players.map((player) => player.do({ do: "play", match: 1, action })));
    assert.deepEqual(new Set(answers), new Set([null, "gone"]));
    await assertAllAgree(server, players);
    assert.deepEqual(
      players[0].match.entrants.map(({ pairs }) => pairs),
      answers.map((code) => code ? 0 : 1),
    );
  },
);

serverTest("two who clear their boards in the same instant hear of one winner", async (server) => {
  const players = await server.startMatch(2);
  const [first, second] = await Promise.all(players.map((player) => player.playOut()));
  assert.deepEqual(first, second);
  assert.equal(first.winners.length, 1);
  await until(() => players.every(({ replica }) => replica.held.pending.length === 0));
});

serverTest("a team's shuffle comes after its notice, and the team wins together", async (server) => {
  const [ann, bo] = await server.startMatch(2, { mode: "together" });
  assert.equal(await bo.do({ do: "play", match: 1, action: { do: "shuffle" } }), null);
  assert.equal(bo.round.position.shuffles, 0);
  await server.pass(2000);
  await until(() => ann.round.position.shuffles === 1);
  assert.deepEqual((await ann.playOut()).winners, [ann.id, bo.id]);
  await assertAllAgree(server, [ann, bo]);
});

serverTest("a sliding race is won by solving it", async (server) => {
  const [ann, bo] = await server.startMatch(2, { puzzle: "slide", size: 3 });
  assert.deepEqual(ann.round.position.tiles, bo.round.position.tiles);
  assert.deepEqual((await bo.playOut()).winners, [bo.id]);
  await assertAllAgree(server, [ann, bo]);
});

serverTest("forty race while a screen watches, and the next one is told that it is full", async (server) => {
  const players = await server.fillRoom(LIMITS.raceSeats, { seats: LIMITS.raceSeats, level: 1 });
  const room = players[0].room.id;
  assert.equal(await server.player({ room }).join(), "full");
  const screen = await server.join({ room, as: "screen" });
  await Promise.all(players.map((player) => player.ready()));
  await server.pass(COUNTDOWN);
  await until(() => players.every(({ match }) => match));
  for (let turn = 0; turn < 3; turn++) for (const player of players) player.move();
  await until(() => screen.match?.entrants.every(({ pairs }) => pairs === 3));
  assert.deepEqual((await players[39].playOut()).winners, [players[39].id]);
  await assertAllAgree(server, [...players, screen]);
});

serverTest(
  "when time runs out the higher score wins, and a rematch of equal scores draws",
  async (server) => {
    const [ann, bo] = await server.startMatch(2, { level: 1 });
    const { limit } = bo.round.position;
    bo.move();
    await until(() => ann.match.entrants[1].pairs === 1);
    await server.pass(limit);
    const first = await until(() => ann.match.verdict);
    assert.deepEqual([first.why, first.winners], ["time", [bo.id]]);

    await Promise.all([ann.ready(), bo.ready()]);
    await server.pass(COUNTDOWN + limit);
    assert.deepEqual((await until(() => ann.match.number === 2 && ann.match.verdict)).winners, [
      ann.id,
      bo.id,
    ]);
    assert.deepEqual(ann.room.members.map(({ wins }) => wins), [0, 1]);
  },
);

serverTest("leaving forfeits and passes the room on", async (server) => {
  const [ann, bo] = await server.startMatch(2);
  await ann.do({ do: "leave" });
  assert.equal(await ann.connection.closeReason(), "left");
  const { why, winners } = await until(() => bo.match.verdict);
  assert.deepEqual([why, winners, bo.room.owner], ["forfeit", [bo.id], bo.id]);
});

serverTest("a bot plays a match out on the server's clock", async (server) => {
  const [ann] = await server.fillRoom(1, { level: 1 });
  await ann.do({ do: "add-bot", strength: 3 });
  await ann.ready();
  await server.pass(COUNTDOWN + ann.round.position.limit);
  const { why, winners } = await until(() => ann.match.verdict);
  assert.deepEqual([why, winners], ["cleared", [ann.room.members[1].id]]);
});

serverTest("a spectator can't move, and a guest can't use the owner's commands", async (server) => {
  const [ann, bo] = await server.startMatch(2);
  const room = ann.room.id;
  assert.equal(await server.player({ room }).join(), "under-way");
  const watcher = await server.join({ room, as: "watcher" });
  assert.equal(await watcher.do({ do: "play", match: 1, action: ann.plan()[0] }), "not-playing");
  assert.equal(await bo.do({ do: "remove", id: ann.id }), "not-owner");
  assert.equal(await ann.do({ do: "remove", id: bo.id }), null);
  assert.equal(await bo.connection.closeReason(), "removed");
  assert.equal(await bo.join(), "removed");
});
