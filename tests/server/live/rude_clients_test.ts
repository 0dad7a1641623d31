// Clients that never read or never stop writing, against the real program.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { LIMITS } from "../../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { newSecret, Player, until } from "../harness.ts";
import { programTest } from "../program.ts";
import { frame, RawClient, rawSocket, requestHead } from "../raw.ts";

const MIB = 1024 * 1024;

/** The owner of a room whose every snapshot is large. */
async function talkativeOwner({ origin }) {
  const owner = new Player(origin);
  await owner.join();
  const text = "👨‍👩‍👧‍👦".repeat(LIMITS.chatLength);
  for (let i = 0; i < LIMITS.chatMessagesPerWindow; i++) await owner.do({ do: "say", text });
  return owner;
}

const DEAF_CLIENTS = {
  async socket({ port }) {
    const client = await rawSocket(port);
    return { client, end: /\x88[^}]{1,3}$/, send: (message) => client.write(frame(message)) };
  },
  async stream(program) {
    const client = await RawClient.open(program.port);
    await client.write(requestHead("GET", "/api/stream"));
    const [, key] = /data: (\w+)\n/.exec(await client.readUntil(/data: \w+\n/));
    return { client, end: /\r\n0\r\n\r\n$/, send: (message) => program.post(`/api/stream/${key}`, message) };
  },
};

for (const [transport, openDeaf] of Object.entries(DEAF_CLIENTS)) {
  programTest(
    `a ${transport} that is never read is dropped, and its backlog is bounded`,
    async ({ launch }) => {
      const program = await launch().ready();
      const owner = await talkativeOwner(program);
      const before = program.sockets;
      const { client, send, end } = await openDeaf(program);
      const [socket] = program.sockets.filter((name) => !before.includes(name));
      await send({ ...owner.hello, token: newSecret() });

      const asked = SERVER_LIMITS.messageBurst - 10;
      for (let i = 0; i < asked; i++) await send({ t: "sync" });
      await until(() => owner.room.members[1]?.away);
      assert.equal(await owner.ready(), null);

      // What it finds when it reads at last is all that the server and the system had kept for it.
      const kept = await client.readUntil(end);
      assert.ok(kept.split('"t":"welcome"').length - 1 < asked);
      client.close();
      await until(() => !program.sockets.includes(socket), "the socket to be released");
      await owner.drop();
    },
  );
}

programTest("a flood is cut off while a room carries on", async ({ launch }) => {
  const program = await launch().ready();
  const owner = await talkativeOwner(program);
  const memory = program.residentBytes;
  const flooder = await rawSocket(program.port);
  await flooder.write(frame({ ...owner.hello, token: newSecret() }));
  const burst = Buffer.concat(Array(2000).fill(frame({ t: "ping", padding: "x".repeat(1000) })));
  for (let i = 0; i < 40; i++) {
    const [, answer] = await Promise.all([
      flooder.write(burst),
      owner.do({ do: "rename", name: `Ann ${i}` }),
    ]);
    assert.equal(answer, null);
  }
  await until(() => owner.room.members[1].away);
  assert.ok(program.residentBytes - memory < 64 * MIB, "the 80 MB were not kept");
  flooder.close();
  await owner.drop();
});

programTest("neither a stalled socket nor an unfinished upload holds up quitting", async ({ launch }) => {
  const program = await launch().ready();
  const owner = await talkativeOwner(program);
  const clients = [await RawClient.open(program.port)];
  await clients[0].write(`${requestHead("POST", "/api/records", { "content-length": 100 })}{`);
  for (const openDeaf of Object.values(DEAF_CLIENTS)) {
    const { client, send } = await openDeaf(program);
    clients.push(client);
    await send({ ...owner.hello, token: newSecret() });
    for (let i = 0; i < SERVER_LIMITS.messageBurst - 10; i++) await send({ t: "sync" });
  }
  assert.deepEqual([await program.kill("SIGTERM"), program.stderr], [0, ""]);
  for (const client of clients) client.close();
  await owner.drop();
});
