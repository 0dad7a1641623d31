// The host's key: who counts as the host, where the key is kept, and how it is replaced.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { hostHash, keyInHash } from "../../../game/host/key.ts";
import { DataFolder } from "../../../server/host/data_folder.ts";
import { HostKey } from "../../../server/host/host_key.ts";
import { serverTest, startTestServer, tempFolder } from "../harness.ts";
import { everythingStored } from "../players/profiles.ts";
import { rawRequest, UPGRADE } from "../raw.ts";

const withKey = (key) => ({ "x-host-key": key });
const isHost = async (server, key) => (await server.get("/api/info", withKey(key))).body.isHost;
const hostsConnected = (server) => [...server.inner.connections.open.values()].map(({ isHost }) => isHost);

serverTest("the key alone makes a request the host's, however it comes", async (server) => {
  const { hostKey, port } = server;
  const ways = [
    { connection: "keep-alive" },
    { connection: "close" },
    { connection: "keep-alive", host: "localhost", referer: "http://localhost/" },
    { "host": "game.test", "x-forwarded-for": "192.0.2.7" },
  ];
  for (const headers of ways) {
    assert.equal((await rawRequest(port, "GET", "/api/host/backup", headers)).refused, "host-only");
    const { body } = await rawRequest(port, "GET", "/api/info", { ...headers, ...server.asHost });
    assert.equal(JSON.parse(body).isHost, true, JSON.stringify(headers));
  }
  for (const wrong of ["", "null", hostKey.slice(1), `${hostKey}0`]) {
    assert.equal(await isHost(server, wrong), false);
  }
  const elsewhere = await server.get(`/api/host?key=${hostKey}`, { authorization: `Bearer ${hostKey}` });
  assert.equal(elsewhere.body.refused, "host-only");
});

serverTest("a connection is the host's by its greeting, and the key goes no further", async (server) => {
  const { hostKey } = server;
  const owner = await server.join({ hostKey });
  const guest = await server.join({ room: owner.room.id, hostKey: "0".repeat(32), transport: "stream" });
  await server.browse();
  await server.browse({ hostKey });
  assert.deepEqual(hostsConnected(server), [true, false, false, true]);
  assert.equal(
    (await rawRequest(server.port, "GET", "/api/socket", { ...UPGRADE, ...server.asHost })).status,
    101,
  );

  const told = [owner.connection.heard, guest.connection.heard, (await server.get("/api/host")).body];
  assert.ok(!JSON.stringify(told).includes(hostKey));
  assert.ok(![...(await everythingStored(server)).values()].join().includes(hostKey));
});

serverTest("a replaced key stops working at once, on open connections too, and for good", async (server) => {
  const old = server.hostKey;
  const owner = await server.join({ hostKey: old });
  const guest = await server.join({ room: owner.room.id });
  const twice = await Promise.all([1, 2].map(() => server.post("/api/host/key", undefined, withKey(old))));
  assert.deepEqual(twice.map(({ status }) => status).sort(), [200, 403]);
  const { key } = twice.find(({ status }) => status === 200).body;

  assert.equal(await owner.connection.closeReason(), null);
  assert.equal(await owner.join(), null);
  assert.deepEqual([hostsConnected(server), guest.connection.isOpen], [[false, false], true]);
  await server.restart();
  assert.deepEqual([await isHost(server, old), await isHost(server, key)], [false, true]);
});

serverTest("a backup doesn't hold the key, and a restore leaves it", async (first) => {
  const backup = (await first.get("/api/host/backup")).body;
  assert.ok(!gunzipSync(Buffer.from(backup)).includes(first.hostKey));
  const second = await startTestServer();
  try {
    const own = second.hostKey;
    assert.equal((await second.post("/api/host/restore", backup)).status, 200);
    assert.deepEqual([await isHost(second, own), await isHost(second, first.hostKey)], [true, false]);
    await second.restart();
    assert.equal(second.hostKey, own);
  } finally {
    await second.stop();
  }
});

function folderTest(name, body) {
  Deno.test(name, () => {
    const path = tempFolder();
    try {
      body(() => new HostKey(new DataFolder(path)), join(path, "host.key"), path);
    } finally {
      Deno.removeSync(path, { recursive: true });
    }
  });
}

folderTest(
  "the key's file is private, may be edited, and is made anew if it is empty or damaged",
  (open, file) => {
    const { text } = open();
    assert.match(text, /^[0-9a-f]{32}$/);
    assert.deepEqual([Deno.readTextFileSync(file), open().text], [text, text]);
    if (Deno.build.os !== "windows") assert.equal(Deno.statSync(file).mode & 0o777, 0o600);

    Deno.writeTextFileSync(file, "\ufeff my+own&key\r\n");
    assert.equal(keyInHash(hostHash(open().text)), "my+own&key");
    for (const broken of ["", " \n", "\0".repeat(32)]) {
      Deno.writeTextFileSync(file, broken);
      const key = open();
      assert.deepEqual([key.matches(broken.trim()), key.text.length], [false, 32]);
      assert.equal(Deno.readTextFileSync(file), key.text);
    }
  },
);

folderTest(
  "in a folder that can't be changed the key is in memory, or stays as it is stored",
  (open, file, path) => {
    Deno.writeTextFileSync(join(path, "host.json"), `{"v":99}`);
    const inMemory = open();
    const first = inMemory.text;
    assert.deepEqual([inMemory.replace(), inMemory.matches(first), existsSync(file)], [true, false, false]);

    Deno.writeTextFileSync(file, first);
    const stored = open();
    assert.deepEqual([stored.replace(), stored.matches(first)], [false, true]);
  },
);
