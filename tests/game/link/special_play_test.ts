// Playing with special tiles: each one's rule, dead boards, and whole games beside the plain reference.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { checkLayout } from "../../../game/link/special/check.ts";
import { fuseOf } from "../../../game/link/special/timers.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { playBack, ReplaySchema } from "../../../game/round/replay.ts";
import { drawnGame, gameOf, gravities, layouts } from "./layouts.ts";
import { gridOf, layoutOfGrid, plainlyLinks, plainPairs, plainTake } from "./special_reference.ts";

const drawn = (game) => layoutOfGrid(gridOf(game.position));
const names = (effects) => effects.map(({ is }) => is);

Deno.test("a stone blocks lines, and tiles land on it", () => {
  const game = drawnGame("####/#X##/.###", "ABCD/A.CB/.DEE", { gravity: "down" });
  game.do(game.pair(10, 11));
  assert.equal(drawn(game), ".#../#X##/####");
  const walled = drawnGame("#X##/X###", "A.BB/.ACC");
  assert.equal(walled.try(walled.pair(0, 5)), "blocked");
});

Deno.test("crates and ice give way beside a pair, not at its corners, and before gravity runs", () => {
  const game = drawnGame("##*#/#=*=/=##*", "BCDE/B.C./.AAD", { gravity: "down" });
  const [, opened] = game.do(game.pair(9, 10));
  assert.deepEqual(opened.crates.toSorted(), [5, 8]);
  assert.deepEqual(opened.ice, [game.dealt[6], game.dealt[11]]);
  assert.equal(drawn(game), "...#/#.*=/####");
});

Deno.test("ice and locks can't be chosen, and the key pair opens every lock", () => {
  const game = drawnGame("KK.L#/...../*##L#", "99.AA/...../BBCCD");
  assert.equal(game.try(game.pair(3, 4)), "held");
  assert.equal(game.try(game.pair(11, 10)), "held");
  assert.deepEqual(game.do(game.pair(0, 1))[1].locks, [game.dealt[3], game.dealt[13]]);
  game.do(game.pair(3, 4));
});

Deno.test("a clock adds time, or points where the board has no time of its own", () => {
  for (
    const [terms, time, points] of [["solo", 10_000, 0], ["team", 10_000, 0], ["race", 0, 20], [
      "relaxed",
      0,
      20,
    ]]
  ) {
    const game = drawnGame("C###", "AABB", { terms });
    const { limit } = game.position;
    assert.deepEqual(game.do(game.pair(0, 1))[1], { is: "clock", tiles: [game.dealt[0]], time, points });
    assert.deepEqual([game.position.limit, game.position.score], [limit && limit + time, 10 + points]);
  }
});

Deno.test("a fuse burns a step with each pair, costs time once, and never ends the round by itself", () => {
  const start = (changes) => drawnGame("F#######", "AABBCCDD", { limit: 60_000, ...changes });
  for (const [at, limit] of [[0, 50_000], [52_000, 55_000], [59_000, 60_000]]) {
    const game = start();
    game.do(game.pair(2, 3));
    assert.equal(fuseOf(game.position, game.dealt[0]), 1);
    assert.deepEqual(names(game.do(game.pair(4, 5), at)), ["removed", "burnt"]);
    assert.deepEqual(names(game.do(game.pair(6, 7))), ["removed"]);
    assert.deepEqual([game.position.limit, fuseOf(game.position, game.dealt[0])], [limit, null]);
  }
  const inTime = start();
  inTime.do(inTime.pair(2, 3));
  assert.deepEqual(names(inTime.do(inTime.pair(0, 1))), ["removed", "defused"]);
  assert.equal(inTime.position.limit, 60_000);

  const race = start({ terms: "race", fuse: 1 });
  assert.equal(race.do(race.pair(2, 3))[1].points, -10);
  assert.deepEqual([race.position.limit, race.position.score], [60_000, 0]);
});

