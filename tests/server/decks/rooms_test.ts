// Rooms that play a deck, over real sockets and a real database.
import assert from "node:assert/strict";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { createRandom } from "../../../game/core/random.ts";
import { DeckCache } from "../../../server/decks/cache.ts";
import { numbered } from "../../game/decks/samples.ts";
import { serverTest, until } from "../harness.ts";

serverTest(
  "a match on a host's deck keeps its cards and misses through a restart, and the next one draws on",
  async (server) => {
    const { id } = (await server.post("/api/decks", numbered(16))).body;
    const [ann, bo] = await server.fillRoom(2, { mode: "grab" });
    await ann.do({ do: "settings", changes: { deck: id } });

    async function play(number) {
      await Promise.all([ann.ready(), bo.ready()]);
      while (bo.match?.number !== number) await server.pass(500);
      await server.pass(3000);
      return bo.match.rounds[0].spec.setup.hand.cards.map(({ index }) => index);
    }
    const first = await play(1);
    ann.move(linkPuzzle.bots.detour(ann.match.rounds[0].position, createRandom(1))[0]);
    await until(() => bo.match.rounds[0].position.answers.misses[0]?.by === ann.id);
    const before = JSON.parse(JSON.stringify(bo.match));

    await server.restart();
    assert.deepEqual([await ann.join(), await bo.join(), bo.match], [null, null, before]);
    assert.deepEqual((await bo.playOut()).winners, [bo.id]);
    assert.equal(new Set([...first, ...await play(2)]).size, 16);
  },
);

serverTest(
  "a deck that is corrected under a room is played as corrected from the next match",
  async (server) => {
    const { id } = (await server.post("/api/decks", numbered(4))).body;
    const [ann, bo] = await server.fillRoom(2, { mode: "grab" });
    await ann.do({ do: "settings", changes: { deck: `${id}.1` } });
    const backs = () => bo.match.rounds[0].spec.setup.hand.cards.map(({ back }) => back.text).sort();
    const correct = async (word) =>
      assert.equal((await server.call("PUT", `/api/decks/${id}`, numbered(4, word))).status, 200);
    async function play(number) {
      await Promise.all([ann.ready(), bo.ready()]);
      while (bo.match?.number !== number) await server.pass(500);
      await server.pass(3000);
    }
    await correct("a");
    await play(1);
    await correct("b");
    assert.deepEqual(backs(), ["a0", "a1", "a2", "a3"]);
    await bo.playOut();
    await play(2);
    assert.deepEqual(backs(), ["b0", "b1", "b2", "b3"]);
  },
);

Deno.test("the decks at hand are read once, again when stale, and dropped when there are too many", async () => {
  let now = 0;
  const reads = [];
  const load = (
    name,
  ) => (reads.push(name), Promise.resolve(name === "gone" ? null : { cards: new Array(10_000) }));
  const { find } = new DeckCache(load, () => now, assert.fail);
  assert.deepEqual(
    [find("a"), find("a"), find("gone")].map(({ refused }) => refused),
    Array(3).fill("material-coming"),
  );
  await Promise.resolve();
  assert.deepEqual([find("a").cards.length, find("gone").refused, reads], [10_000, "no-material", [
    "a",
    "gone",
  ]]);
  now = 5000;
  assert.deepEqual([find("a").cards.length, reads.length], [10_000, 3]);
  for (let i = 0; i < 20; i++) find(`other-${i}`);
  await Promise.resolve();
  assert.equal(find("a").refused, "material-coming");
});
