// One changed byte inside one stored value.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { ByteStore } from "../../../server/db/byte_store.ts";
import { Database } from "../../../server/db/database.ts";
import { untilMerged } from "../../../server/db/database_files.ts";
import { encode } from "../../../server/db/stored_json.ts";
import series from "../../fixtures/series-v2.json" with { type: "json" };
import { startTestServer } from "../harness.ts";
import { newPlayer } from "../players/profiles.ts";
import { photo } from "../records/runs.ts";

const status = async (server) => (await server.get("/api/host")).body;
const names = async (server) =>
  (await server.get("/api/players")).body.players.map(({ name }) => name).sort();

/** A test whose stopped server has players, a deck and a lesson, all in a backup. */
function mendingTest(name, body) {
  Deno.test(name, async () => {
    const server = await startTestServer();
    try {
      const { ask } = await newPlayer(server, "Ann");
      await newPlayer(server, "Bo");
      const front = (await ask("POST", "/api/deck-photos", photo(1))).body;
      await ask("POST", "/api/decks", { name: "Pets", cards: [{ front }, { front: { text: "猫" } }] });
      const lesson = series.stored.filter(([[prefix]]) => prefix !== "player");
      await server.inner.database.write(lesson.map(([key, value]) => ({ key, value: encode(value) })));
      await server.halt();
      await body(server);
    } finally {
      await server.stop();
    }
  });
}

async function inStore({ folder }, work) {
  const store = await ByteStore.open(folder.database);
  const result = await work(store).finally(() => store.close());
  await untilMerged(folder.database);
  return result;
}

/** Changes the first byte of `text` in the first value under the prefix. Resolves with the entry as it was. */
function damage(server, prefix, text, byte = 0x58) {
  return inStore(server, async (store) => {
    const [entry] = await Array.fromAsync(store.scan([prefix]));
    const value = entry.value.with(Buffer.from(entry.value).indexOf(text), byte);
    await store.commit([{ key: entry.key, value }]);
    return entry;
  });
}

mendingTest("a damaged value comes back from the backup, and the host is told", async (server) => {
  const cases = [
    ...["player", "deck", "deck-version", "deck-photo-entry", "series-index"].flatMap((
      prefix,
    ) => [[prefix, "{"], [prefix, 'v"']]),
    ...['entry"', 'id"', 'name"', 'secrets"', 'token"', 'pin"'].map((field) => ["player", field]),
    ...["deck", "deck-version", "series-index"].map((prefix) => [prefix, 'id"']),
    ["player", 'Ann"', 0xff],
  ];
  for (const change of cases) {
    const { key, value } = await damage(server, ...change);
    await server.start();
    const { problem, mended } = await status(server);
    assert.deepEqual([problem, mended?.restored, mended?.lost], [null, 1, 0], String(change));
    assert.deepEqual(await server.inner.database.read(key), value);
    assert.deepEqual(await names(server), ["Ann", "Bo"]);
    await server.call("DELETE", "/api/host/damage");
    await server.halt();
  }
  await server.start();
  assert.equal((await status(server)).mended, null);
});

mendingTest("a backup with the same damage is passed over, and can still be restored", async (server) => {
  const { key, value } = await damage(server, "player", 'secrets"');
  const damaged = await inStore(server, (store) => store.read(key));
  await server.start();
  await server.inner.database.write([{ key, value: damaged }]);
  await server.restart();
  assert.deepEqual(await server.inner.database.read(key), value);
  const [newest] = (await status(server)).backups;
  assert.equal((await server.post(`/api/host/restore/${newest.name}`)).status, 200);
  assert.deepEqual(await names(server), ["Ann", "Bo"]);
});

mendingTest("without a backup only that value is lost, and its bytes are kept", async (server) => {
  Deno.removeSync(server.folder.backups, { recursive: true });
  const { key, value } = await damage(server, "player", "{");
  await server.start();
  const { mended } = await status(server);
  assert.deepEqual([(await names(server)).length, mended.restored, mended.lost], [1, 0, 1]);
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(join(server.dataDir, mended.file))), [
    key,
    Buffer.from(value.with(0, 0x58)).toString("base64"),
  ]);
});

mendingTest("a store that throws over every value changes nothing", async (server) => {
  const entries = Array.from({ length: 9 }, (_, i) => ({ key: ["k", i], value: new Uint8Array([0x31]) }));
  await inStore(server, (store) => store.commit(entries));
  const database = await Database.open(server.folder, async (database) => {
    for await (const _ of database.scan(["k"])) throw new TypeError("a bug");
    return database;
  });
  database.close();
  assert.equal(database.health.cause, "unreadable");
  await server.start();
  assert.deepEqual(await Array.fromAsync(server.inner.database.scan(["k"])), entries);
});
