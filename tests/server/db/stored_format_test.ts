// A data folder of format 1, made by tests/fixtures/make_data.ts, still opens whole; a newer one's values stay.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { versionOf } from "../../../game/core/formats.ts";
import { emptyRoom } from "../../../game/room/saved.ts";
import { judgeSubmission } from "../../../game/records/record.ts";
import { DataFolder } from "../../../server/host/data_folder.ts";
import { Database } from "../../../server/db/database.ts";
import { decode, encode } from "../../../server/db/stored_json.ts";
import { openStores } from "../../../server/stores.ts";
import expected from "../../fixtures/data-v1.json" with { type: "json" };
import { Player } from "../harness.ts";
import { programTest } from "../program.ts";
import { jpeg } from "../records/runs.ts";

const RELEASED = join(import.meta.dirname, "..", "..", "fixtures", "data-v1");

/** A test on the database of a copy of the released folder. */
function releasedTest(name, body) {
  programTest(name, async ({ dataDir }) => {
    cpSync(RELEASED, dataDir, { recursive: true });
    const database = await Database.open(new DataFolder(dataDir), (database) => Promise.resolve(database));
    try {
      await body(database, () => openStores(database, assert.fail));
    } finally {
      database.close();
    }
  });
}

programTest("format 1 gives back its settings, records, rooms and photo", async ({ launch, dataDir }) => {
  cpSync(RELEASED, dataDir, { recursive: true });
  assert.deepEqual(new DataFolder(dataDir).settings, { v: 1, port: 21854, address: "192.0.2.10" });
  const program = await launch().ready();
  assert.equal((await program.get("/api/host")).body.problem, null);

  assert.deepEqual(expected.records.map(({ table }) => table), ["link-1", "slide-3", "daily-2026-01-01"]);
  for (const record of expected.records) {
    const { table, name, time, score } = record;
    assert.deepEqual((await program.get(`/api/tables/${table}`)).body.top, [record]);
    const { replay } = (await program.get(`/api/records/${record.id}`)).body;
    const day = /^daily-(.*)/.exec(table)?.[1];
    assert.deepEqual(judgeSubmission({ name, replay, day }), { table, name, time, score });
  }

  const seats = [expected.host, expected.ann, expected.bo];
  const players = seats.map(({ room, token }) => new Player(program.origin, { room, token }));
  for (const player of players) assert.equal(await player.join(), null);
  assert.deepEqual(players.map(({ id }) => id), seats.map(({ id }) => id));
  const [host, ann] = players;
  assert.deepEqual([host.member.name, host.room.chat[0].text], ["Host", "你好"]);
  assert.deepEqual((await program.get(`/api/rooms/${host.room.id}/photo`)).body, jpeg(500));
  assert.deepEqual(ann.round.position, expected.position);
  assert.deepEqual((await ann.playOut()).winners, [ann.id]);
  await Promise.all(players.map((player) => player.drop()));
});

releasedTest("released rooms are upgraded, from a snapshot and from the journal", async (database, open) => {
  const [{ value }] = await Array.fromAsync(database.scan(["room"]));
  const { room } = decode(value);
  assert.equal(room.v, 1);
  const opened = { ...room, state: { ...room.state, id: "OPENED" } };
  const page = { v: 1, now: 0, lines: [{ room: "OPENED", opened }] };
  await database.write([{ key: ["journal", 1e6], value: encode(page) }]);
  const { rooms } = (await open()).rooms.takeRecovered();
  assert.deepEqual(rooms.map(({ v }) => v), Array(3).fill(versionOf("room")));
});

releasedTest("what a newer release stored is passed over and outlasts compaction", async (database, open) => {
  const newerRoom = (id) => ({ v: versionOf("room") + 1, state: { id } });
  const page = (...lines) => ({ v: versionOf("journal"), now: 0, lines });
  const [record] = expected.records;
  const [{ key: tableKey }] = await Array.fromAsync(database.scan(["table", record.table]));
  const newer = [
    [["room", "A"], { now: 0, room: newerRoom("A") }],
    [["journal", 1001], page({ room: "A", update: { v: 2, events: [] } })],
    [["journal", 1002], page({ room: "B", opened: newerRoom("B") })],
    [["journal", 1003], page({ room: "B", update: { v: 1, events: [] } })],
    [["journal", 1004], { v: versionOf("journal") + 1 }],
    [["record", record.id], { v: versionOf("record") + 1 }],
    [tableKey, { v: versionOf("record") + 1 }],
  ];
  await database.write(newer.map(([key, value]) => ({ key, value: encode(value) })));

  const { rooms, records } = await open();
  assert.equal(rooms.takeRecovered().rooms.length, 2);
  const namesake = { v: versionOf("room"), state: emptyRoom("A", "1234"), tokens: {}, banned: [] };
  await rooms.append([JSON.stringify({ room: "A", opened: namesake })], 1);
  rooms.compactIfDue(new Map(), () => 1);
  await rooms.idle();
  assert.deepEqual((await records.leaderboard(record.table, [record.id])).top, []);
  assert.equal(await records.remove(record.id), "not-found");

  for (const [key, value] of newer) assert.deepEqual(decode(await database.read(key)), value);
  const counts = ["room", "journal"].map(async (name) =>
    (await Array.fromAsync(database.scan([name]))).length
  );
  assert.deepEqual(await Promise.all(counts), [1, 4], "all else is compacted away");
});
