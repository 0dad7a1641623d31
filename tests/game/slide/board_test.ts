// The sliding board's checks, measures and slides.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distanceLeft, isSolvable, isSolved, sizeOf, slideRun } from "../../../game/slide/board.ts";
import { anyBoard, goal, optimalLengths, play, swap, walkedBoard } from "./reference.ts";

Deno.test("the goal of each size is solved, solvable and no distance away", () => {
  for (const size of [2, 3, 4, 5]) {
    assert.equal(sizeOf(goal(size)), size);
    assert.ok(isSolved(goal(size)) && isSolvable(goal(size)));
    assert.equal(distanceLeft(goal(size)), 0);
  }
  assert.ok(!isSolved([1, 2, 0, 3]) && !isSolved([0, 1, 2, 3]));
});

Deno.test("a malformed board is refused with its cause", () => {
  for (
    const [tiles, cause] of [
      [null, /array of numbers, not null/],
      ["1230", /array of numbers, not the text "1230"/],
      [{ length: 4 }, /array of numbers, not an object/],
      [[], /square .* not 0/],
      [[0], /square .* not 1/],
      [[1, 2, 3, 4, 5, 0], /square .* not 6/],
      [goal(6), /square .* not 36/],
      [[1, 2, 3, 4], /index 3 .* to 3, not 4/],
      [[1, -2, 3, 0], /index 1 .* not -2/],
      [[1, 2.5, 3, 0], /index 1 .* not 2.5/],
      [[1, NaN, 3, 0], /index 1 .* not NaN/],
      [[1, "2", 3, 0], /index 1 .* not the text "2"/],
      [new Array(4), /index 0 .* not undefined/],
      [[1, 1, 3, 0], /Tile 1 is repeated/],
    ]
  ) assert.throws(() => sizeOf(tiles), cause);
});

Deno.test("on 2×2 and 3×3, solvable means reachable from the goal", async () => {
  for (const size of [2, 3]) {
    const reachable = optimalLengths(size);
    await fc.assert(
      fc.property(anyBoard(size), (tiles) => isSolvable(tiles) === reachable.has(tiles.join())),
      { seed: 1, numRuns: 3000 },
    );
  }
});

Deno.test("on 4×4 and 5×5, sliding keeps a board solvable and swapping two pieces doesn't", async () => {
  for (const size of [4, 5]) {
    await fc.assert(
      fc.property(
        fc.oneof(walkedBoard(size, 80), walkedBoard(size, 81)),
        (tiles) => isSolvable(tiles) && !isSolvable(swap(tiles, 14, 15)),
      ),
      { seed: 2 },
    );
  }
});

Deno.test("distance counts the pieces and not the gap", () => {
  assert.equal(distanceLeft([1, 2, 3, 4, 5, 6, 7, 0, 8]), 1);
  assert.equal(distanceLeft([8, 6, 7, 2, 5, 4, 3, 0, 1]), 21);
});

Deno.test("a run slides as a whole, nearest the gap first", () => {
  assert.deepEqual(slideRun(goal(3), 7), { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], moved: [8, 7] });
  assert.deepEqual(slideRun(goal(3), 3), { tiles: [1, 2, 0, 4, 5, 3, 7, 8, 6], moved: [6, 3] });
  for (const piece of [5, 0, 9, -1, NaN]) assert.equal(slideRun(goal(3), piece), null);
});

Deno.test("exactly the gap's row and column slide, and a run equals its single steps", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 5 }).chain(anyBoard), (board) => {
      const tiles = Object.freeze([...board]);
      const runs = tiles.map((piece) => slideRun(tiles, piece)).filter((run) => run !== null);
      assert.equal(runs.length, 2 * (sizeOf(tiles) - 1));
      for (const run of runs) assert.deepEqual(play(tiles, run.moved), run.tiles);
    }),
    { seed: 3 },
  );
});
