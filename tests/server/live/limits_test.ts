// Each limit gives a clear refusal, and a match in another room plays on.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { judgeSubmission } from "../../../game/records/record.ts";
import { PROTOCOL } from "../../../game/room/protocol.ts";
import { Gate } from "../../../server/http/gate.ts";
import { Database } from "../../../server/db/database.ts";
import { RecordStore } from "../../../server/records/store.ts";
import { serverTest, until } from "../harness.ts";
import { RawClient, requestHead } from "../raw.ts";
import { submission } from "../records/runs.ts";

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
    long.send(ping(SERVER_LIMITS.messageLength));
    await until(() => long.all("beat").length === 1);
    long.send(ping(SERVER_LIMITS.messageLength + 1));
    assert.equal(await long.closeReason(), "message-too-long");

    const quick = await server.connect(transport);
    for (let i = 0; i <= SERVER_LIMITS.messageBurst; i++) quick.send({ t: "ping" });
    assert.equal(await quick.closeReason(), "too-many-messages");
    assert.equal(quick.all("beat").length, SERVER_LIMITS.messageBurst);
  });
}

limitTest("the bucket of messages refills at its rate", async (server) => {
  const client = plugIn(server, "phone");
  for (let i = 0; i < SERVER_LIMITS.messageBurst; i++) client.send({ t: "pong" });
  await server.pass(1000);
  for (let i = 0; i < SERVER_LIMITS.messagesPerSecond; i++) client.send({ t: "pong" });
  assert.equal(client.closeReason(), undefined);
  client.send({ t: "pong" });
  assert.equal(client.closeReason(), "too-many-messages");
});

/** A start screen without a socket. */
function browse(server, peer, greeting = {}, backlog) {
  const client = plugIn(server, peer, backlog);
  client.send({ t: "browse", protocol: PROTOCOL, ...greeting });
  return client;
}

limitTest("a maker's rooms run out, but not the host's, and they can still be joined", async (server) => {
  const open = (hello) => server.player({ device: "phone", ...hello }).join();
  for (let i = 0; i < LIMITS.roomsPerMaker; i++) assert.equal(await open(), null);
  assert.equal(await open(), "too-many-own-rooms");
  assert.equal(await open({ hostKey: server.hostKey }), null);
  assert.equal(await open({ room: [...server.inner.rooms.registry.rooms.keys()].at(-1) }), null);
});

limitTest(
  "connections run out for a device, an address and in all, but never for the host",
  async (server) => {
    const { connections } = server.inner;
    const tab = () => browse(server, "router", { device: "phone" });
    const [first] = Array.from({ length: SERVER_LIMITS.connectionsPerDevice }, tab);
    assert.equal(tab().closeReason(), "too-many-tabs");
    for (let i = SERVER_LIMITS.connectionsPerDevice; i < SERVER_LIMITS.connectionsPerAddress; i++) {
      assert.equal(browse(server, "router").closeReason(), undefined);
    }
    assert.equal(browse(server, "router").closeReason(), "too-many-connections");
    for (let i = connections.open.size; i < SERVER_LIMITS.connections; i++) browse(server, "127.0.0.1");
    for (const transport of ["socket", "stream"]) {
      const late = await server.connect(transport);
      late.send({ t: "browse", protocol: PROTOCOL });
      assert.equal(await late.closeReason(), "too-many-connections");
    }
    await server.browse({ hostKey: server.hostKey });
    connections.closed(first.connection);
    connections.closed(first.connection);
    assert.deepEqual([tab().closeReason(), tab().closeReason()], [undefined, "too-many-tabs"]);
  },
);

limitTest("silent connections, start screens and then idle ones give way to a player", (server) => {
  const { open } = server.inner.connections;
  const silent = Array.from(
    { length: SERVER_LIMITS.ungreetedConnections + 1 },
    () => plugIn(server, "router"),
  );
  assert.deepEqual(silent.slice(0, 2).map(({ connection }) => open.has(connection.id)), [false, true]);

  const enter = (options) => {
    const [client, { hello }] = [plugIn(server, "router"), server.player(options)];
    client.send(hello);
    return { ...client, hello };
  };
  const owner = enter();
  const held = [owner, enter({ room: owner.hello.room }), enter(), enter(), browse(server, "router")];
  while (held.length < SERVER_LIMITS.connectionsPerAddress) held.push(enter());
  const ended = () => held.flatMap(({ connection }, index) => open.has(connection.id) ? [] : index);
  enter();
  assert.deepEqual(ended(), [4]);
  enter();
  assert.deepEqual(ended(), [2, 4]);
});

limitTest("clients that don't read are dropped, but count until their sockets close", async (server) => {
  const { connections } = server.inner;
  const tab = (backlog) => browse(server, "router", { device: "phone" }, backlog);
  const stalled = Array.from(
    { length: SERVER_LIMITS.connectionsPerDevice },
    () => tab(() => SERVER_LIMITS.sendBacklog + 1),
  );
  await server.pass(500);
  assert.equal(connections.open.size, 2);
  assert.equal(tab().closeReason(), "too-many-tabs");
  connections.closed(stalled[0].connection);
  assert.equal(tab().closeReason(), undefined);
});

limitTest("a body over the limit is refused before it has all been sent", async (server) => {
  const ann = await server.join();
  const authorization = `Bearer ${ann.hello.token}`;
  const routes = [
    ["/api/records", SERVER_LIMITS.requestBody],
    ["/api/host/address", SERVER_LIMITS.requestBody],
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
    assert.ok(++accepted < 10 * SERVER_LIMITS.uploadBurst);
  }
  assert.ok(accepted >= SERVER_LIMITS.uploadBurst);
  assert.equal((await server.get("/api/tables/link-1")).status, 200);
});

Deno.test("one address's uploads don't use up another's", () => {
  const gate = new Gate([]);
  while (gate.mayUpload({ token: null, peer: "phone" }));
  assert.ok(gate.mayUpload({ token: null, peer: "tablet" }));
});

serverTest("stored records run out, and removing one makes room", async (server) => {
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
});
