// A data folder that goes between the executable built offline, on Deno 1.41, and the one that ships, on Deno 2.
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Player, until } from "../harness.ts";
import { newPlayer, sync } from "../players/profiles.ts";
import { deno1Test } from "../program.ts";
import { jpeg, photo, submission } from "../records/runs.ts";

/** Stores one of everything, and returns the function that expects it all of a later program. */
async function storeEverything(program, number) {
  const { ask, id, token } = await newPlayer(program, `玩家 ${number}`);
  const authorization = `Bearer ${token}`;
  const progress = { stars: [number], bests: {}, daysTried: [], records: [] };
  assert.deepEqual((await sync({ ask }, "progress", progress)).body.unkept, []);

  const face = (await ask("POST", "/api/deck-photos", photo(number))).body;
  const cards = [{ front: face }, { front: { text: "猫" }, back: { text: `cat ${number}` } }];
  const deck = (await ask("POST", "/api/decks", { name: "Pets", cards })).body;
  // Each is slower than those before it, which so keep their places.
  const { record } =
    (await ask("POST", "/api/records", submission({ seed: number, pace: 1000 + number }))).body;

  const party = new Player(program.origin, { token, series: { kind: "party", game: { level: 1 } } });
  assert.equal(await party.join(), null);
  assert.equal(await party.do({ do: "start" }), null);
  // A score takes a countdown, so each Deno keeps only one series.
  const scores = number < 2;
  if (scores) await party.score();
  assert.equal(await party.do({ do: "finish" }), null);

  const owner = new Player(program.origin);
  assert.deepEqual([await owner.join(), await owner.do({ do: "say", text: `你好 ${number}` })], [null, null]);
  const { id: seat, room: { id: room, code, chat } } = owner;
  // Longer than one part of a value.
  await program.post(`/api/rooms/${room}/photo`, jpeg(150_000, number), {
    authorization: `Bearer ${owner.hello.token}`,
  });
  await Promise.all([party.drop(), owner.drop()]);

  const paths = [
    `players/${id}`,
    `decks/${deck.id}`,
    `deck-photos/${face.photo}`,
    `records/${record.id}`,
    ...scores ? [`series/${party.room.series.id}`] : [],
    `rooms/${room}/photo`,
  ];
  const read = (program) =>
    Promise.all(paths.map(async (path) => {
      const { status, body } = await program.get(`/api/${path}`, { authorization });
      assert.equal(status, 200, path);
      return body;
    }));
  const stored = await read(program);

  return async (later) => {
    assert.deepEqual(await read(later), stored);
    assert.deepEqual((await later.get("/api/tables/link-1")).body.top[number], record);
    const { copies } = (await later.post("/api/player/values", { values: [] }, { authorization })).body;
    assert.deepEqual(copies.map(({ text }) => JSON.parse(text).data), [progress]);
    const back = new Player(later.origin, { room, token: owner.hello.token });
    assert.deepEqual([await back.join(), back.id, back.room.code, back.room.chat], [null, seat, code, chat]);
    await back.drop();
  };
}

deno1Test(
  "each Deno reads all that the other wrote, after a quit and after a kill",
  async ({ launch, launchOnDeno1 }) => {
    const runs = [
      [launchOnDeno1, "SIGTERM"],
      [launch, "SIGTERM"],
      [launchOnDeno1, "SIGKILL"],
      [launch, "SIGKILL"],
      [launchOnDeno1, "SIGKILL"],
    ];
    const expectations = [];
    for (const [start, signal] of runs) {
      const program = await start().ready();
      assert.equal((await program.get("/api/host")).body.problem, null);
      for (const expectAll of expectations) await expectAll(program);
      expectations.push(await storeEverything(program, expectations.length));
      await program.kill(signal);
      assert.equal(program.stderr, "");
    }
  },
);

deno1Test(
  "Deno 1 can't ask whether the database is locked, and says so",
  async ({ launch, launchOnDeno1, dataDir }) => {
    await (await launch().ready()).kill("SIGTERM");
    using other = new DatabaseSync(join(dataDir, "lianliankan.db"));
    other.exec("begin exclusive");
    const program = launchOnDeno1();
    await until(() => program.stdout.includes("another program has locked it"));
  },
);
