// Eased boards that are slow to deal come a few at a time, during the countdown.
import assert from "node:assert/strict";
import { startRound } from "../../../game/round/round.ts";
import { choosesSetup } from "../../../game/room/features.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { seriesTest } from "./series_venue.ts";

const LARGE = Array(12).fill("#".repeat(22)).join("/");
const onLayout = (layout) => ({ kind: "class", game: { puzzle: "link", layout } });

function start(venue, handicaps) {
  venue.players.forEach(({ id }, seat) => venue.do("handicap", { id, handicap: handicaps[seat] }));
  venue.do("next", { round: 0 });
}

seriesTest(
  "a large layout is eased for one handicap at a time, in good time",
  onLayout(LARGE),
  6,
  (venue) => {
    const handicaps = [80, 70, 0, 70, 60, 80];
    start(venue, handicaps);
    const entered = [venue.match.entrants.length];
    for (const time of [0, 100, 100]) {
      venue.players[0].order({ do: "phrase", phrase: "hello" });
      venue.wait(time);
      entered.push(venue.match.entrants.length);
    }
    assert.deepEqual(entered, [3, 3, 5, 6]);
    assert.equal(venue.match.startsAt - venue.now, COUNTDOWN);
    venue.players.forEach(({ entrant }, seat) => {
      const round = venue.match.rounds[entrant.board];
      assert.deepEqual([entrant.effort.handicap, entrant.effort.enteredAt], [handicaps[seat], 0]);
      assert.deepEqual(round, startRound(round.spec));
      assert.equal(round.position.total, 2 * Math.round(132 * (1 - handicaps[seat] / 100)));
    });
  },
);

seriesTest(
  "neither a pause nor the first player's leaving stops the dealing",
  onLayout(LARGE),
  3,
  (venue) => {
    start(venue, [80, 70, 60]);
    venue.players[0].order({ do: "leave" });
    venue.wait(100);
    venue.do("pause");
    venue.wait(100);
    assert.deepEqual([venue.match.verdict, venue.match.entrants.length], [null, 3]);
  },
);

seriesTest("on a slow host the start waits for the last board", onLayout(LARGE), 6, (venue) => {
  start(venue, [85, 84, 83, 82, 81, 80]);
  while (venue.match.entrants.length < 6) {
    venue.now += 800;
    venue.wait(100);
  }
  assert.ok(venue.now < venue.match.startsAt);
});

seriesTest("a level's eased boards all come at once", { kind: "class" }, 12, (venue) => {
  start(venue, venue.players.map((_, seat) => 5 * seat));
  assert.deepEqual([venue.match.entrants.length, venue.match.startsAt - venue.now], [12, COUNTDOWN]);
});

seriesTest("opening and starting are rationed only with a layout", onLayout("##/##"), 1, (venue) => {
  const { hello } = venue.owner;
  const next = { t: "do", command: { do: "next" } };
  assert.ok(choosesSetup(hello) && choosesSetup(next, venue.room));
  assert.ok(!choosesSetup({ ...hello, series: { kind: "class", game: { level: 2 } } }));
  assert.ok(!choosesSetup(next, { ...venue.room, settings: {} }));
});
