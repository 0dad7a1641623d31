// Sliding deals: repeatable, solvable, far from solved and evenly spread.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distanceLeft, isSolvable } from "../../../game/slide/board.ts";
import { dealSlide, MIN_DEAL_DISTANCE } from "../../../game/slide/deal.ts";
import { optimalLengths, parseKey } from "./reference.ts";

Deno.test("sample seeds deal what saved links and replays expect", () => {
  assert.equal(dealSlide(3, 7).join(" "), "5 7 0 2 3 6 4 1 8");
  assert.equal(dealSlide(4, 7).join(" "), "8 14 3 5 15 10 4 12 7 9 6 1 2 0 11 13");
  assert.equal(dealSlide(5, 7).join(" "), "15 1 23 18 12 9 11 2 6 24 3 14 4 22 16 20 8 0 13 10 21 7 19 17 5");
});

Deno.test("every deal is solvable and far from solved", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 5 }), fc.maxSafeInteger(), (size, seed) => {
      const tiles = dealSlide(size, seed);
      return tiles.length === size * size && isSolvable(tiles) &&
        distanceLeft(tiles) >= MIN_DEAL_DISTANCE[size];
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("deals are spread evenly over the solvable boards that are far enough from solved", () => {
  for (const [size, deals] of [[2, 5000], [3, 60_000]]) {
    const eligible = [...optimalLengths(size).keys()]
      .filter((key) => distanceLeft(parseKey(key)) >= MIN_DEAL_DISTANCE[size]);
    const counts = new Map(eligible.map((key) => [key, 0]));
    for (let seed = 0; seed < deals; seed++) {
      const key = dealSlide(size, seed).join();
      assert.ok(counts.has(key), `seed ${seed} dealt ${key}`);
      counts.set(key, counts.get(key) + 1);
    }
    // Pearson's statistic has mean k - 1 and variance about 2(k - 1) over k equally likely boards.
    const expected = deals / counts.size;
    const statistic = [...counts.values()].reduce(
      (sum, count) => sum + (count - expected) ** 2 / expected,
      0,
    );
    const deviations = (statistic - (counts.size - 1)) / Math.sqrt(2 * (counts.size - 1));
    assert.ok(Math.abs(deviations) < 4, `size ${size} is ${deviations} standard deviations from even`);
  }
});

Deno.test("on 5×5 every tile is dealt to every cell about equally often", () => {
  const expected = 400;
  const counts = new Array(25 * 25).fill(0);
  for (let seed = 0; seed < 25 * expected; seed++) {
    dealSlide(5, seed).forEach((tile, cell) => counts[tile * 25 + cell]++);
  }
  for (const count of counts) {
    assert.ok(Math.abs(count - expected) < 5 * Math.sqrt(expected), `${count} times`);
  }
});

Deno.test("a bad size or seed is refused with its cause", () => {
  for (const size of [1, 6, 3.5, NaN, undefined]) assert.throws(() => dealSlide(size, 1), /size must be/);
  for (const seed of [0.5, NaN, Infinity, undefined]) assert.throws(() => dealSlide(3, seed), /seed must be/);
});
