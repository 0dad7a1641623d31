// Gravity, against worked cases and the plain packing.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { numberTiles } from "../../../game/link/board.ts";
import { formatBoard, GRAVITIES, parseBoard, settle } from "../../../game/mod.ts";
import cases from "../../fixtures/cases/gravity.json" with { type: "json" };
import { frozen } from "../frozen.ts";
import { boards } from "./boards.ts";
import { plainSettle } from "./reference.ts";

Deno.test("each of the 14 modes has a worked case, which holds for the engine and for the reference", () => {
  assert.deepEqual(cases.map(({ gravity }) => gravity).sort(), [...GRAVITIES].sort());
  for (const { gravity, before, after } of cases) {
    assert.equal(formatBoard(settle(parseBoard(before), gravity)), after, gravity);
    assert.equal(formatBoard(plainSettle(parseBoard(before), gravity)), after, gravity);
  }
});

Deno.test("every mode puts each tile where the plain packing does", async () => {
  await fc.assert(
    fc.property(boards().map(numberTiles).map(frozen), (board) => {
      for (const gravity of GRAVITIES) assert.deepEqual(settle(board, gravity), plainSettle(board, gravity));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("an unknown gravity is refused, with the known ones listed", () => {
  for (const gravity of ["center", "constructor", undefined]) {
    assert.throws(() => settle(parseBoard("A."), gravity), /Unknown gravity .* centre/);
  }
});
