// The sliding solver as its callers see it: valid, short, and honest about what is optimal.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dealSlide } from "../../../game/slide/deal.ts";
import { solve, solveRoughly, solveSlide, solveWithin } from "../../../game/slide/solver.ts";
import { assertSolves, goal, optimalLengths, parseKey, play, swap, walkedBoard } from "./reference.ts";

const lengths3x3 = [...optimalLengths(3)];

function assertOptimal([key, length]) {
  const { moves, optimal } = solve(parseKey(key));
  assertSolves(parseKey(key), moves);
  assert.deepEqual([moves.length, optimal], [length, true], key);
}

Deno.test("a solved board needs no moves, and an unsolvable one gives null", () => {
  for (const size of [2, 3, 4, 5]) {
    assert.deepEqual(solve(goal(size)), { moves: [], optimal: true });
    assert.deepEqual(solveSlide(goal(size)), []);
    assert.deepEqual(solveRoughly(goal(size)), []);
    for (const solver of [solve, solveSlide, solveRoughly]) {
      assert.equal(solver(swap(goal(size), 1, 2)), null);
    }
  }
});

Deno.test("a malformed board is refused with its cause", () => {
  for (const solver of [solve, solveSlide, solveRoughly]) {
    assert.throws(() => solver(undefined), /must be an array/);
    assert.throws(() => solver([1, 2, 0]), /square/);
    assert.throws(() => solver([1, 2, 2, 0]), /repeated/);
  }
});

Deno.test("2×2 and 3×3 match breadth-first search, the hardest boards included", () => {
  [...optimalLengths(2)].forEach(assertOptimal);
  lengths3x3.filter(([, length], i) => i % 150 === 0 || length >= 30).forEach(assertOptimal);
});

Deno.test("nearly solved 4×4 and 5×5 match breadth-first search", () => {
  for (const size of [4, 5]) {
    [...optimalLengths(size, 11)].filter((_, i) => i % 20 === 0).forEach(assertOptimal);
  }
});

Deno.test("4×4 and 5×5 within 24 steps of the goal are proven optimal", async () => {
  await fc.assert(
    fc.property(fc.oneof(walkedBoard(4, 24), walkedBoard(5, 24)), (tiles) => {
      const { moves, optimal } = solve(tiles);
      assertSolves(tiles, moves);
      return optimal && moves.length <= 24;
    }),
    { seed: 1 },
  );
});

Deno.test("a search that is cut short still solves, and calls only an optimum optimal", () => {
  const verdicts = new Set();
  for (const [key, length] of lengths3x3.filter((_, i) => i % 300 === 0)) {
    const { moves, optimal } = solveWithin(parseKey(key), 100, 8);
    assertSolves(parseKey(key), moves);
    if (optimal) assert.equal(moves.length, length, key);
    verdicts.add(optimal);
  }
  assert.equal(verdicts.size, 2);
});

Deno.test("full deals get short solutions, the same each time, and are left untouched", () => {
  // Optimal solutions average about 53 steps on 4×4 and 101 on 5×5.
  for (const [size, meanLimit] of [[4, 58], [5, 112]]) {
    const boards = [0, 1, 2, 3].map((seed) => Object.freeze(dealSlide(size, seed)));
    const solutions = boards.map(solveSlide);
    boards.forEach((tiles, i) => assertSolves(tiles, solutions[i]));
    assert.ok(solutions.flat().length <= meanLimit * boards.length, `${solutions.flat().length} steps`);
    assert.deepEqual(solve(boards[0]), { moves: solutions[0], optimal: false });
  }
});

Deno.test("rough solutions are valid", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 5 }), fc.nat(), (size, seed) => {
      assertSolves(dealSlide(size, seed), solveRoughly(dealSlide(size, seed)));
    }),
    { seed: 2, numRuns: 200 },
  );
});

Deno.test("solving afresh after each first move reaches the goal", () => {
  for (const [solver, size] of [[solveSlide, 3], [solveSlide, 4], [solveRoughly, 4], [solveRoughly, 5]]) {
    let tiles = dealSlide(size, 0);
    for (let steps = 0, moves; (moves = solver(tiles)).length > 0; steps++) {
      assert.ok(steps < 250, `size ${size} is going round in circles`);
      tiles = play(tiles, moves.slice(0, 1));
    }
  }
});
