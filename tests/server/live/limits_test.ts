// Each limit gives a clear refusal, and a match in another room plays on.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { judgeSubmission } from "../../../game/records/record.ts";
import { Gate } from "../../../server/http/gate.ts";
import { Database } from "../../../server/db/database.ts";
import { PhotoStore } from "../../../server/pictures/room_photo_store.ts";
import { RecordStore } from "../../../server/records/store.ts";
import { newSecret, serverTest, until } from "../harness.ts";
import { RawClient, requestHead } from "../raw.ts";
import { jpeg, submission } from "../records/runs.ts";

function limitTest(name, body) {
  serverTest(name, async (server) => {
    const [bystander] = await server.startMatch(2);
    await body(server);
    assert.equal((await bystander.playOut()).why, "cleared");
  });
}

/** A connection without a socket. `peer` is only a label. */
function plugIn(server, peer, backlog = () => 0) {
  const heard = [];
  const transport = { send: (text) => heard.push(JSON.parse(text)), backlog, close() {} };
  const connection = server.inner.connections.connect({ peer, isHost: false }, transport);
  const send = (message) => server.inner.connections.receive(connection, JSON.stringify(message));
  return { connection, send, closeReason: () => heard.find(({ t }) => t === "bye")?.why };
}

limitTest("names and chat messages have a length, and chat has a rate", async (server) => {
  const name = "🐼".repeat(LIMITS.nameLength);
  assert.equal(await server.player({ name: `${name}!` }).join(), "name-too-long");
  const ann = await server.join({ name });
  const say = (length) => ann.do({ do: "say", text: "👨‍👩‍👧‍👦".repeat(length) });
  assert.equal(await say(LIMITS.chatLength + 1), "chat-too-long");
  for (let round = 0; round < 4; round++) {
    for (let i = 0; i < LIMITS.chatMessagesPerWindow; i++) assert.equal(await say(LIMITS.chatLength), null);
    assert.equal(await say(1), "chat-too-fast");
    await server.pass(LIMITS.chatWindow);
  }
  assert.equal(ann.room.chat.length, LIMITS.chatMessagesKept);
});

limitTest("seats and places to watch run out", async (server) => {
  const [owner] = await server.fillRoom(LIMITS.seats);
  const room = owner.room.id;
  assert.equal(await server.player({ room }).join(), "full");
  await Promise.all(Array.from({ length: LIMITS.spectators }, () => server.join({ room, as: "watcher" })));
  assert.equal(await server.player({ room, as: "watcher" }).join(), "no-room-to-watch");
});

for (const transport of ["socket", "stream"]) {
  limitTest(`by ${transport}, messages have a length and a rate`, async (server) => {
    const long = await server.connect(transport);
    const ping = (length) => `{"t":"ping"${" ".repeat(length - 12)}}`;
    long.send(ping(LIMITS.messageLength));
    await until(() => long.all("beat").length === 1);
    long.send(ping(LIMITS.messageLength + 1));
    assert.equal(await long.closeReason(), "message-too-long");

    const quick = await server.connect(transport);
    for (let i = 0; i <= LIMITS.messageBurst; i++) quick.send({ t: "ping" });
    assert.equal(await quick.closeReason(), "too-many-messages");
    assert.equal(quick.all("beat").length, LIMITS.messageBurst);
  });
}

limitTest("the bucket of messages refills at its rate", async (server) => {
  const client = plugIn(server, "phone");
  for (let i = 0; i < LIMITS.messageBurst; i++) client.send({ t: "pong" });
  await server.pass(1000);
  for (let i = 0; i < LIMITS.messagesPerSecond; i++) client.send({ t: "pong" });
  assert.equal(client.closeReason(), undefined);
  client.send({ t: "pong" });
  assert.equal(client.closeReason(), "too-many-messages");
});

limitTest("rooms run out, and those that exist can still be joined", async (server) => {
  const { registry } = server.inner.rooms;
  while (registry.rooms.size < LIMITS.rooms) plugIn(server, "127.0.0.1").send(server.player().hello);
  assert.equal(await server.player().join(), "too-many-rooms");
  await server.join({ room: [...registry.rooms.keys()].at(-1), token: newSecret() });
});

