// The arcade's leaderboard, over real sockets and a real database.
import assert from "node:assert/strict";
import { playRun } from "../../game/arcade/bot.ts";
import { serverTest } from "../harness.ts";

serverTest("the arcade ranks by score, keeps whole runs, and takes each once", async (server) => {
  const send = (log, name = "Mei") => server.post("/api/records", { name, device: "a".repeat(32), ...log });
  const runs = [1, 3, 2].map((boards, seed) => playRun(seed, { boards }));
  const places = [];
  for (const [index, { log }] of runs.entries()) {
    places.push((await send(log, `P${index}`)).body.record.place);
  }
  assert.deepEqual(places, [1, 1, 2]);

  const { log, arcade } = runs[1];
  const refusals = [
    await send({ ...log, arcade: log.arcade.slice(0, 1) }),
    await send({ ...log, arcade: log.arcade.toReversed() }),
    await send({ replay: log.replay }),
    await send({ ...log, day: "2020-01-01" }),
  ];
  assert.deepEqual(refusals.map(({ body }) => body.refused), ["repeated", "illegal", "unranked", "unranked"]);

  await server.restart();
  const { top } = (await server.get("/api/tables/arcade")).body;
  assert.deepEqual(top.map(({ name, boards }) => `${name} ${boards}`), ["P1 3", "P2 2", "P0 1"]);
  assert.equal(top[0].score, arcade.score);
  const { body } = await server.get(`/api/records/${top[0].id}`);
  assert.deepEqual({ replay: body.replay, arcade: body.arcade }, log);
});
