// Boards of cards: drawing hands, fitting them to a phone, sides, misses and the lock.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { findReadyDeck, READY_DECKS } from "../../../game/decks/ready.ts";
import { listMisses, MISS_LOCK, sideOf, uncleanCards } from "../../../game/link/cards/answers.ts";
import { handNumber } from "../../../game/decks/draw.ts";
import { wordsOf } from "../../../game/decks/fit.ts";
import { formatSubset, parseSubset, SubsetSchema } from "../../../game/decks/hand.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { GRAVITIES } from "../../../game/mod.ts";
import { createRandom } from "../../../game/core/random.ts";
import { playBack, ReplaySchema } from "../../../game/round/replay.ts";
import { SpecSchema } from "../../../game/round/round.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { readTerms } from "../../../game/core/terms.ts";
import { Game, LINK, specOf } from "../round/rounds.ts";
import { deckOf, numbered, photoDeck } from "./samples.ts";
import { plainLink } from "../link/reference.ts";

function gameOf(deck, { terms = "solo", seed = 7, ...choice } = {}) {
  const game = new Game(
    specOf(linkPuzzle.cards.draw({ ...LINK, deck: deck.id, ...choice }, deck, seed, 0), terms, seed),
  );
  const { board, answers } = game.position;
  const tile = (kind, side) =>
    board.cells.find((tile) => tile % 64 === kind && sideOf(answers, tile) === side);
  const choose = (front, back) => ({ do: "pair", a: tile(front, "front"), b: tile(back, "back") });
  return Object.assign(game, { tile, choose, hand: game.round.spec.setup.hand });
}

const plainKey = (text) => text.normalize("NFKC").toLowerCase().replaceAll(" ", "");
const text = fc.oneof(
  fc.constantFrom("cat", "CAT", "c a t", "ｃａｔ", "7", "猫", "māo", "responsibility", "to look forward to"),
  fc.stringMatching(/^[a-z]{1,12}( [a-z]{1,9}){0,3}$/),
  fc.integer({ min: 1, max: 60 }).map((length) => "汉".repeat(length)),
  fc.integer({ min: 1, max: 60 }).map((length) => "W".repeat(length)),
);
const decks = fc.array(fc.tuple(text, text), { maxLength: 40, size: "max" })
  .map((rows) => deckOf([...rows, ["#1", "#2"], ["#3", "#4"]]));

Deno.test("on any deck each tile has one right partner, and every choice is judged as the plain rules say", () => {
  const property = fc.property(decks, fc.nat(), fc.constantFrom(...GRAVITIES), (deck, seed, gravity) => {
    const game = gameOf(deck, { seed, gravity, terms: "relaxed" });
    const { cards } = game.hand;
    assert.deepEqual(v.parse(SpecSchema, game.round.spec), game.round.spec);
    const keys = cards.flatMap(({ front, back }) => [...new Set([front.text, back.text].map(plainKey))]);
    assert.equal(new Set(keys).size, keys.length);
    assert.equal(game.position.total, 2 * cards.length);
    cards.forEach((_, i) => assert.ok(game.tile(i + 1, "front") && game.tile(i + 1, "back")));

    const random = createRandom(seed);
    let [misses, lockedUntil, at] = [0, 0, 0];
    for (let tries = 0; tries < 30 && game.position.left > 0; tries++) {
      const { board, answers } = game.position;
      const tiles = board.cells.flatMap((tile, i) =>
        tile ? [{ tile, row: Math.floor(i / board.cols), col: i % board.cols }] : []
      );
      const [a, b] = [0, 1].map(() => tiles[Math.floor(random() * tiles.length)]);
      const isMiss = a.tile % 64 !== b.tile % 64 &&
        answers.backs.includes(a.tile) !== answers.backs.includes(b.tile);
      at += Math.floor(random() * 1500);
      const wrong = a.tile % 64 === b.tile % 64 ? "blocked" : "different";
      const expected = at < lockedUntil
        ? "locked"
        : isMiss
        ? "missed"
        : plainLink(board, a, b)
        ? "removed"
        : wrong;
      const result = game.try({ do: "pair", a: a.tile, b: b.tile }, at);
      assert.equal(result[0].is ?? result, expected);
      if (expected === "missed") [misses, lockedUntil] = [misses + 1, at + 1000];
    }
    game.finish(MISS_LOCK);
    const { round } = playBack(v.parse(ReplaySchema, JSON.parse(JSON.stringify(game.replay))));
    assert.deepEqual([round.status, round.position.answers.misses.length], ["won", misses]);
  });
  fc.assert(property, { seed: 13, numRuns: 120 });
});

Deno.test("a miss ends the combo, locks the board for a second, and names both cards", () => {
  const game = gameOf(numbered(8));
  game.move(100);
  const [a, b] = new Set(game.position.board.cells.filter(Boolean).map((tile) => tile % 64));
  const before = game.position;
  assert.equal(game.do(game.choose(a, b), 200)[0].is, "missed");
  assert.deepEqual([game.position.board, game.position.score], [before.board, before.score]);
  assert.equal(game.try(game.plan()[0], 1199), "locked");
  assert.equal(game.try("bomb", 1199), "locked");
  assert.equal(game.move(1200)[0].combo, 1);
  const [{ card, mistakenFor }] = listMisses(game.hand, game.position.answers);
  assert.deepEqual([card, mistakenFor], [game.hand.cards[a - 1], game.hand.cards[b - 1]]);
});

