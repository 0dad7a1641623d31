// The host sees the open rooms and closes them.
import assert from "node:assert/strict";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { serverTest, until } from "../harness.ts";

async function startLesson(server) {
  const teacher = await server.join({ name: "Ms Li", series: { kind: "class" } });
  const pupil = await server.join({ room: teacher.room.id });
  await playRound(server, teacher, pupil);
  return [teacher, pupil];
}

async function playRound(server, teacher, pupil) {
  assert.equal(await teacher.do({ do: "next", round: teacher.room.series.round }), null);
  await server.pass(COUNTDOWN);
  pupil.move();
  await until(() => teacher.match.entrants[0].pairs === 1);
}

serverTest("the host sees every room, those with people first", async (server) => {
  const [ann, bo] = await server.fillRoom(2, { listed: false });
  await server.join({ room: ann.room.id, as: "screen" });
  await bo.drop();
  const left = await server.join({ name: "Cy", series: { kind: "party" } });
  await left.drop();
  await until(() => server.inner.connections.open.size === 2);
  await server.pass(5000);
  const { rooms, ...counts } = (await server.get("/api/host/rooms")).body;
  assert.deepEqual(counts, { total: 2, empty: 1, emptyLessons: 0 });
  assert.deepEqual(
    rooms.map((
      { code, kind, owner, listed, people, screens, idleFor },
    ) => [code, kind, owner, listed, people, screens, idleFor]),
    [
      [ann.room.code, "quick", "Owner", false, ["Owner"], 1, 5000],
      [left.room.code, "party", "Cy", true, [], 0, 5000],
    ],
  );
  assert.deepEqual((await server.get("/api/host/rooms?most=1")).body.rooms, [rooms[0]]);
  assert.equal((await server.get("/api/host/rooms?most=-1")).status, 400);
});

serverTest("a closed lesson's members are told why, and its rounds are kept", async (server) => {
  const [teacher, pupil] = await startLesson(server);
  assert.equal(await teacher.do({ do: "end-round", match: 1 }), null);
  await playRound(server, teacher, pupil);
  await teacher.drop();
  const { id, series } = teacher.room;
  assert.deepEqual((await server.call("DELETE", `/api/host/rooms/${id}`)).body, { closed: 1 });
  assert.equal(await pupil.connection.closeReason(), "closed-by-host");
  assert.equal(await teacher.join(), "closed-by-host");
  assert.equal((await server.call("DELETE", `/api/host/rooms/${id}`)).body.refused, "no-such-room");
  await server.restart();
  assert.equal(server.roomState(id), undefined);
  assert.equal((await server.get(`/api/series/${series.id}`)).body.rounds.length, 2);
});

serverTest("closing the empty rooms spares people, and unfinished lessons unless asked", async (server) => {
  const lesson = await startLesson(server);
  const [staying, leaving] = [await server.join(), await server.join()];
  for (const player of [...lesson, leaving]) await player.drop();
  await until(() => server.inner.connections.open.size === 1);
  const left = async (query) => {
    assert.deepEqual((await server.call("DELETE", `/api/host/empty-rooms${query}`)).body, { closed: 1 });
    return (await server.get("/api/host/rooms")).body.rooms.map(({ id }) => id);
  };
  assert.deepEqual(await left(""), [staying.room.id, lesson[0].room.id]);
  assert.deepEqual(await left("?lessons"), [staying.room.id]);
});
