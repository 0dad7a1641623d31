// The journey's stages and progress. `deno task journey` plays them over many more seeds.
import assert from "node:assert/strict";
import * as v from "valibot";
import {
  chapterOf,
  CHAPTERS,
  isOpen,
  MOST_STARS,
  nextStage,
  STAGE_COUNT,
  stagesOf,
  starsToUnlock,
  unlockedBackdrops,
} from "../../../game/journey/progress.ts";
import { clockSeconds, secondsOf, stageSpec, starsOf } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import { SpecSchema } from "../../../game/round/round.ts";
import { isProved, PACES, playStage } from "./bots.ts";
import { faultsInCurve } from "./curve_shape.ts";

const stagesIn = (chapter) => stagesOf(chapter).map((number) => STAGES[number - 1]);

Deno.test("the stages fit the field, and no two share a name or an outline, even mirrored", () => {
  assert.equal(STAGES.length, STAGE_COUNT);
  const grids = STAGES.map(({ layout }) => rowsOf(layout));
  assert.deepEqual([
    Math.max(...grids.map(([row]) => row.length)),
    Math.max(...grids.map(({ length }) => length)),
  ], [16, 9]);
  const plainest = (rows) =>
    [rows, rows.map((row) => [...row].reverse().join(""))].flatMap((each) => [each, each.toReversed()]).map(
      String,
    ).sort()[0];
  assert.equal(new Set(grids.map(plainest)).size, STAGE_COUNT);
  for (const language of [0, 1, 2]) {
    assert.equal(new Set(STAGES.map(({ names }) => names[language])).size, STAGE_COUNT);
  }
});

Deno.test("each chapter has its idea in every stage, and no earlier one has it", () => {
  const holds = (characters) => ({ layout }) => characters.test(layout);
  const ideas = [/\./, null, /X/, /=/, /\*/, /\?/, /[CF]/, /K/].map((each) =>
    each ? holds(each) : ({ gravity }) => gravity
  );
  CHAPTERS.forEach((chapter, index) => {
    assert.ok(stagesIn(chapter).every(ideas[index]), chapter);
    assert.ok(!CHAPTERS.slice(0, index).flatMap(stagesIn).some(ideas[index]), chapter);
  });
});

Deno.test("every stage is proved clearable, and a quick bot wins it", () => {
  STAGES.forEach((stage, index) => {
    assert.ok(v.is(SpecSchema, stageSpec(stage, index)), stage.names[0]);
    assert.ok(isProved(stage, 1000 + index), stage.names[0]);
    const { stars, round } = playStage(stage, 1000 + index, PACES.quick);
    assert.ok(stars >= 2, stage.names[0]);
    assert.equal(round.position.goal?.is, stage.goal?.is);
  });
});

Deno.test("the pars rise through each chapter, with a breather after each hard stage", () => {
  assert.equal(faultsInCurve([1, 2, 3, 2, 5, 6, 1]).length, 4);
  // Fuses that burn, and clocks that an ice goal leaves, move a stage's pars away from its difficulty.
  const slackOf = (stages) => stages.some(({ layout }) => /[CF]/.test(layout)) ? 0.25 : 0;
  for (const stages of CHAPTERS.map(stagesIn)) {
    assert.deepEqual(
      faultsInCurve(stages.map((stage) => stage.pars[0] + clockSeconds(stage)), slackOf(stages)),
      [],
    );
  }
  for (const stage of STAGES) assert.ok(stage.pars[1] < stage.pars[0] && stage.pars[0] < secondsOf(stage));
});

Deno.test("stars go by the seconds that the clock shows, so a clock tile helps", () => {
  const starsAt = (at, limit = 120_000, status = "won") =>
    starsOf({ pars: [60, 40], layout: "##" }, { status, at, position: { limit } });
  assert.deepEqual([40_999, 41_000, 60_999, 61_000].map((at) => starsAt(at)), [3, 2, 2, 1]);
  assert.deepEqual([starsAt(50_000, 130_000), starsAt(1, 120_000, "lost")], [3, 0]);
});

Deno.test("one stage may be passed over, but not a chapter's last", () => {
  const ones = (count) => Array(count).fill(1);
  const reach = (stars) => CHAPTERS.flatMap(stagesOf).filter((stage) => isOpen(stage, stars)).length;
  assert.deepEqual([[], [0, 2], ones(13), ones(14), ones(15), ones(120)].map(reach), [2, 4, 15, 15, 17, 120]);
  assert.deepEqual([[], [0, 2], [1, 0, ...ones(118)], ones(120)].map(nextStage), [1, 3, 2, null]);
  assert.deepEqual([1, 15, 16, 120].map(chapterOf), ["grove", "grove", "falls", "palace"]);
});

Deno.test("stars unlock the backdrops in turn", () => {
  assert.deepEqual([[3, 3, 3, 3, 2], [3, 3, 3, 3, 3]].map(unlockedBackdrops), [[], ["grove"]]);
  assert.ok(starsToUnlock("palace") < MOST_STARS);
});
