// Levels and their difficulty, shapes, the campaign and the daily board.
import assert from "node:assert/strict";
import * as v from "valibot";
import { dayOf, DaySchema } from "../../../game/core/day.ts";
import { countTiles, formatBoard, parseShape } from "../../../game/link/board.ts";
import { CAMPAIGN, isComplete, isOpen, nextRound, starsFor, starTimes } from "../../../game/link/campaign.ts";
import { dailyBoard } from "../../../game/link/daily.ts";
import { LEVELS, levelSetup, LinkSetupSchema, TIERS } from "../../../game/link/levels.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { drawShape, SHAPES } from "../../../game/link/shapes.ts";
import { readTerms } from "../../../game/core/terms.ts";
import { measureLevel } from "../../bench/difficulty.ts";

Deno.test("nine levels in three tiers grow from 6×4 to 16×9 with 36 kinds", () => {
  const sizes = LEVELS.map(({ cols, rows }) => `${cols}×${rows}`);
  assert.deepEqual(LEVELS.map(({ tier }) => tier), TIERS.flatMap((tier) => [tier, tier, tier]));
  assert.deepEqual([sizes[0], sizes[8], LEVELS[8].kinds], ["6×4", "16×9", 36]);
  assert.ok(sizes.includes("8×8") && sizes.includes("10×6"));
  assert.ok(LEVELS.every(({ cols, rows }) => cols <= 16 && rows <= 9));
});

Deno.test("the share of matchable tiles falls at every level, and level 9 opens with at most 18 moves", () => {
  const levels = LEVELS.map((level) => measureLevel(level));
  for (let i = 1; i < levels.length; i++) {
    for (const key of ["share", "solutionShare"]) {
      assert.ok(levels[i][key] < levels[i - 1][key] - 0.01, `${key} at level ${i + 1}`);
    }
  }
  assert.ok(levels[8].opening <= 18, `${levels[8].opening} opening moves`);
});

Deno.test("there are at least 12 different shapes, each even and within 16×9", () => {
  const boards = SHAPES.map((shape) => parseShape(drawShape(shape, LEVELS[8])));
  assert.ok(new Set(boards.map(formatBoard)).size >= 12);
  boards.forEach((board, index) => {
    assert.ok(countTiles(board) % 2 === 0 && board.cols <= 16 && board.rows <= 9, SHAPES[index]);
  });
});

Deno.test("a shape sets the cells, and the level the kinds that fit and the time for each pair", () => {
  for (const shape of SHAPES) {
    LEVELS.forEach((level, index) => {
      const { board, total, limit } = linkPuzzle.start(
        { ...levelSetup(index + 1), shape },
        readTerms("solo"),
        1,
      );
      const text = formatBoard(board);
      assert.equal(text.replace(/\w/g, "A"), formatBoard(parseShape(drawShape(shape, level))));
      assert.equal(new Set(text.match(/\w/g)).size, Math.min(level.kinds, total / 2));
      const spare = limit - level.secondsPerPair * 1000 * total / 2;
      assert.ok(spare >= 0 && spare < 5000);
    });
  }
});

Deno.test("each tier of the campaign has six rounds of 360 seconds, one for each gravity", () => {
  const gravities = ["up", "down", "left", "right", "centre", "corner"];
  assert.deepEqual(
    CAMPAIGN.map(({ level, gravity }) => [LEVELS[level - 1].tier, gravity]),
    TIERS.flatMap((tier) => gravities.map((gravity) => [tier, gravity])),
  );
  for (const setup of CAMPAIGN) {
    assert.equal(linkPuzzle.start(setup, readTerms("campaign"), 1).limit, 360_000);
  }
});

Deno.test("clearing six rounds opens the next tier, and all 18 are the ending", () => {
  const cleared = (count) => new Array(count).fill(1);
  const openRounds = (stars) => CAMPAIGN.filter((_, index) => isOpen(index + 1, stars)).length;
  assert.deepEqual([0, 5, 6, 11, 12, 18].map(cleared).map(openRounds), [6, 6, 12, 12, 18, 18]);
  assert.equal(openRounds([3, 3, 0, 3, 3, 3]), 6);
  assert.deepEqual([[], [3, 0, 3], cleared(17), cleared(18)].map(nextRound), [1, 2, 18, null]);
  assert.deepEqual([17, 18].map(cleared).map(isComplete), [false, true]);
});

Deno.test("a round earns one to three stars by its time, to the tenth that is shown", () => {
  for (let round = 1; round <= CAMPAIGN.length; round++) {
    const [two, three] = starTimes(round);
    assert.deepEqual([three + 99, three + 100, two + 99, two + 100].map((time) => starsFor(round, time)), [
      3,
      2,
      2,
      1,
    ]);
  }
});

Deno.test("each day of a year has a board of its own, with either a shape or a gravity", () => {
  const days = Array.from({ length: 365 }, (_, index) => dayOf(new Date(2027, 0, 1 + index)));
  const boards = days.map(dailyBoard);
  assert.equal(new Set(boards.map(({ seed }) => seed)).size, 365);
  for (const { setup } of boards) {
    assert.ok(v.is(LinkSetupSchema, setup));
    assert.notEqual(setup.shape === "full", setup.gravity === "none");
  }
});

Deno.test("a day runs from local midnight to local midnight, and must exist", () => {
  assert.equal(dayOf(new Date(2026, 11, 25, 0, 0)), "2026-12-25");
  assert.equal(dayOf(new Date(2026, 11, 25, 23, 59)), "2026-12-25");
  assert.ok(v.is(DaySchema, "2028-02-29"));
  for (const day of ["2027-02-29", "2026-04-31", "2026-13-01", "2026-1-1", ""]) {
    assert.ok(!v.is(DaySchema, day), day);
  }
});
