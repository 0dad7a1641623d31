// The first game's lesson points only at pairs that can be taken.
import assert from "node:assert/strict";
import { levelSetup } from "../../../game/link/levels.ts";
import { RULES } from "../../../game/puzzles.ts";
import { startRound, step } from "../../../game/round/round.ts";
import { lessonPair } from "../../../static/puzzles/link/lesson.ts";

Deno.test("the lesson's pairs can be taken among ice and locks, down to an empty board", () => {
  for (const layout of ["****/####/####/****", "KLLK/#LL#/####", "##"]) {
    for (let seed = 0; seed < 20; seed++) {
      let round = startRound({ rules: RULES, setup: { ...levelSetup(1), layout }, terms: "solo", seed });
      for (let made = 0; made < 2 && round.status === "playing"; made++) {
        const [a, b] = lessonPair(round.position, made);
        const result = step(round, { at: 0, command: { do: "pair", a, b } });
        assert.equal(result.refused, undefined, `${layout}, seed ${seed}`);
        round = result.round;
      }
      if (round.status === "won") assert.equal(lessonPair(round.position, 1), undefined);
    }
  }
});