Deno.test("on a dead board ice gives way first, then crates, then stones, and only as far as needed", () => {
  const after = (layout, faces) => {
    const game = drawnGame(`##./.../${layout}`, `ZZ./.../${faces}`);
    const effects = game.do(game.pair(0, 1));
    assert.deepEqual(effects[1], { is: "shuffled", dead: true });
    return [drawn(game).slice(8), effects[2]?.is];
  };
  assert.deepEqual(after("##X/##=", "AB./BA."), ["##X/##=", undefined]);
  assert.deepEqual(after("*#X/..=", "AA./..."), ["##X/..=", "gave-way"]);
  assert.deepEqual(after("X=X/=#=/X=*", ".../.A./..A"), ["X.X/.#./X.#", "gave-way"]);
  assert.deepEqual(after("=X./X#X/.X#", ".../.A./..A"), [".../.#./..#", "gave-way"]);
});

Deno.test("keys that can't meet are moved by a shuffle, and the locks hold", () => {
  const game = drawnGame("##../..../#L##/LKL#/#L#K", "ZZ../..../ABCD/B9AE/DCE9");
  assert.deepEqual(names(game.do("shuffle")), ["shuffled"]);
  assert.equal(game.position.marks.locks.length, 4);
  assert.equal(game.finish().round.status, "won");
});

Deno.test("random games follow the reference, never stick, and survive undo and a replay", () => {
  const seen = new Set();
  fc.assert(
    fc.property(layouts(8, 6), gravities, fc.nat(), (layout, gravity, seed) => {
      if (checkLayout(layout, gravity)) return;
      const game = gameOf(layout, { gravity, seed, terms: "relaxed", kinds: 1 + seed % 9 });
      const random = createRandom(seed);
      const opening = game.position;
      while (game.position.left > 0) {
        const grid = gridOf(game.position);
        const tilesAt = (pair) => pair.map((index) => grid.cells[index].tile);
        const indices = [...grid.cells.keys()].filter((index) => grid.cells[index].tile);
        const guess = [pick(indices, random), pick(indices, random)];
        const [a, b] = tilesAt(guess);
        if (!plainlyLinks(grid, ...guess)) assert.equal(typeof game.try({ do: "pair", a, b }), "string");

        const item = pick(["hint", "shuffle", "bomb", ...Array(12).fill(null)], random);
        const own = tilesAt(pick(plainPairs(grid), random));
        const effects = item
          ? game.try(item)
          : game.do(random() < 0.5 ? game.plan()[0] : { do: "pair", a: own[0], b: own[1] });
        if (typeof effects === "string" || effects[0].is === "shuffled") continue;
        for (const name of names(effects)) seen.add(name);
        const pair = (effects[0].tiles ?? game.position.hint).map((tile) =>
          grid.cells.findIndex((cell) => cell.tile === tile)
        );
        assert.ok(plainlyLinks(grid, ...pair));
        if (item === "hint") continue;

        const expected = plainTake(grid, ...pair, gravity);
        const burnt = effects.find(({ is }) => is === "burnt")?.tiles ?? [];
        const isDead = game.position.left > 0 && plainPairs(expected).length === 0;
        assert.equal(names(effects).includes("shuffled"), isDead);
        const cells = expected.cells.map((cell) => burnt.includes(cell.tile) ? { ...cell, is: "#" } : cell);
        if (!isDead) assert.deepEqual(gridOf(game.position).cells, cells);
        if (game.round.past.length === 1 && game.position.left > 0 && random() < 0.5) {
          game.do("undo");
          assert.deepEqual([game.position.board, game.position.marks], [opening.board, opening.marks]);
        }
      }
      assert.equal(game.round.status, "won");
      const stored = v.parse(ReplaySchema, JSON.parse(JSON.stringify(game.replay)));
      assert.deepEqual(playBack(stored).round.position, game.position);
    }),
    { seed: 5, numRuns: 200 },
  );
  for (const name of ["opened", "shuffled", "gave-way", "clock", "defused", "burnt"]) {
    assert.ok(seen.has(name), name);
  }
});
