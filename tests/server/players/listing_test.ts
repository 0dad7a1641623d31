// The list behind "Who's playing?": the latest few, a search for the rest, and nothing sent twice.
import assert from "node:assert/strict";
import { newPlayer } from "../../../server/players/stored_player.ts";
import { serverTest } from "../harness.ts";
import { addClass, device } from "./device.ts";

serverTest("the latest come first, typing finds the rest, and a class stays unlisted", async (server) => {
  const names = ["Zoë Old", "Ann", "Bo", "Panda", "Otter", "Koala"];
  const made = names.map((name, n) => ({ ...newPlayer(name, 0), seenAt: n, isGuest: n > 2 || undefined }));
  await server.inner.stores.players.change(() => made);
  await addClass(server, "3B", "Zoe Li");
  const ask = (query, headers = {}) => server.get(`/api/players?latest=2${query}`, headers);
  const listed = async (...given) => {
    const { players, more } = (await ask(...given)).body;
    return [...players.map(({ name }) => name), more];
  };
  assert.deepEqual(await listed(""), ["Bo", "Ann", "Koala", "Otter", 2]);
  assert.deepEqual(await listed("&find=zoe"), ["Zoë Old", 0]);
  assert.deepEqual(await listed("&find=zoe li"), ["Zoe Li", 0]);
  assert.deepEqual(await listed("&group=3B"), [0]);
  assert.deepEqual(await listed("&find=zoe li&group=3B"), [0]);
  assert.deepEqual(await listed("&find=li&group=3B", server.asHost), ["Zoe Li", 0]);
  assert.equal((await ask("x")).status, 400);

  const known = { "if-none-match": (await ask("")).headers.get("etag") };
  assert.equal((await ask("", known)).status, 304);
  await device(server).choose(made[0]);
  assert.deepEqual(await listed("", known), ["Zoë Old", "Bo", "Koala", "Otter", 2]);
});
