// Which source a stored setup is read as, and the key and link that follow from it.
import assert from "node:assert/strict";
import { handNumber } from "../../../game/decks/draw.ts";
import { findReadyDeck } from "../../../game/decks/ready.ts";
import { expectCards } from "../../../game/link/cards/answers.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { expectSource, faultOf, sourceOf } from "../../../game/link/source.ts";
import { expectPuzzle } from "../../../game/puzzles.ts";
import { startRound } from "../../../game/round/round.ts";

const hand = handNumber(findReadyDeck("times"), {}, 1, 0);
const level = { ...levelSetup(2), shape: "heart", deck: null, layout: null, kinds: 3, pairs: 4 };
const layout = { ...level, layout: "###" };
const deck = { ...layout, deck: "times.1" };
const drawn = { ...deck, hand };
const roundOf = (setup) => startRound({ rules: 1, setup, terms: "solo", seed: 1 });

Deno.test("a hand comes before its deck, a deck before a layout, and a layout before the level", () => {
  assert.deepEqual([level, layout, deck, drawn].map(sourceOf), [
    { is: "level", level: 2, shape: "heart" },
    { is: "layout", layout: "###", kinds: 3 },
    { is: "deck", deck: "times.1", cards: null, pairs: 4 },
    { is: "hand", hand, deck: "times.1", cards: null, pairs: 4 },
  ]);
  assert.deepEqual([layout, deck].map((setup) => faultOf(setup)?.cause), ["odd", undefined]);
});

Deno.test("the fields of other sources reach neither a key nor a link", () => {
  const { keyOf, linkParameters } = linkPuzzle.setups;
  assert.deepEqual([level, deck, drawn].map(keyOf), [
    "link-2-heart-none",
    "deck-times.1-all-4-none",
    "deck-times.1-all-4-none",
  ]);
  assert.deepEqual([level, layout, drawn].map((setup) => JSON.stringify(linkParameters(setup, 7))), [
    '{"level":2,"seed":7,"shape":"heart"}',
    '{"layout":"###","kinds":3,"level":2,"seed":7}',
    '{"deck":"times.1","pairs":4,"seed":7}',
  ]);
});

Deno.test("expecting another puzzle, source or cards than a round has throws", () => {
  assert.equal(expectPuzzle("link", level), level);
  assert.throws(() => expectPuzzle("slide", level), /Expected the puzzle "slide"/);
  assert.equal(expectSource("layout", layout).layout, "###");
  assert.throws(() => expectSource("layout", deck), /not from a deck/);
  assert.equal(expectCards(drawn, roundOf(drawn).position).hand, hand);
  assert.throws(() => expectCards(level, roundOf(level).position), /board of cards/);
});
