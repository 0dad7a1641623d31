// Goals: when each ends a round, and that none reaches a leaderboard or a room.
import assert from "node:assert/strict";
import * as v from "valibot";
import { levelSetup } from "../../../game/link/levels.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { createRandom } from "../../../game/core/random.ts";
import { SpecSchema, startRound, step } from "../../../game/round/round.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { readTerms } from "../../../game/core/terms.ts";

const specOf = (setup, seed = 1) => ({
  rules: 1,
  setup: { ...levelSetup(1), ...setup },
  terms: "solo",
  seed,
});

/** Every state of a round in which pair `n`, from 0, comes `gapBefore(n)` after the last. */
function play(spec, gapBefore) {
  const random = createRandom(spec.seed);
  const rounds = [startRound(spec)];
  for (let round = rounds[0]; round.status === "playing"; rounds.push(round)) {
    const [command] = linkPuzzle.bots.plan(round.position, random);
    round = step(round, { at: round.at + gapBefore(rounds.length - 1), command }).round;
  }
  return rounds;
}

Deno.test("an ice goal is won with the last ice, and pays for the time left", () => {
  const ends = [1, 2, 3, 4, 5, 6].map((seed) => {
    const rounds = play(specOf({ layout: "######/#*##*#/######", goal: { is: "ice" } }, seed), () => 1000);
    for (const { status, position } of rounds) {
      assert.equal(status === "won", position.marks.ice.length === 0);
    }
    assert.ok(rounds.at(-1).position.score - rounds.at(-2).position.score > 100);
    return rounds.at(-1).position.left;
  });
  assert.ok(ends.every((left) => left > 0));
  const { status, position } = play(specOf({ goal: { is: "ice" } }), () => 1000).at(-1);
  assert.deepEqual([status, position.left], ["won", 0]);
});

Deno.test("a time goal is the round's limit", () => {
  const round = startRound(specOf({ goal: { is: "time", seconds: 20 } }));
  assert.deepEqual(step(round, { at: 19_999, command: { do: "expire" } }), { refused: "not-allowed" });
  assert.equal(step(round, { at: 20_000, command: { do: "expire" } }).round.status, "lost");
});

Deno.test("a combo goal needs the combo and a clear board, and is lost once it is out of reach", () => {
  const endWith = (...quickPairs) => {
    const spec = specOf({ goal: { is: "combo", length: 4 } });
    const { status, position } = play(spec, (pair) => quickPairs.includes(pair) ? 3000 : 3001).at(-1);
    return [status, position.left / 2];
  };
  assert.deepEqual(endWith(1, 2, 3), ["won", 0]);
  assert.deepEqual(endWith(9, 10, 11), ["won", 0]);
  assert.deepEqual(endWith(1, 2, 4, 5), ["lost", 2]);
  assert.deepEqual(endWith(9, 10), ["lost", 0]);
});

Deno.test("a goal is checked, has no leaderboard, and is kept out of rooms", () => {
  const goal = { is: "time", seconds: 3600 };
  assert.ok(v.is(SpecSchema, specOf({ goal })));
  for (const bad of ["ice", { is: "score" }, { is: "time", seconds: 0 }, { is: "combo", length: 2.5 }]) {
    assert.ok(!v.is(SpecSchema, specOf({ goal: bad })));
  }
  assert.deepEqual([tableOf(specOf({})), tableOf(specOf({ goal }))], ["link-1", null]);
  assert.equal(
    linkPuzzle.rooms.reconcile(specOf({ goal }).setup, { goal }, readTerms("race")).goal,
    undefined,
  );
});
