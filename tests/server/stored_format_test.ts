// A data folder of format 1, made by tests/fixtures/make_data.ts, still opens whole.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { judgeSubmission } from "../../game/round/record.ts";
import { DataFolder } from "../../server/host/data_folder.ts";
import expected from "../fixtures/data-v1.json" with { type: "json" };
import { Player } from "./harness.ts";
import { programTest } from "./program.ts";
import { jpeg } from "./runs.ts";

programTest("format 1 gives back its settings, records, rooms and photo", async ({ launch, dataDir }) => {
  cpSync(join(import.meta.dirname, "..", "fixtures", "data-v1"), dataDir, { recursive: true });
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
