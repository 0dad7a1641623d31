// A front and a back that belong together are kept off one board, and are never a miss.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { followCards } from "../../../game/decks/corrected.ts";
import { meaningsIn } from "../../../game/decks/meanings.ts";
import { sideOf } from "../../../game/link/cards/answers.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { SpecSchema } from "../../../game/round/round.ts";
import { Game, LINK, specOf } from "../round/rounds.ts";
import { deckOf, numbered } from "./samples.ts";

function areAlike(one, other) {
  const { cards } = deckOf([["front", one], ["another", other]]);
  return meaningsIn(cards).partnersOf(cards[0].front)(cards[1].back);
}

Deno.test("faces are alike by a shared meaning or an equal result, and not by a shared figure or word", () => {
  const alike = [
    ["大的", "大的；巨大的"],
    ["adj. 大的", "a.巨大的，大的"],
    ["n.书 v.预订", "预订"],
    ["①银行②河岸", "1. 河岸 2. 岸边"],
    ["巨大的 大的", "（形）大的"],
    ["to meet, to see", "See"],
    ["bright (weather); cheerful", "clever/bright"],
    ["Ah!, Oh!", "oh"],
    ["3 + 4", "14 ÷ 2 = ?"],
    ["(1+2)×(5−2)", "9"],
    ["2 + 3 × 4", "7x2"],
    ["1/2", "50%"],
    ["0.1 + 0.2", "0.3"],
  ];
  const unlike = [
    ["1/2", "1/3"],
    ["1,000", "1,500"],
    ["sin(30°)", "sin(60°)"],
    ["n. 书", "n. 笔"],
    ["(a particle)", "(a measure word)"],
    ["ice cream", "ice"],
    ["7 a.m.", "7 p.m."],
    ["2 + 3 × 4", "20"],
    ["2(3)", "23"],
    ["1 ÷ 0", "2 ÷ 0"],
  ];
  assert.deepEqual(alike.filter((pair) => !areAlike(...pair)), []);
  assert.deepEqual(unlike.filter((pair) => areAlike(...pair)), []);
});

/** A face is written from its meanings, so the reference knows them without reading it. */
function sideOfWords(words, marks) {
  return fc.record({
    meanings: fc.uniqueArray(fc.constantFrom(...words), { minLength: 1, maxLength: 2 }),
    separator: fc.constantFrom("；", "; ", "，", ", ", "、", "/"),
    mark: fc.constantFrom("", "", ...marks),
  }).map(({ meanings, separator, mark }) => ({ meanings, text: mark + meanings.join(separator) }));
}
const rowsOf = (count) =>
  fc.array(
    fc.tuple(
      sideOfWords("big large huge small tiny fast quick slow cold hot old new".split(" ").slice(0, count), [
        "(be) ",
      ]),
      sideOfWords(
        "大的 巨大的 小的 快的 迅速的 慢的 冷的 热的 老的 旧的 新的 好的".split(" ").slice(0, count),
        ["adj. ", "（很）"],
      ),
    ),
    { minLength: 2, maxLength: count },
  );

Deno.test("cards that cross share a board only if the deck has no other, and then are no miss", () => {
  const met = { apart: 0, crossed: 0 };
  const decks = fc.constantFrom(3, 6, 12).chain(rowsOf);
  const property = fc.property(decks, fc.nat(), fc.constantFrom(null, "0-1"), (rows, seed, subset) => {
    const meet = (a, b) => a.meanings.some((meaning) => b.meanings.includes(meaning));
    const belongs = (i, j) => rows.some(([front, back]) => meet(front, rows[i][0]) && meet(back, rows[j][1]));
    const deck = deckOf(rows.map((row) => row.map(({ text }) => text)));
    const setup = linkPuzzle.cards.draw({ ...LINK, deck: deck.id, cards: subset }, deck, seed, seed % 3);
    const held = setup.hand.cards.map(({ index }) => index);
    const spec = v.parse(SpecSchema, specOf(setup, "relaxed", seed));
    for (const [a, i] of held.entries()) {
      for (const [b, j] of held.entries()) {
        if (i === j) continue;
        const game = new Game(spec);
        const { board, answers } = game.position;
        const tile = (place, side) =>
          board.cells.find((tile) => tile % 64 === place + 1 && sideOf(answers, tile) === side);
        game.try({ do: "pair", a: tile(a, "front"), b: tile(b, "back") });
        assert.equal(game.position.answers.misses.length, belongs(i, j) ? 0 : 1);
        met[belongs(i, j) ? "crossed" : "apart"]++;
        if (belongs(i, j)) assert.ok(rows.every((_, k) => belongs(held[0], k) || belongs(k, held[0])));
      }
    }
  });
  fc.assert(property, { seed: 24, numRuns: 300 });
  assert.ok(met.apart > 100 && met.crossed > 20, JSON.stringify(met));
});

Deno.test("a card is followed into a corrected deck through edits, additions and deletions", () => {
  const earlier = deckOf([["a", "1"], ["b", "2"], ["c", "3"], ["d", "4"]]);
  const follow = (rows) => [0, 1, 2, 3].map((index) => followCards(deckOf(rows), earlier).get(index));
  assert.deepEqual(follow([["new", "0"], ["d", "4"], ["a", "one"], ["B!", "2"], ["e", "5"]]), [
    2,
    3,
    undefined,
    1,
  ]);
  assert.deepEqual(follow([["a", "1"], ["x", "y"], ["c", "3"], ["d", "4"]]), [0, 1, 2, 3]);
  assert.equal(followCards(numbered(3)).get(2), 2);
});
