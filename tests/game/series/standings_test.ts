// Rounds in which nobody scored, feats at a shared board, and whose places a class is shown.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { standings } from "../../../game/room/standings.ts";
import { shownStandings, shownTable } from "../../../game/series/showing.ts";
import { Venue } from "../room/venue.ts";
import { seriesTest } from "./series_venue.ts";

const ENDINGS = {
  "End round": (venue) => venue.end(),
  "Finish early": (venue) => venue.do("finish"),
  "the clock": (venue) => venue.waitForVerdict(),
};
for (const [ending, end] of Object.entries(ENDINGS)) {
  for (const mode of ["race", "grab", "together"]) {
    const party = { kind: "party", rounds: 3, game: { mode, level: 1 } };
    seriesTest(
      `${mode}: a round that ${ending} ends before anyone scored doesn't count`,
      party,
      3,
      (venue) => {
        venue.do("rules", { changes: { limit: 8000, autoNext: false } });
        venue.next();
        venue.players[1].move();
        venue.end();
        const counted = () => [venue.series.played, venue.series.contestants, venue.saved.results];
        const before = structuredClone(counted());
        assert.equal(before[0].length, 1);
        venue.next();
        end(venue);
        assert.deepEqual(counted(), before);
        assert.equal(venue.match.verdict.scoreless, true);
      },
    );
  }
}

for (const mode of ["grab", "together"]) {
  seriesTest(
    `${mode}: a table's board is no player's feat`,
    { kind: "party", game: { mode } },
    2,
    (venue) => {
      venue.next();
      venue.players[0].clear();
      for (const { feats: { cleared, fastest, combo } } of venue.series.contestants) {
        assert.deepEqual([cleared, fastest, combo], [0, null, 0]);
      }
    },
  );
}

Deno.test("in a quick race fewer tiles left is ahead, whatever the points", () => {
  const venue = new Venue();
  const [quick, steady, slow] = venue.begin(3);
  quick.move(4);
  for (let pair = 0; pair < 5; pair++) {
    steady.move();
    if (pair < 4) slow.move();
    venue.wait(3100);
  }
  assert.ok(quick.position.score > steady.position.score);
  assert.deepEqual(standings(venue.match).map(({ entrant }) => entrant.id), [steady.id, quick.id, slow.id]);
  assert.deepEqual(venue.waitForVerdict().winners, [steady.id]);
});

const classWith = (points, rules = {}) => ({
  kind: "class",
  rules,
  gone: [],
  played: [{}],
  contestants: points.map((own, id) => ({
    id,
    points: [own],
    places: [1 + points.filter((other) => other > own).length],
  })),
});
const named = (series, reader) => shownTable(series, reader).map(({ contestant }) => contestant.id);
const falling = (count) => Array.from({ length: count }, (_, index) => count - index);

Deno.test("a class is shown its first five, and fewer where five would give the last away", () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 45].map((size) => named(classWith(falling(size))).length);
  assert.deepEqual(counts, [1, 0, 1, 2, 3, 4, 5, 5]);
  assert.deepEqual(named(classWith(falling(45)), 44), [0, 1, 2, 3, 4, 44]);
  assert.equal(named(classWith(Array(45).fill(3))).length, 45);
  assert.equal(named(classWith(falling(45), { showsAll: true })).length, 45);
  assert.equal(named({ ...classWith(falling(45)), kind: "party" }).length, 45);
});

Deno.test("whatever the ties, the last are neither named nor the only one left out", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6), { minLength: 2, maxLength: 12 }), (points) => {
      const shown = named(classWith(points));
      const hidden = points.filter((_, id) => !shown.includes(id));
      if (new Set(points).size === 1) return assert.equal(shown.length, points[0] > 0 ? points.length : 0);
      assert.ok(hidden.length >= 2);
      assert.ok(shown.every((id) => points[id] > Math.max(...hidden)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

seriesTest("in a round too, until the teacher shows all", { kind: "class" }, 6, (venue, pupils) => {
  const shown = (reader) =>
    shownStandings(venue.series, venue.match, reader).map(({ entrant }) => entrant.id);
  const ids = pupils.map(({ id }) => id);
  venue.next();
  assert.deepEqual(shown(), []);
  venue.finishIn(pupils.slice(0, 5));
  assert.deepEqual(shown(), ids.slice(0, 4));
  assert.deepEqual(shown(ids[5]), [...ids.slice(0, 4), ids[5]]);
  assert.equal(pupils[0].order({ do: "rules", changes: { showsAll: true } }), "not-owner");
  venue.do("rules", { changes: { showsAll: true } });
  assert.deepEqual(shown(), ids);
});

seriesTest(
  "a class's table of Together doesn't say who found how many",
  { kind: "class", game: { mode: "together" } },
  3,
  (venue, [ann, bo]) => {
    venue.next();
    ann.move();
    assert.deepEqual(shownStandings(venue.series, venue.match), []);
    assert.deepEqual(shownStandings(venue.series, venue.match, bo.id).map(({ entrant }) => entrant.id), [
      bo.id,
    ]);
  },
);
