// The solver's parts: the estimate, the limits of each search, and the fallback behind them.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { searchBeam } from "../../../game/slide/beam_search.ts";
import { isSolvable } from "../../../game/slide/board.ts";
import { dealSlide } from "../../../game/slide/deal.ts";
import { estimate, estimateChange, tablesFor } from "../../../game/slide/estimate.ts";
import { searchExactly } from "../../../game/slide/exact_search.ts";
import { solveLineByLine } from "../../../game/slide/line_by_line.ts";
import { solveWithin } from "../../../game/slide/solver.ts";
import { anyBoard, assertSolves, movable, optimalLengths, parseKey, swap } from "./reference.ts";

const boards = fc.integer({ min: 2, max: 5 }).chain(anyBoard);

Deno.test("the estimate never overshoots on any 3×3, and has the optimum's parity", () => {
  for (const [key, length] of optimalLengths(3)) {
    const shortfall = length - estimate(tablesFor(3), parseKey(key));
    assert.ok(shortfall >= 0 && shortfall % 2 === 0, key);
  }
});

Deno.test("a reversed line costs two steps for each tile but one", () => {
  assert.equal(estimate(tablesFor(3), [3, 2, 1, 4, 5, 6, 7, 8, 0]), 4 + 4);
  assert.equal(estimate(tablesFor(3), [7, 2, 3, 4, 5, 6, 1, 8, 0]), 4 + 4);
});

// An estimate that is 0 at the goal and moves by one a step can't overshoot, whatever the size.
Deno.test("a step changes the estimate by one, and updating it equals working it out afresh", async () => {
  await fc.assert(
    fc.property(boards, (tiles) => {
      const tables = tablesFor(Math.sqrt(tiles.length));
      for (const tile of movable(tiles)) {
        const change = estimateChange(
          tables,
          Uint8Array.from(tiles),
          0,
          tiles.indexOf(tile),
          tiles.indexOf(0),
        );
        assert.equal(change, estimate(tables, swap(tiles, tile, 0)) - estimate(tables, tiles));
        assert.equal(Math.abs(change), 1);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("an exact search that runs out of budget still gives a true lower bound", () => {
  const hardest = [8, 6, 7, 2, 5, 4, 3, 0, 1];
  for (const budget of [0, 10, 100, 1000]) {
    const { moves, lowerBound } = searchExactly(hardest, budget);
    assert.ok(moves === null && lowerBound <= 31);
  }
  assert.equal(searchExactly(hardest, Infinity).moves.length, 31);
});

Deno.test("the beam gives up at its depth bound and no sooner", () => {
  const tiles = dealSlide(4, 1);
  const moves = searchBeam(tiles, 50, 1000);
  assert.deepEqual(searchBeam(tiles, 50, moves.length), moves);
  assert.equal(searchBeam(tiles, 50, moves.length - 1), null);
});

Deno.test("line by line solves every solvable board it is given, and names an unsolvable one", async () => {
  await fc.assert(
    fc.property(boards, (tiles) => {
      if (isSolvable(tiles)) assertSolves(tiles, solveLineByLine(tiles));
      else assert.throws(() => solveLineByLine(tiles), /can't be solved/);
    }),
    { seed: 2, numRuns: 500 },
  );
});

Deno.test("when the beam is lost, the solver falls back to line by line", () => {
  const tiles = dealSlide(5, 1);
  assert.equal(searchBeam(tiles, 1, 1000), null);
  assert.deepEqual(solveWithin(tiles, 0, 1), { moves: solveLineByLine(tiles), optimal: false });
});