Deno.test("on a shared board a miss locks out only its maker, and is filed under them", () => {
  const game = gameOf(numbered(8), { terms: "grab" });
  const turn = { setup: game.round.spec.setup, terms: readTerms("grab"), seed: 7, at: 10, late: false };
  const { position } = linkPuzzle.apply(game.position, game.choose(1, 2), { ...turn, by: "ann" });
  const next = (changes) => linkPuzzle.apply(position, game.plan()[0], { ...turn, ...changes });
  assert.equal(next({ by: "ann" }).refused, "locked");
  assert.equal(next({ by: "ann", late: true }).effects[0].is, "removed");
  assert.equal(next({ by: "bo" }).effects[0].is, "removed");
  assert.deepEqual(listMisses(game.hand, position.answers).map(({ by }) => by), ["ann"]);
});

Deno.test("tiles keep their sides through a shuffle, and a hinted or bombed card is not matched cleanly", () => {
  const game = gameOf(numbered(8));
  const { backs } = game.position.answers;
  game.do("shuffle");
  assert.ok(backs.every((tile) => game.position.board.cells.includes(tile)));
  const bombed = game.do("bomb")[0].tiles[0] % 64;
  game.do("hint");
  const kinds = [bombed, game.position.hint[0] % 64].sort();
  assert.deepEqual(
    uncleanCards(game.hand, game.position.answers),
    kinds.map((kind) => game.hand.cards[kind - 1]),
  );
});

Deno.test("a bot's wrong turn is a miss, and it makes none where there are no sides", () => {
  const game = gameOf(numbered(8));
  assert.equal(game.do(linkPuzzle.bots.detour(game.position, createRandom(1))[0])[0].is, "missed");
  assert.deepEqual(linkPuzzle.bots.detour(gameOf(photoDeck(5)).position, createRandom(1)), []);
});

Deno.test("a deck of photos alone is a theme: its cards repeat, and any two equal tiles are a pair", () => {
  const game = gameOf(photoDeck(4));
  assert.deepEqual([game.hand.cards.length, game.position.total, game.hand.rows], [4, 30, 5]);
  assert.equal(game.try({ do: "pair", a: game.tile(1, "front"), b: game.tile(2, "front") }), "different");
  assert.equal(game.finish().round.status, "won");
});

Deno.test("the board follows from the faces", () => {
  const gridOf = (word) => {
    const { rows, cols } = handNumber(numbered(24, word), {}, 1, 0);
    return `${rows}×${cols}`;
  };
  assert.deepEqual(["", "crocodile", "internationalisation", "一年之计在于春一日之计在于晨"].map(gridOf), [
    "4×6",
    "3×8",
    "1×8",
    "4×4",
  ]);
  assert.deepEqual(wordsOf("16 − 11"), ["16 − 11"]);
  assert.deepEqual(wordsOf("to go / 公共汽车；一年之计在于春。"), [
    "to ",
    "go / ",
    "公共汽车；",
    ..."一年之计在于",
    "春。",
  ]);
});

Deno.test("a row of boards goes through every chosen card, evenly, before any comes again", () => {
  const indices = (deck, choice, n) => handNumber(deck, choice, 5, n).cards.map(({ index }) => index);
  const boards = [0, 1, 2].map((n) => indices(numbered(26), {}, n));
  assert.deepEqual([boards.map(({ length }) => length), new Set(boards.flat()).size], [[9, 9, 8], 26]);
  assert.deepEqual(indices(numbered(26), { cards: "3.7-9.99" }, 4).sort(), [3, 7, 8, 9]);
  assert.equal(indices(numbered(24), { pairs: 6 }, 0).length, 6);
  const sums = findReadyDeck("sums-10");
  assert.equal(
    new Set(Array.from({ length: 12 }, (_, n) => indices(sums, {}, n)).flat()).size,
    sums.cards.length,
  );
  for (const deck of READY_DECKS) assert.ok(indices(deck, {}, 0).length >= 6, deck.id);
});

Deno.test("a first card that goes with no other still gives a board", () => {
  const deck = deckOf([["a", "c"], ["a", "b"], ["c", "d"]]);
  for (let n = 0; n < 6; n++) {
    assert.equal(new Game(specOf(linkPuzzle.cards.draw(LINK, deck, 1, n))).finish().round.status, "won");
  }
  assert.ok(v.is(SpecSchema, gameOf(deck, { cards: "0-0" }).round.spec));
});

Deno.test("a subset reads back as it was written", () => {
  const property = fc.property(fc.uniqueArray(fc.nat(60), { minLength: 1 }), (indices) => {
    assert.deepEqual(
      parseSubset(v.parse(SubsetSchema, formatSubset(indices)), 61),
      indices.sort((a, b) => a - b),
    );
  });
  fc.assert(property, { seed: 13 });
  assert.ok(v.is(SubsetSchema, formatSubset(Array.from({ length: 5000 }, (_, i) => 2 * i))));
});

Deno.test("a hand that doesn't fill its grid is no spec, and no hand has a leaderboard", () => {
  const { spec } = gameOf(numbered(8)).round;
  const withHand = (changes) => ({
    ...spec,
    setup: { ...spec.setup, hand: { ...spec.setup.hand, ...changes } },
  });
  for (const changes of [{ rows: 1 }, { cols: 15 }, { pairs: 7 }, { cards: [] }]) {
    assert.ok(!v.is(SpecSchema, withHand(changes)), JSON.stringify(changes));
  }
  assert.equal(tableOf({ ...spec, setup: { ...spec.setup, deck: undefined } }), null);
});
