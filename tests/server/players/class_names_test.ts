// A name on a class list that has a PIN: no way into the room gives it to another child.
import assert from "node:assert/strict";
import { serverTest, until } from "../harness.ts";

serverTest("a listed name that has a PIN takes the PIN, or the teacher's word", async (server) => {
  const roster = ["Mei", "Zoe", "Tom"];
  const { added } = (await server.post("/api/host/players", { names: roster.join("\n"), group: "3B" })).body;
  const as = (token) => ({ authorization: `Bearer ${token}` });
  const choose = ({ id }, token, pin) => server.post(`/api/players/${id}/devices`, { pin }, as(token));
  for (const { id } of added.slice(0, 2)) {
    await server.call("PATCH", `/api/host/players/${id}`, { pin: "1234" });
  }
  const teacher = await server.join({ series: { kind: "class" } });
  const join = (name) => server.join({ room: teacher.room.id, name });
  const waitsFor = ({ member }, name) =>
    assert.deepEqual([member.name === name, member.proposed], [false, name]);

  const early = await join("Mei");
  await teacher.do({ do: "rules", changes: { group: "3B", roster } });
  await until(() => early.room.series.rules.group);
  waitsFor(early, "Mei");
  const late = await join("zoe");
  waitsFor(late, "Zoe");
  await late.do({ do: "rename", name: "Tom" });
  assert.equal(late.member.name, "Tom");
  await late.do({ do: "rename", name: "Mei" });
  waitsFor(late, "Mei");

  await choose(added[0], late.hello.token, "1234");
  await late.do({ do: "rename", name: "Mei" });
  assert.equal(late.member.name, "Mei");
  const seat = late.id;
  await late.drop();
  await late.join();
  assert.equal(late.id, seat);

  await early.do({ do: "rename", name: "Zoe" });
  await teacher.do({ do: "answer-name", id: early.id, name: "Zoe", accepted: true });
  await until(() => early.member.name === "Zoe");
});

serverTest("a typed name is sent only to its pupil and the teacher until it is approved", async (server) => {
  const teacher = await server.join({ series: { kind: "class", game: { level: 1 } } });
  const join = (hello) => server.join({ room: teacher.room.id, unnamed: true, ...hello });
  const others = [await join(), await join({ as: "screen" })];
  const [stays, leaves] = [await join(), await join({ name: "Rude 1", unnamed: false })];
  await stays.do({ do: "rename", name: "Rude 2" });
  await teacher.do({ do: "start" });
  await leaves.do({ do: "leave" });
  await teacher.do({ do: "finish" });
  await teacher.do({ do: "again", series: teacher.room.series.id });
  others.push(await join());
  await until(() =>
    [stays, ...others].every(({ room }) => room.version === server.roomState(room.id).version)
  );

  const heardBy = ({ connection }) => [...new Set(JSON.stringify(connection.heard).match(/Rude \d/g))].sort();
  assert.deepEqual(others.map(heardBy), [[], [], []]);
  assert.deepEqual([teacher, stays].map(heardBy), [["Rude 1", "Rude 2"], ["Rude 2"]]);
  await teacher.do({ do: "answer-name", id: stays.id, name: "Rude 2", accepted: true });
  await until(() => others.every((other) => heardBy(other).length === 1));
});
