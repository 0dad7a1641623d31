// A player's own combo at a shared board, the steps of a podium, and phones that wait for the TV.
import assert from "node:assert/strict";
import { NO_TALLY } from "../../../static/board/tally.ts";
import { stepsOf } from "../../../static/features/room/match/podium.ts";
import { heldUntil, planReveals } from "../../../static/features/room/match/reveal.ts";
import { tableTallyAfter } from "../../../static/features/room/match/table_tally.ts";
import { finaleShow, intervalShow } from "../../../static/features/series/standings/shows.ts";
import { Commentary } from "../../../static/features/tv/live/commentary.ts";
import { shownStandings } from "../../../game/series/showing.ts";
import { Venue } from "../../game/room/venue.ts";
import { seriesTest } from "../../game/series/series_venue.ts";

for (const mode of ["grab", "together"]) {
  Deno.test(`${mode}: a best combo is of the player's own quick pairs`, () => {
    const venue = new Venue();
    const [ann, bo] = venue.begin(2, { mode });
    const tallies = new Map([[ann, NO_TALLY], [bo, NO_TALLY]]);
    for (const guest of tallies.keys()) {
      const receive = guest.replica.receive.bind(guest.replica);
      guest.replica.receive = (message) => {
        const news = receive(message);
        const { confirmed } = news;
        if (confirmed) tallies.set(guest, tableTallyAfter(tallies.get(guest), confirmed, venue.match));
        return news;
      };
    }
    ann.move(8);
    const [taken] = ann.plan();
    ann.play(taken);
    bo.move();
    assert.equal(bo.position.combo, 10);
    assert.deepEqual([tallies.get(ann).combo, tallies.get(bo).combo], [9, 1]);

    // Ann keeps the table's combo going while Bo's own lapses.
    for (const guest of [ann, ann, bo]) venue.wait(2000), guest.move();
    assert.deepEqual([bo.position.combo, tallies.get(bo).combo, tallies.get(bo).right], [13, 1, 2]);
    assert.equal(bo.play(taken), "gone");
    assert.equal(tallies.get(bo).right, 2);
  });
}

Deno.test("everyone who shares a place on the podium stands on it", () => {
  const sizes = (places) => stepsOf(places.map((place) => ({ place }))).map(({ length }) => length);
  assert.deepEqual(sizes([1, 1, 3, 4]), [1, 1, 1]);
  assert.deepEqual(sizes([1, 1, 1, 1, 5]), [4]);
  assert.deepEqual(sizes([1, 2, 3, 3, 5]), [1, 1, 2]);
  assert.deepEqual(sizes([1, ...Array(45).fill(2)]), [1, 45]);
});

seriesTest(
  "phones wait for a TV that is there, also when the end comes late",
  { kind: "party" },
  3,
  (venue) => {
    const until = (show) => heldUntil(venue.room, show(venue.room));
    venue.do("rules", { changes: { autoNext: false } });
    venue.next();
    venue.finishIn(venue.players);
    assert.equal(until(intervalShow), undefined);
    const tv = venue.join({ as: "screen" });
    assert.ok(until(intervalShow) > venue.now + planReveals([1, 2, 3], 2000).at(-1).at);
    venue.wait(60_000);
    venue.do("finish");
    assert.ok(until(finaleShow) > venue.now + planReveals([1, 2, 3], 12_000).at(-1).at);
    tv.drop();
    assert.equal(until(finaleShow), undefined);
  },
);

seriesTest("a class's TV doesn't call out its last finishers", { kind: "class" }, 6, (venue, pupils) => {
  venue.next();
  const commentary = new Commentary(venue.match, []);
  const called = pupils.slice(0, 5).map((pupil) => {
    venue.finishIn([pupil]);
    return commentary.next(venue.match, shownStandings(venue.series, venue.match))?.is;
  });
  assert.deepEqual(called, ["first", "finished", "finished", "finished", undefined]);
});

for (const [is, teams] of [["leads", 0], ["team-leads", 2]]) {
  seriesTest(
    `a call that someone ${is} holds only while they do`,
    { kind: "party", teams },
    2,
    (venue, [ann, bo]) => {
      venue.next();
      const commentary = new Commentary(venue.match, venue.series.teams);
      let call;
      while (call?.is !== is) {
        ann.move();
        call = commentary.next(venue.match, shownStandings(venue.series, venue.match));
      }
      while (bo.entrant.pairs < ann.entrant.pairs) {
        assert.ok(commentary.holds(call, venue.match));
        bo.move();
      }
      assert.ok(!commentary.holds(call, venue.match), "level");
      bo.move();
      assert.ok(!commentary.holds(call, venue.match), "behind");
    },
  );
}
