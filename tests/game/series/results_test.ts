// Standings and their ties, awards, and the class report.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { kindOf } from "../../../game/link/board.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { kitOf } from "../../../game/brawl/kit.ts";
import { missedCards } from "../../../game/series/practice.ts";
import { classReport } from "../../../game/series/report.ts";
import { playerTable } from "../../../game/series/table.ts";
import { checkAwards } from "./award_reference.ts";
import { seriesTest } from "./series_venue.ts";

const small = (max) => fc.integer({ min: 0, max });
const ROUNDS = 3;
const seriesArbitrary = fc.array(
  fc.record({
    places: fc.array(fc.constantFrom(null, 1, 2, 3, 4), { minLength: ROUNDS, maxLength: ROUNDS }).filter((
      all,
    ) => all.some(Boolean)),
    feats: fc.record({
      pairs: small(5),
      items: small(1),
      cleared: small(3),
      combo: small(5),
      fastest: fc.option(small(9)),
    }),
  }),
  { minLength: 1, maxLength: 14 },
).map((players) => ({
  gone: [],
  played: Array(ROUNDS).fill({}),
  contestants: players.map((each, id) => ({
    ...each,
    id,
    points: each.places.map((place) => place && 5 - place),
  })),
}));
const total = ({ points }) => points.reduce((sum, each) => sum + each, 0);
const wins = ({ places }) => places.filter((place) => place === 1).length;

Deno.test("standings go by points, then rounds won, then the latest round that differs", () => {
  function beats(a, b) {
    if (total(a) !== total(b)) return total(a) > total(b);
    if (wins(a) !== wins(b)) return wins(a) > wins(b);
    const round = a.places.findLastIndex((place, i) => place !== b.places[i]);
    return round >= 0 && (a.places[round] ?? 99) < (b.places[round] ?? 99);
  }
  fc.assert(
    fc.property(seriesArbitrary, (series) => {
      playerTable(series).forEach(({ contestant, place, points, tieBreak }, i, rows) => {
        assert.equal(place, 1 + series.contestants.filter((other) => beats(other, contestant)).length);
        assert.equal(points, total(contestant));
        const next = rows[i + 1];
        assert.ok(!next || next.place >= place);
        const isBroken = next?.points === points && next.place > place;
        assert.equal(
          tieBreak,
          !isBroken ? null : wins(contestant) > wins(next.contestant) ? "wins" : "latest",
        );
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("every player gets an award, and it is true", () => {
  const seen = new Set();
  fc.assert(
    fc.property(seriesArbitrary, (series) => {
      for (const award of checkAwards(series)) seen.add(award);
    }),
    { seed: 1, numRuns: 300 },
  );
  assert.equal(seen.size, 14);
});

for (const mode of ["race", "together"]) {
  seriesTest(
    `${mode}: the report says who missed what for what, and practice plays those cards`,
    { kind: "class", rounds: 2, game: { deck: "words", mode } },
    3,
    (venue, [ann, bo, cy]) => {
      function miss(guest, front, back) {
        const { spec, position: { board, answers } } = guest.replica.round();
        const tile = (index, isBack) =>
          board.cells.find((tile) =>
            spec.setup.hand.cards[kindOf(tile) - 1]?.index === index &&
            answers.backs.includes(tile) === isBack
          );
        assert.equal(guest.play({ do: "pair", a: tile(front, false), b: tile(back, true) }), null);
        venue.wait(1000);
      }
      venue.next();
      assert.equal(missedCards(venue.record), null);
      miss(ann, 2, 5);
      miss(ann, 2, 5);
      miss(bo, 2, 7);
      ann.clear();
      venue.end();
      venue.next();
      miss(bo, 5, 2);
      ann.clear();
      venue.end();

      const { pupils, cards } = classReport(JSON.parse(JSON.stringify(venue.record)));
      const word = (card) => cards[card].front.text;
      const of = ({ id }) => pupils.find(({ contestant }) => contestant.id === id);
      assert.deepEqual(
        cards.slice(0, 3).map((
          { misses, pupils, seenBy, mistakenFor },
        ) => [misses, pupils, seenBy, mistakenFor.map(({ card, count }) => word(card) + "×" + count)]),
        [[3, 2, 3, ["q5×2", "q7×1"]], [1, 1, 3, ["q2×1"]], [0, 0, 3, []]],
      );
      assert.deepEqual([ann, bo, cy].map((guest) => [of(guest).accuracy, of(guest).missed.map(word)]), [
        [16 / 18, ["q2"]],
        [0, ["q2", "q5"]],
        [null, []],
      ]);
      assert.deepEqual([of(ann).place, of(ann).time, cards.length], [1, 4000, 8]);
      assert.deepEqual(of(ann).cells.slice(0, 2), [{ misses: 2, state: "missed" }, {
        misses: 0,
        state: "right",
      }]);
      assert.equal(of(cy).cells[0].state, mode === "race" ? "unsolved" : "taken");

      venue.do("again", {
        series: venue.series.id,
        practice: missedCards(venue.record),
        start: true,
      });
      venue.wait(COUNTDOWN);
      assert.deepEqual(ann.replica.round().spec.setup.hand.cards.map(({ index }) => index).toSorted(), [
        2,
        5,
        7,
      ]);
    },
  );
}

seriesTest(
  "an item used in a brawl counts against an award for using none",
  { kind: "party", game: { mode: "brawl", level: 5 } },
  2,
  (venue, [ann, bo]) => {
    venue.next();
    const slot = () => kitOf(venue.match.entrants[0]).slots.findIndex(Boolean);
    while (slot() < 0) ann.move();
    venue.do("use", { match: venue.match.number, slot: slot(), on: bo.id });
    venue.end();
    assert.deepEqual(venue.series.contestants.map(({ feats }) => feats.items), [1, 0]);
  },
);
