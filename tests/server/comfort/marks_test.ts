// A player's mark on the host: who may set it and see it, and how it follows them.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { encode } from "../../../server/db/stored_json.ts";
import SAMPLE from "../../fixtures/marked-player-v2.json" with { type: "json" };
import { newSecret, serverTest, until } from "../harness.ts";
import { addClass, asHost, device, edit } from "../players/device.ts";

const PARTY = { kind: "party", rounds: 1 };
const needsOf = async ({ news }) => (await news()).needs;

serverTest("a proved device or the host sets a mark, and only they and the player see it", async (server) => {
  const [phone, tablet, pupils, stranger] = Array.from({ length: 4 }, () => device(server));
  const { player: mei } = await phone.put({ name: "Mei", needs: "child" });
  await tablet.choose(mei);
  assert.equal((await tablet.put({ needs: null })).refused, "needs-approval");
  assert.equal((await phone.put({ needs: "tall" })).refused, "bad-request");
  await phone.put({ name: "May", avatar: 2 });
  assert.equal(await needsOf(tablet), "child");
  assert.doesNotMatch(JSON.stringify(await stranger.send("GET", "players")), /child/);
  assert.equal((await asHost(server, "GET", "players")).players[0].needs, "child");
  await phone.put({ needs: null });
  assert.equal(await needsOf(tablet), undefined);

  const tom = await pupils.name("Tom");
  await edit(server, tom, { group: "3B" });
  await pupils.put({ needs: "child" });
  assert.equal(await needsOf(pupils), undefined);
  await edit(server, tom, { needs: "large-print" });
  assert.equal(await needsOf(pupils), "large-print");
});

serverTest(
  "a seat has its player's mark whatever the greeting says, and follows a change",
  async (server) => {
    const [phone, tablet] = [device(server), device(server)];
    const { player } = await phone.put({ name: "Mei", needs: "child" });
    await tablet.choose(player);
    const owner = await server.join();
    const seat = await server.join({ room: owner.room.id, token: tablet.token, needs: "large-print" });
    assert.equal(seat.member.needs, "child");
    await edit(server, player, { needs: null });
    await until(() => seat.member.needs === null);
  },
);

serverTest("an owner's mark outlasts the room only if they are the host or the teacher", async (server) => {
  const [phone, teachers, pupils] = [device(server), device(server), device(server)];
  await phone.name("Mei");
  async function markIn(hello, needs) {
    const owner = await server.join({ series: PARTY, ...hello });
    const seat = await server.join({ room: owner.room.id, token: phone.token });
    assert.equal(await owner.do({ do: "needs", id: seat.id, needs }), null);
    await until(() => seat.member.needs === needs);
    await server.inner.stores.players.idle();
    return await needsOf(phone);
  }
  assert.equal(await markIn({}, "child"), undefined);
  assert.equal(await markIn({ hostKey: server.hostKey }, "child"), "child");
  assert.equal(await markIn({}, null), "child");

  const [tom] = await addClass(server, "3B", "Tom");
  await pupils.choose(tom);
  await teachers.name("Ms Li");
  await teachers.setPin("1234");
  await edit(server, (await teachers.news()).player, { teaches: ["3B"] });
  const lesson = async () => {
    const teacher = await server.join({ series: { ...PARTY, kind: "class" }, token: teachers.token });
    await teacher.do({ do: "rules", changes: { group: "3B" } });
    const pupil = await server.join({ room: teacher.room.id, seat: newSecret() });
    await pupil.do({ do: "claim", name: "Tom" });
    return { teacher, pupil };
  };
  const { teacher, pupil } = await lesson();
  await teacher.do({ do: "needs", id: pupil.id, needs: "large-print" });
  await until(() => pupil.member.needsPinned === false);
  assert.equal(await needsOf(pupils), "large-print");
  assert.equal((await lesson()).pupil.member.needs, "large-print");
});

serverTest("a mark outlasts a merge, a backup and a host that has lost the player", async (server) => {
  const [phone, tablet, guests, lost] = Array.from({ length: 4 }, () => device(server));
  const { player: twin } = await tablet.put({ name: "May", needs: "child" });
  const mei = await phone.name("Mei");
  await asHost(server, "POST", `host/players/${twin.id}/merge`, { into: mei.id });
  assert.equal(await needsOf(phone), "child");

  const backup = (await server.get("/api/host/backup")).body;
  await phone.put({ needs: null });
  await guests.put({ name: "Calm Fox", guest: true, needs: "large-print" });
  await phone.send("POST", "player/guest", { token: guests.token });
  assert.equal(await needsOf(phone), "large-print");
  await server.post("/api/host/restore", backup);
  assert.equal(await needsOf(phone), "child");

  await lost.put({ id: ulid(), name: "Bo", known: { proved: true, needs: "child" } });
  assert.equal(await needsOf(lost), "child");
});

serverTest("a stored mark opens", async (server) => {
  await server.inner.database.write([{ key: SAMPLE.key, value: encode(SAMPLE.value) }]);
  await server.restart();
  assert.equal(await needsOf(device(server, SAMPLE.token)), "large-print");
});