limitTest("connections run out for one address and in all, until one ends", async (server) => {
  const { connections } = server.inner;
  const first = plugIn(server, "phone");
  for (let i = 1; i < LIMITS.connectionsPerAddress; i++) {
    assert.equal(plugIn(server, "phone").closeReason(), undefined);
  }
  assert.equal(plugIn(server, "phone").closeReason(), "too-many-connections");
  for (let i = connections.open.size; i < LIMITS.connections; i++) plugIn(server, "127.0.0.1");
  for (const transport of ["socket", "stream"]) {
    assert.equal(await (await server.connect(transport)).closeReason(), "too-many-connections");
  }
  connections.closed(first.connection);
  connections.closed(first.connection);
  assert.deepEqual([plugIn(server, "phone").closeReason(), plugIn(server, "phone").closeReason()], [
    undefined,
    "too-many-connections",
  ]);
});

limitTest("clients that don't read are dropped, but count until their sockets close", async (server) => {
  const { connections } = server.inner;
  const stalled = Array.from(
    { length: LIMITS.connectionsPerAddress },
    () => plugIn(server, "phone", () => LIMITS.sendBacklog + 1),
  );
  // A backlog comes of something being sent.
  for (const { send } of stalled) send({ t: "ping" });
  await server.pass(500);
  assert.equal(connections.open.size, 2);
  assert.equal(plugIn(server, "phone").closeReason(), "too-many-connections");
  connections.closed(stalled[0].connection);
  assert.equal(plugIn(server, "phone").closeReason(), undefined);
});

limitTest("a body over the limit is refused before it has all been sent", async (server) => {
  const ann = await server.join();
  const authorization = `Bearer ${ann.hello.token}`;
  const routes = [
    ["/api/records", LIMITS.requestBody],
    ["/api/host/address", LIMITS.requestBody],
    [`/api/rooms/${ann.room.id}/photo`, LIMITS.roomPicture],
  ];
  for (const [path, most] of routes) {
    const declared = requestHead("POST", path, {
      ...server.asHost,
      authorization,
      "content-length": most + 1,
    });
    const chunked =
      requestHead("POST", path, { ...server.asHost, authorization, "transfer-encoding": "chunked" }) +
      `${(most + 1).toString(16)}\r\n${" ".repeat(most + 1)}\r\n`;
    for (const unfinished of [declared, chunked]) {
      const client = await RawClient.open(server.port);
      await client.write(unfinished);
      assert.match(await client.readUntil(/"}/), /^HTTP\/1.1 413 [^]*"too-large"/, path);
      client.close();
    }
  }
});

limitTest("uploads from one address have a rate", async (server) => {
  let accepted = 0;
  while ((await server.post("/api/records", {})).status !== 429) {
    assert.ok(++accepted < 10 * LIMITS.uploadBurst);
  }
  assert.ok(accepted >= LIMITS.uploadBurst);
  assert.equal((await server.get("/api/tables/link-1")).status, 200);
});

Deno.test("one address's uploads don't use up another's", () => {
  const gate = new Gate([]);
  while (gate.mayUpload({ token: null, peer: "phone" }));
  assert.ok(gate.mayUpload({ token: null, peer: "tablet" }));
});

serverTest("stored records and photos run out, and removing one makes room", async (server) => {
  await server.halt();
  const database = await Database.open(server.folder, (database) => Promise.resolve(database));
  const nobody = { withSecret: () => undefined };
  const add = (store, seed) => store.add(judgeSubmission(submission({ seed })), submission({ seed }));
  const { record } = await add(new RecordStore(database, nobody, 1), 1);
  const reopened = new RecordStore(database, nobody, 1);
  await reopened.recover();
  assert.equal((await add(reopened, 2)).refused, "records-full");
  await reopened.remove(record.id);
  assert.equal((await add(reopened, 2)).record.place, 1);
  database.close();

  const photos = new PhotoStore({ writeOrWait: () => Promise.resolve(true) });
  const photo = jpeg(LIMITS.roomPicture);
  const fitting = Math.floor(LIMITS.roomPicturesInAll / photo.length);
  for (let room = 0; room < fitting; room++) assert.ok(await photos.put(`${room}`, photo));
  assert.equal(await photos.put("more", photo), null);
  assert.ok(await photos.put("0", photo), "a room may replace its own");
  await photos.forgetRoom("0");
  assert.ok(await photos.put("more", photo));
});
