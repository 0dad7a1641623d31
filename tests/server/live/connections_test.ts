// Finding a room, and staying in it through dropped, replaced and silent connections.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { unpack } from "../../../game/room/packing.ts";
import { PROTOCOL } from "../../../game/room/protocol.ts";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { newSecret, serverTest, until } from "../harness.ts";

const listed = (connection) => connection.all("rooms").at(-1).rooms;

serverTest("the list of rooms is live, and a code finds even an unlisted room", async (server) => {
  const browser = await server.browse();
  assert.deepEqual(listed(browser), []);
  const [ann] = await server.fillRoom(2);
  const { id, code } = ann.room;
  await server.pass(1000);
  const room = await until(() => listed(browser)[0]);
  assert.deepEqual([room.id, room.code, room.owner, room.seated], [id, code, "Owner", 2]);

  await ann.do({ do: "settings", changes: { listed: false } });
  await server.pass(2000);
  await until(() => listed(browser).length === 0);
  assert.equal(browser.all("rooms").length, 3, "an unchanged list is not sent again");
  assert.deepEqual((await server.get(`/api/codes/${code}`)).body, { id });
  assert.equal((await server.get("/api/codes/0000")).body.refused, "no-such-room");
  assert.equal(await server.player({ room: ulid() }).join(), "no-such-room");
});

serverTest("a watcher who saw a room that has vanished before the next tick is told so", async (server) => {
  await (await server.browse()).close();
  const ann = await server.join();
  await server.pass(700);
  const browser = await server.browse();
  assert.equal(listed(browser).length, 1);
  await ann.do({ do: "leave" });
  await server.pass(1000);
  await until(() => listed(browser).length === 0);
});

for (const transport of ["socket", "stream"]) {
  serverTest(`by ${transport}, a wrong token gets nothing and the right one its board`, async (server) => {
    const [ann, bo] = await server.startMatch(2, {}, { transport });
    const { id } = ann;
    ann.move();
    await until(() => bo.match.entrants[0].pairs === 1);
    await ann.drop();
    await until(() => bo.room.members[0].away !== null);
    ann.move();

    assert.equal(await server.player({ ...ann.hello, token: newSecret(), transport }).join(), "under-way");
    assert.equal(await ann.join(), null);
    assert.equal(ann.id, id);
    await until(() => bo.match.entrants[0].pairs === 2 && bo.room.members[0].away === null);
    await until(() => server.pass(500).then(() => ann.replica.held.pending.length === 0));
    assert.deepEqual(ann.connection.all("refused"), [], "the move that was sent twice is judged once");
    assert.deepEqual(ann.round.position, bo.match.rounds[0].position);
    assert.equal(ann.round.position.combo, 0);
  });

  serverTest(`by ${transport}, a long snapshot is packed only for a client that asks`, async (server) => {
    const [ann] = await server.startMatch(8, { level: 9 });
    const connection = await server.connect(transport);
    connection.send({ ...ann.hello, token: newSecret(), name: "小雨 🐼", as: "watcher", packed: true });
    const packed = JSON.stringify(await until(() => connection.all("packed")[0]));
    ann.connection.send({ t: "sync" });
    const plain = await until(() => ann.connection.all("welcome")[1]);
    assert.deepEqual(unpack(packed).room, plain.room);
    assert.ok(packed.length < JSON.stringify(plain).length / 4);
  });

  serverTest(`by ${transport}, the newest connection takes the seat`, async (server) => {
    const [ann, bo] = await server.fillRoom(2, {}, { transport });
    const tab = await server.join({ ...ann.hello, transport });
    assert.equal(await ann.connection.closeReason(), "replaced");
    assert.equal(await tab.ready(), null);
    await until(() => bo.room.members[0].ready);
    assert.deepEqual(bo.room.members.map(({ id, away }) => [id, away]), [[ann.id, null], [bo.id, null]]);
  });

  serverTest(
    `by ${transport}, a silent client is asked, dropped, and loses its seat later`,
    async (server) => {
      const ann = await server.join();
      const connection = await server.connect(transport);
      connection.send({ ...ann.hello, token: newSecret() });
      await until(() => ann.room.members.length === 2);
      await server.pass(5000);
      await until(() => connection.all("beat").some(({ ask }) => ask));
      assert.ok(connection.all("beat").length >= 4);
      await server.pass(4000);
      assert.equal(await connection.closeReason(), null);
      await until(() => ann.room.members[1].away !== null);
      await server.pass(SEAT_HOLD - 2000);
      assert.equal(server.roomState(ann.room.id).members.length, 2);
      await server.pass(2000);
      await until(() => ann.room.members.length === 1);
    },
  );
}

serverTest("a connection that never says hello is dropped, however much it pings", async (server) => {
  const connection = await server.connect();
  await until(() => server.inner.connections.open.size === 1);
  await server.pass(6000);
  connection.send({ t: "ping" });
  await until(() => connection.all("beat").filter(({ now }) => now === 6000).length === 2);
  await server.pass(3000);
  assert.equal(await connection.closeReason(), null);
});

serverTest("a page of another version is told so", async (server) => {
  assert.equal(await server.player({ build: "test-build" }).join(), null);
  assert.equal(await server.player({ build: "older-build" }).join(), "other-version");
  assert.equal(await server.player({ protocol: PROTOCOL + 1 }).join(), "other-version");
  const connection = await server.connect();
  connection.send({ t: "good-day", protocol: PROTOCOL + 1 });
  assert.equal(await connection.closeReason(), "other-version");
});

serverTest("a stream's key works only while the stream is open", async (server) => {
  const response = await fetch(`${server.origin}/api/stream`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const [, key] = /data: (\w+)/.exec((await reader.read()).value);
  assert.equal((await server.post(`/api/stream/${key}`, { t: "ping" })).status, 200);
  assert.equal((await server.post(`/api/stream/${newSecret()}`, { t: "ping" })).status, 404);
  await reader.cancel();
  await until(() => server.inner.connections.open.size === 0);
  assert.equal((await server.post(`/api/stream/${key}`, { t: "ping" })).status, 404);
});

serverTest("an hour's sleep of the host is not charged to the match", async (server) => {
  const [ann] = await server.startMatch(2);
  const before = ann.now;
  server.timers.sleep(3_600_000);
  await server.pass(1000);
  assert.ok(ann.now - before <= 1001);
  assert.equal((await ann.playOut()).why, "cleared");
});

serverTest("a rule that throws closes its room and no other", async (server) => {
  const [ann] = await server.startMatch(2);
  const [cy] = await server.startMatch(2);
  server.roomState(ann.room.id).match.rounds = null;
  ann.move();
  assert.equal(await ann.connection.closeReason(), "room-broke");
  assert.equal((await cy.playOut()).why, "cleared");
  await server.join();
  assert.match(server.log(), /TypeError/);
  Deno.removeSync(`${server.dataDir}/lianliankan.log`);
});
