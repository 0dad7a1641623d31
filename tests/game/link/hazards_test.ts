// Gifts on a board, and hazards: whatever lands, the board can be cleared under the plain rules.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { countTiles, kindOf } from "../../../game/link/board.ts";
import { playOut } from "../../../game/link/hazards/hazards.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { SHAPES } from "../../../game/link/shapes.ts";
import { fuseOf } from "../../../game/link/special/timers.ts";
import { HAZARDS } from "../../../game/core/abilities.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { brawl } from "../../../game/brawl/mode.ts";
import { removalIn, startRound, step } from "../../../game/round/round.ts";
import { numbered } from "../decks/samples.ts";
import { gravities, layouts } from "./layouts.ts";
import { canBeCleared, gridOf, plainlySolves } from "./special_reference.ts";

const start = (setup, seed = 1, terms = brawl.terms) => startRound({ rules: 1, setup, terms, seed });
const act = (round, command) => step(round, { at: 0, command });
const move = (round, random) => act(round, linkPuzzle.bots.plan(round.position, random)[0]);
const threatened = (round, hazard) => ({
  ...round,
  position: linkPuzzle.hazards.threaten(round.position, hazard),
});

/** A solution is looked for quickly and checked plainly. Only if none turns up is every order tried. */
function isClearable(position, gravity, random) {
  for (let i = 0; i < 100; i++) {
    const solution = playOut(position, gravity, random);
    if (solution) return plainlySolves(gridOf(position), solution, gravity);
  }
  return canBeCleared(gridOf(position), gravity);
}

const SETUPS = {
  levels: fc.record({ level: fc.integer({ min: 1, max: 2 }), shape: fc.constantFrom(...SHAPES) }),
  layouts: fc.record({ layout: layouts(7, 6) }),
  decks: fc.nat().map((seed) =>
    linkPuzzle.cards.draw({ ...levelSetup(1), deck: "words" }, numbered(12), seed, 0)
  ),
};

for (const [name, setups] of Object.entries(SETUPS)) {
  Deno.test(`${name}: under any gravity, a board that a hazard has landed on can be cleared`, () => {
    const tiles = { ice: 0, pairs: 0 };
    const property = fc.property(setups, gravities, fc.nat(), (changes, gravity, seed) => {
      const setup = { ...levelSetup(1), ...changes, gravity };
      fc.pre(linkPuzzle.setups.canDeal(setup));
      const random = createRandom(seed);
      let round = start(setup, seed);
      const { total, board: dealt } = round.position;
      let [pairs, gifts] = [0, round.position.brawl.gifts.length];
      while (round.status === "playing") {
        const aimed = threatened(round, pick(HAZARDS, random));
        if (aimed.position && random() < 0.4) {
          const { round: { position }, effects } = act(aimed, { do: "land" });
          const { hazard, tiles: hit } = effects.at(-1);
          tiles[hazard] += hit.length;
          assert.ok(isClearable(position, gravity, random));
          assert.equal(countTiles(position.board), position.left);
          const onBoard = position.board.cells.filter((cell) => cell > 0);
          assert.equal(new Set(onBoard).intersection(new Set(dealt.cells)).size, position.left);
          const fuses = (each) => each.marks?.fuses.map((tile) => fuseOf(each, tile)) ?? [];
          assert.deepEqual(fuses(position), fuses(round.position));
          round = { ...round, position };
        }
        const moved = move(round, random);
        gifts -= removalIn(moved).gifts ?? 0;
        round = moved.round;
        pairs++;
      }
      assert.deepEqual([round.status, gifts], ["won", 0]);
      assert.ok(pairs <= Math.ceil(total / 2 * 1.25), `${pairs} pairs for ${total} tiles`);
    });
    fc.assert(property, { numRuns: 50, seed: 16 });
    assert.ok(tiles.ice > 100 && tiles.pairs > 50, JSON.stringify(tiles));
  });
}

Deno.test("one pair in four holds a gift, each of another kind, and only under terms with gifts", () => {
  const { position } = start(levelSetup(9));
  assert.equal(new Set(position.brawl.gifts.map(kindOf)).size, 18);
  const plain = start(levelSetup(9), 1, "race");
  assert.deepEqual([plain.position.board, plain.position.brawl], [position.board, undefined]);
  assert.equal(linkPuzzle.hazards.threaten(plain.position, "ice"), null);
  assert.deepEqual(act(plain, { do: "land" }), { refused: "not-allowed" });
});

Deno.test("one hazard comes at a time and lands once, and pairs need room", () => {
  const round = start(levelSetup(2));
  assert.equal(linkPuzzle.hazards.threaten(round.position, "pairs"), null);
  const aimed = threatened(round, "ice");
  assert.equal(linkPuzzle.hazards.threaten(aimed.position, "ice"), null);
  const landed = act(aimed, { do: "land" }).round;
  assert.equal(landed.position.marks.ice.length, 6);
  assert.deepEqual(act(landed, { do: "land" }), { refused: "not-allowed" });
});

Deno.test("a hint that has been paid for is never iced, and goes if dropped pairs block it", () => {
  const kept = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const random = createRandom(seed);
    let round = start(levelSetup(2), seed);
    for (let i = 0; i < 4; i++) round = move(round, random).round;
    round = act(round, { do: "hint" }).round;
    const landed = act(threatened(round, HAZARDS[seed % 2]), { do: "land" }).round;
    const [a, b] = round.position.hint;
    assert.equal(landed.position.hint !== null, !("refused" in act(landed, { do: "pair", a, b })));
    kept.add(`${HAZARDS[seed % 2]} ${landed.position.hint !== null}`);
  }
  assert.deepEqual([...kept].sort(), ["ice true", "pairs false", "pairs true"]);
});
