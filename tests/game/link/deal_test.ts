// Deals and shuffles: always clearable, true to their shape, and the same for the same seed.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { numberTiles } from "../../../game/link/board.ts";
import { dailyBoard } from "../../../game/link/daily.ts";
import { LEVELS, levelSetup } from "../../../game/link/levels.ts";
import { dealBoard, formatBoard, GRAVITIES, parseBoard, reshuffle } from "../../../game/mod.ts";
import { RULES } from "../../../game/puzzles.ts";
import { mixSeed } from "../../../game/core/random.ts";
import { playBack } from "../../../game/round/replay.ts";
import { startRound } from "../../../game/round/round.ts";
import { frozen } from "../frozen.ts";
import { evenShapes } from "./boards.ts";
import { plainlyClears } from "./reference.ts";

const kindCounts = fc.integer({ min: 1, max: 62 });
const shapeOf = (board) => formatBoard(board).replace(/\w/g, "#");

for (const [seed, gravity] of GRAVITIES.entries()) {
  Deno.test(`under gravity ${gravity} a deal fills its shape evenly, and its solution clears it`, async () => {
    await fc.assert(
      fc.property(evenShapes, kindCounts, fc.maxSafeInteger(), (shape, kinds, seed) => {
        const { board, solution } = dealBoard(frozen({ shape, kinds, gravity, seed }));
        assert.equal(shapeOf(board), shape);
        assert.ok(plainlyClears(board, solution, gravity));
        const counts = [...Map.groupBy(board.cells.filter(Boolean), Number).values()].map(({ length }) =>
          length
        );
        assert.equal(counts.length, Math.min(kinds, solution.length));
        assert.ok(Math.max(...counts) - Math.min(...counts) <= 2);
      }),
      { seed, numRuns: 12 },
    );
  });

  Deno.test(`under gravity ${gravity} a shuffle keeps the cells and the tiles, and can be cleared`, async () => {
    await fc.assert(
      fc.property(evenShapes, kindCounts, fc.maxSafeInteger(), (shape, kinds, seed) => {
        const before = frozen(numberTiles(dealBoard({ shape, kinds, gravity: "none", seed: 0 }).board));
        const { board, solution } = reshuffle(before, gravity, seed);
        assert.equal(shapeOf(board), shape);
        assert.deepEqual(board.cells.toSorted(), before.cells.toSorted());
        assert.ok(plainlyClears(board, solution, gravity));
      }),
      { seed: 100 + seed, numRuns: 12 },
    );
  });
}

Deno.test("small boards that a blind shuffle often loses come out clearable", () => {
  for (const text of ["AB/BA", "AB/CC/BA", "A../..A", "AAAA/AABB"]) {
    for (const gravity of GRAVITIES) {
      for (let seed = 0; seed < 20; seed++) {
        const { board, solution } = reshuffle(parseBoard(text), gravity, seed);
        assert.ok(plainlyClears(board, solution, gravity), `${text}, ${gravity}, seed ${seed}`);
      }
    }
  }
});

Deno.test("bad options are refused with their cause", () => {
  const deal = (changes) => () => dealBoard({ shape: "##", kinds: 1, gravity: "none", seed: 1, ...changes });
  assert.throws(deal({ shape: "###" }), /odd number of cells \(3\)/);
  assert.throws(deal({ shape: "#A" }), /shape has the character "A"/);
  assert.throws(deal({ gravity: "sideways" }), /Unknown gravity "sideways"/);
  for (const kinds of [0, 63, 1.5, undefined]) assert.throws(deal({ kinds }), /number of kinds/);
  for (const seed of [0.5, NaN, "1", undefined]) assert.throws(deal({ seed }), /seed must be/);
  assert.throws(() => dealBoard(), /needs its options/);
  assert.throws(() => reshuffle(parseBoard("AAB."), "none", 1), /odd number of "B"/);
});

// Links, saves and records name a seed. If any of these changes, RULES has to be raised.
Deno.test("sample seeds deal what saved links and replays expect", () => {
  assert.equal(RULES, 1);
  const deal = (gravity) => dealBoard({ shape: "######\n".repeat(4), kinds: 6, gravity, seed: 7 }).board;
  assert.equal(formatBoard(deal("none")), "CECDAF/CADEAE/DDBFCE/ABBFBF");
  assert.equal(formatBoard(deal("down")), "CDEBFD/ACFCCE/BDAFDE/AEAFBB");
  assert.equal(formatBoard(reshuffle(parseBoard("AB.C/CDDA/.B.."), "left", 7).board), "BB.C/AADD/.C..");

  const specOf = (level) => ({ rules: RULES, setup: levelSetup(level), terms: "solo", seed: 7 });
  assert.equal(
    LEVELS.map((_, index) => mixSeed(startRound(specOf(index + 1)).position.board.cells.join())).join(" "),
    "3887238803 2520608942 2173629751 4190521695 2100862124 2994774031 1887851964 577265229 1459333759",
  );
  const log = [{ at: 0, command: { do: "shuffle" } }, { at: 0, command: { do: "bomb" } }];
  const { round } = playBack({ spec: specOf(1), log });
  assert.equal(formatBoard(round.position.board), ".BEDEA/ABFEDC/DBACBA/.FDFEF");

  assert.deepEqual(dailyBoard("2026-12-25"), {
    seed: 290964673,
    setup: { ...levelSetup(5), gravity: "down" },
  });
  assert.deepEqual(dailyBoard("2027-01-01"), {
    seed: 406302624,
    setup: { ...levelSetup(4), shape: "butterfly" },
  });
});
