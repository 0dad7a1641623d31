// Handicaps: what they do to a board, who sets them, and whether they give everyone a chance.
import assert from "node:assert/strict";
import { handNumber } from "../../../game/decks/draw.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { faultOf } from "../../../game/link/source.ts";
import { COMBO_WINDOW } from "../../../game/link/pair.ts";
import { SHAPES } from "../../../game/link/shapes.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import { createRandom } from "../../../game/core/random.ts";
import { SpecSchema, startRound, step } from "../../../game/round/round.ts";
import { readTerms } from "../../../game/core/terms.ts";
import * as v from "valibot";
import { numbered, photoDeck } from "../decks/samples.ts";
import { seriesTest } from "./series_venue.ts";
import { measurePaces } from "./paces.ts";

Deno.test("in 200 parties at paces of 1:2:5 each wins 15% of the later rounds, and the quickest most titles", () => {
  const { rounds, titles } = measurePaces(200);
  assert.ok(rounds.every((share) => share >= 0.15), String(rounds));
  assert.ok(titles[0] > Math.max(titles[1], titles[2]) && titles[0] < 0.8, String(titles));
  assert.ok(measurePaces(5, { autoHandicaps: false }).rounds[2] < 0.15, "it is the handicaps that do it");
});

Deno.test("every sort of board can be eased to about its share, and cleared", () => {
  const setups = [
    ...[1, 3, 9].map(levelSetup),
    { ...levelSetup(4), shape: SHAPES[1], gravity: "down" },
    { ...levelSetup(1), layout: "########/#*X##=?#/#K#LL#K#/###C##F#", kinds: 6 },
    ...[numbered(12), photoDeck(4)].map((deck) => ({ ...levelSetup(1), hand: handNumber(deck, {}, 1, 0) })),
    ...[3, 5].map((size) => ({ puzzle: "slide", size })),
  ];
  const random = createRandom(1);
  for (const setup of setups) {
    const puzzle = puzzleOf(setup);
    const whole = startRound({ rules: 1, setup, terms: "race", seed: 5 }).position.total;
    for (const handicap of [10, 33, 50, 85]) {
      const share = 1 - handicap / 100;
      const terms = { ...readTerms("race"), handicap };
      let round = startRound(
        v.parse(SpecSchema, { rules: 1, setup: puzzle.series?.ease(setup, share) ?? setup, terms, seed: 5 }),
      );
      const { total } = round.position;
      assert.ok(Math.abs(total - Math.max(6, whole * share)) <= 2, `${total} of ${whole} at ${handicap}`);
      while (round.status !== "won") {
        for (const command of puzzle.bots.plan(round.position, random)) {
          round = step(round, { at: 0, command }).round;
        }
      }
    }
  }
});

Deno.test("the largest layout is eased to a board that can be dealt, also where it can't be thinned", () => {
  // Thinning takes one of the two tiles that are walled in.
  const cell = ["X".repeat(15), `X#${".".repeat(11)}#X`, "X".repeat(15)];
  const rows = Array.from({ length: 16 }, (_, row) => (cell[row] ?? "").padEnd(30, "#"));
  const setup = { ...levelSetup(1), layout: rows.join("/").replace("#", ".") };
  assert.equal(faultOf(setup), null);
  for (const share of [0.9, 0.75]) assert.equal(faultOf(puzzleOf(setup).series?.ease(setup, share)), null);
});

seriesTest(
  "a handicap gives a smaller board, more hints and a longer combo window in the same time",
  {
    kind: "party",
    game: { level: 3 },
  },
  2,
  (venue, [ann, bo]) => {
    venue.do("handicap", { id: bo.id, handicap: 50 });
    venue.next();
    assert.deepEqual([ann, bo].map(({ position }) => [position.total, position.stock.hint]), [[48, 3], [
      24,
      5,
    ]]);
    assert.equal(bo.position.limit, ann.position.limit);
    for (const [pause, combos] of [[0, [1, 1]], [2 * COMBO_WINDOW, [1, 2]], [2 * COMBO_WINDOW + 1, [1, 1]]]) {
      venue.wait(pause);
      for (const guest of [ann, bo]) guest.move();
      assert.deepEqual([ann.position.combo, bo.position.combo], combos);
    }
  },
);

seriesTest(
  "automatic handicaps follow pace, and leave alone the idle and those that the owner set",
  { kind: "party" },
  4,
  (venue, [ann, bo, cy, di]) => {
    venue.do("handicap", { id: cy.id, handicap: 0 });
    venue.next();
    venue.wait(20_000);
    ann.clear();
    venue.wait(20_000);
    venue.finishIn([bo, cy]);
    venue.end();
    assert.deepEqual([ann, bo, cy, di].map(({ member }) => Math.round((member.handicap ?? 0) / 10)), [
      0,
      5,
      0,
      0,
    ]);
    venue.do("rules", { changes: { autoHandicaps: false } });
    assert.equal(bo.member.handicap, 0);
  },
);

seriesTest(
  "being slow at a picture earns little ease at pairs",
  { kind: "party", rounds: 3 },
  2,
  (venue, [ann, bo]) => {
    venue.do("plan", { round: 1, changes: { puzzle: "slide" } });
    venue.next();
    venue.wait(20_000);
    venue.finishIn([ann, bo]);
    venue.next();
    for (const [guest, time] of [[ann, 20_000], [bo, 80_000]]) {
      venue.wait(time);
      guest.clear();
    }
    // A fifth of the pace, at a weight of a fifth.
    assert.equal(venue.room.members[1].handicap, Math.round(100 * (1 - 0.2 ** 0.2)));
  },
);
