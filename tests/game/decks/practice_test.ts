// Practice goes through a whole deck and brings each card back until it has been matched cleanly.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { findReadyDeck } from "../../../game/decks/ready.ts";
import { formatSubset } from "../../../game/decks/hand.ts";
import * as rules from "../../../game/decks/practice.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { createRandom } from "../../../game/core/random.ts";
import { playBack, ReplaySchema } from "../../../game/round/replay.ts";
import sample from "../../fixtures/practice-v1.json" with { type: "json" };
import { Game, LINK, specOf } from "../round/rounds.ts";
import { numbered } from "./samples.ts";

/** Plays a board with a few slips, and notes from the outside which cards they touched. */
function playBoard({ setup, seed }, slips, random) {
  const game = new Game(specOf(setup, rules.PRACTICE_TERMS, seed));
  const cardOf = (tile) => setup.hand.cards[tile % 64 - 1].index;
  const [touched, misses] = [new Set(), []];
  for (; slips > 0; slips--) {
    const [miss] = linkPuzzle.bots.detour(game.position, random);
    const isMiss = miss && random() < 0.7;
    game.try(isMiss ? miss : "hint", game.round.at + 1000);
    if (isMiss) misses.push([cardOf(miss.a), cardOf(miss.b)]);
    for (const tile of isMiss ? [miss.a, miss.b] : game.position.hint) touched.add(cardOf(tile));
  }
  const { position: { answers }, round: { at } } = game.finish();
  return { touched, misses, played: { setup, hand: setup.hand, answers, time: at, byDemo: false } };
}

Deno.test("practice ends exactly when each chosen card was last matched cleanly, and lists every miss", () => {
  const decks = fc.oneof(
    fc.integer({ min: 2, max: 40 }).map((size) => numbered(size)),
    fc.constant(findReadyDeck("sums-10")),
  );
  const property = fc.property(decks, fc.nat(), fc.boolean(), (deck, seed, isSubset) => {
    const random = createRandom(seed);
    const chosen = [...deck.cards.keys()].filter((index) => !isSubset || index === 0 || random() < 0.3);
    const setup = { ...LINK, deck: deck.id, cards: isSubset ? formatSubset(chosen) : null };
    const [owed, allMisses] = [new Set(chosen), []];
    let practice = rules.startPractice(deck, setup, seed);
    while (owed.size > 0) {
      assert.ok(!rules.isFinished(practice) && practice.boards < 30);
      const board = rules.nextBoard(deck, setup, practice);
      const held = board.setup.hand.cards.map(({ index }) => index);
      assert.ok(owed.has(held[0]) && held[0] === (practice.returning[0] ?? held[0]));
      const { touched, misses, played } = playBoard(
        board,
        practice.boards < 4 ? Math.floor(random() * 3) : 0,
        random,
      );
      for (const index of held) {
        touched.has(index) && chosen.includes(index) ? owed.add(index) : owed.delete(index);
      }
      allMisses.push(...misses);
      practice = rules.afterBoard(deck, practice, played);
    }
    assert.ok(rules.isFinished(practice));
    assert.deepEqual(practice.misses, allMisses);
  });
  fc.assert(property, { seed: 13, numRuns: 40 });
});

Deno.test("the cards of a board that the demo played all come back", () => {
  const deck = numbered(5);
  const practice = rules.startPractice(deck, LINK, 1);
  const { played } = playBoard(rules.nextBoard(deck, LINK, practice), 0);
  const after = rules.afterBoard(deck, practice, { ...played, byDemo: true });
  assert.deepEqual([after.done, after.returning.sort()], [[], [0, 1, 2, 3, 4]]);
});

Deno.test("the tally puts the most missed card first, with each card that it was mistaken for", () => {
  assert.deepEqual(rules.tallyMisses([[1, 2], [5, 1], [5, 2], [5, 1]]), [
    { card: 5, times: 3, mistakenFor: [1, 2] },
    { card: 1, times: 1, mistakenFor: [2] },
  ]);
});

Deno.test("a stored board of a practice plays back to its miss, without its deck", () => {
  const { round, refused } = playBack(v.parse(ReplaySchema, sample.replay));
  assert.deepEqual([refused, round.status, round.position.answers.misses.length], [null, "won", 1]);
  assert.deepEqual(v.parse(rules.PracticeSchema, sample.practice), sample.practice);
});

Deno.test("restarting a board takes back none of its misses and hints", () => {
  const [deck, random] = [numbered(8), createRandom(3)];
  const setup = { ...LINK, deck: deck.id };
  let practice = rules.startPractice(deck, setup, 5);
  const board = rules.nextBoard(deck, setup, practice);
  const tries = [playBoard(board, 2, random), playBoard(board, 1, random)];
  for (const { played } of tries) {
    practice = v.parse(rules.PracticeSchema, rules.afterRestart(practice, played));
  }
  const after = rules.afterBoard(deck, practice, playBoard(board, 0, random).played);
  assert.ok(after.misses.length > 0 && !after.restarted);
  assert.deepEqual(after.misses, tries.flatMap(({ misses }) => misses));
  assert.deepEqual(new Set(after.returning), new Set(tries.flatMap(({ touched }) => [...touched])));
});
