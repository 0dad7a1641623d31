// Rooms on disk: what a restart brings back, from the journal and from snapshots.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { versionOf } from "../../../game/core/formats.ts";
import { EMPTY_ROOM_LIFE } from "../../../game/room/room.ts";
import { emptyRoom } from "../../../game/room/saved.ts";
import { Database } from "../../../server/db/database.ts";
import { PhotoStore } from "../../../server/pictures/room_photo_store.ts";
import { RoomStore } from "../../../server/live/room_store.ts";
import { serverTest, until } from "../harness.ts";
import { jpeg } from "../records/runs.ts";

/** Stops the server and lends its database. */
async function withDatabase(server, work) {
  await server.halt();
  const database = await Database.open(server.folder, (database) => Promise.resolve(database));
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

async function recover(database) {
  const store = new RoomStore(database, assert.fail);
  await store.recover();
  return store.takeRecovered();
}

async function count(database, prefix) {
  return (await Array.fromAsync(database.scan([prefix]))).length;
}

serverTest("a restart brings back seats, boards, chat and the photo, and charges no time", async (server) => {
  const [ann, bo, cy] = await server.fillRoom(3, { level: 3, gravity: "down" });
  const photo = `/api/rooms/${ann.room.id}/photo`;
  await server.post(photo, jpeg(150_000), { authorization: `Bearer ${ann.hello.token}` });
  await ann.do({ do: "remove", id: cy.id });
  await bo.do({ do: "say", text: "加油 🎉" });
  await Promise.all([ann.ready(), bo.ready()]);
  await server.pass(10_000);
  for (let i = 0; i < 5; i++) ann.move();
  await until(() => bo.match.entrants[0].pairs === 5);
  const { match, chat, code } = JSON.parse(JSON.stringify(bo.room));
  const { now } = bo;

  await server.halt();
  assert.equal(await bo.connection.closeReason(), "quit");
  server.timers.sleep(3_600_000);
  await server.start();
  assert.deepEqual([await ann.join(), await bo.join(), await cy.join()], [null, null, "removed"]);
  assert.deepEqual([bo.match, bo.room.chat, bo.room.code, bo.now], [match, chat, code, now]);
  assert.deepEqual((await server.get(photo)).body, jpeg(150_000));
  const verdict = await ann.playOut();

  await server.restart();
  await bo.join();
  assert.deepEqual(bo.match.verdict, verdict);
});

serverTest("a long journal is cut short, and the room comes back from snapshot and rest", async (server) => {
  const [ann, bo] = await server.startMatch(2, { level: 9 });
  const writes = 1100;
  for (let i = 0; i < writes; i++) {
    if (i % 200 === 0) await server.pass(5000);
    if (i % 50 === 0) ann.move();
    await bo.do({ do: "rename", name: `Bo ${i}` });
  }
  const before = JSON.parse(JSON.stringify(bo.room));
  await withDatabase(server, async (database) => {
    assert.equal(await count(database, "room"), 1);
    assert.ok(await count(database, "journal") < writes / 4);
  });
  await server.start();
  await bo.join();
  assert.deepEqual([bo.match, bo.member.name], [before.match, `Bo ${writes - 1}`]);
});

serverTest("a room that has expired leaves nothing in the database", async (server) => {
  const ann = await server.join();
  const photo = `/api/rooms/${ann.room.id}/photo`;
  await server.post(photo, jpeg(1000), { authorization: `Bearer ${ann.hello.token}` });
  await ann.do({ do: "leave" });
  await server.pass(EMPTY_ROOM_LIFE - 1000);
  assert.equal((await server.get(photo)).status, 200);
  await server.pass(3000);
  assert.equal((await server.get(photo)).status, 404);
  await until(() => !server.inner.rooms.registry.outbox.hasEntries || server.timers.advance(500));
  await withDatabase(server, async (database) => {
    for (const prefix of ["room", "photo"]) assert.equal(await count(database, prefix), 0);
    assert.deepEqual((await recover(database)).rooms, []);
  });
});

serverTest(
  "a failed write leaves a hole in the journal that the next snapshot mends",
  (server) =>
    withDatabase(server, async (database) => {
      const id = ulid();
      const store = new RoomStore(database, assert.fail);
      async function loseOpeningOf(code) {
        const saved = { v: versionOf("room"), state: emptyRoom(id, code), tokens: {}, banned: [] };
        database.write = () => Promise.resolve(false);
        await store.append([JSON.stringify({ room: id, opened: saved })], 1);
        delete database.write;
        await store.append([], 2);
        store.compactIfDue(new Map([[id, { saved }]]), () => 2);
        await store.idle();
        assert.deepEqual(await recover(database), { rooms: [saved], now: 2 });
      }
      await loseOpeningOf("1111");
      // A new room under the same id, at the same version as the old one's snapshot.
      await loseOpeningOf("2222");
    }),
);

serverTest(
  "compaction stores every room of many, and leaves no part of a long page",
  (server) =>
    withDatabase(server, async (database) => {
      const store = new RoomStore(database, assert.fail);
      const rooms = Array.from({ length: 90 }, (_, index) => ({
        v: versionOf("room"),
        state: emptyRoom(String(index).padStart(26, "0"), String(1000 + index)),
        tokens: {},
        // Small and large by turns, and in three bytes a character, so that the journal passes its limit.
        banned: ["连".repeat(index % 60 < 25 ? 10 : 70_000)],
      }));
      await store.append(rooms.map((opened) => JSON.stringify({ room: opened.state.id, opened })), 1);
      store.compactIfDue(new Map(rooms.map((saved) => [saved.state.id, { saved }])), () => 2);
      await store.idle();
      assert.deepEqual(await Array.fromAsync(database.store.kv.list({ prefix: ["journal"] })), []);
      assert.deepEqual(await recover(database), { rooms, now: 2 });
    }),
);

serverTest(
  "of two photos sent at once only the later stays",
  (server) =>
    withDatabase(server, async (database) => {
      const photos = new PhotoStore(database);
      const [first, second] = [jpeg(500_000, 1), jpeg(100, 2)];
      await Promise.all([first, second].map((photo) => photos.put("room", photo, { isHost: true })));
      const stored = await Array.fromAsync(database.scan(["photo"]));
      assert.deepEqual(stored.map(({ value }) => value), [second]);
    }),
);

serverTest(
  "a value of any length can replace one of any other",
  (server) =>
    withDatabase(server, async (database) => {
      for (const length of [250_000, 10, 120_000, 60_000, 60_001, 180_000]) {
        const value = jpeg(length, length % 251);
        assert.ok(await database.write([{ key: ["test", "value"], value }]));
        assert.deepEqual(await database.read(["test", "value"]), value);
        assert.deepEqual(await Array.fromAsync(database.scan(["test"])), [{ key: ["test", "value"], value }]);
      }
    }),
);
