// The rounds of a series: everyone finishes, latecomers enter, and the owner runs the clock.
import assert from "node:assert/strict";
import { sharesBoard } from "../../../game/room/mode.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { ABSENCE_WAIT, STANDINGS_TIME } from "../../../game/series/flow.ts";
import { playlistFor } from "../../../game/series/playlist.ts";
import { phaseFor, progressOf, STUCK_AFTER } from "../../../game/series/progress.ts";
import { GAMES, modeOf } from "../../../game/room/settings.ts";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { seriesTest } from "./series_venue.ts";

const CLASS = { kind: "class", game: { level: 1 } };
const PARTY = { kind: "party", rounds: 2, game: { level: 1 } };

seriesTest(
  "places go by finishing time, then by share, and nothing cleared earns nothing",
  PARTY,
  5,
  (venue, players) => {
    const [ann, bo, cy, di] = players;
    venue.do("start");
    venue.do("start");
    venue.wait(COUNTDOWN);
    venue.finishIn([bo, ann]);
    assert.deepEqual([bo, cy].map(({ id }) => phaseFor(venue.room, id)), ["finished", "playing"]);
    cy.move(2);
    di.move(3);
    assert.deepEqual(venue.waitForVerdict().winners, [bo.id]);
    assert.deepEqual([venue.match.verdict.why, venue.series.phase], ["time", "standings"]);
    venue.wait(STANDINGS_TIME + COUNTDOWN);
    venue.finishIn(players);
    assert.deepEqual(players.map((guest) => venue.pointsOf(guest)), [[4, 10], [5, 8], [2, 6], [3, 4], [
      0,
      2,
    ]]);
    assert.deepEqual([venue.match.number, venue.series.phase], [2, "champion"]);
  },
);

Deno.test("the Party preset is varied, gets harder and ends on its only double round", () => {
  for (let count = 1; count <= 12; count++) {
    const playlist = playlistFor("party", count);
    const games = playlist.map(({ game }) => game);
    assert.deepEqual(playlist.map(({ double }) => double), games.map((_, i) => i > 0 && i === count - 1));
    assert.equal(
      new Set(games.map(({ puzzle, mode }) => puzzle + mode)).size,
      Math.min(GAMES.length, Math.max(1, count - 1)),
    );
    const levels = games.filter(({ puzzle }) => puzzle === "link").map(({ level }) => level);
    assert.deepEqual(levels, levels.toSorted());
    assert.ok(count === 1 || levels.at(-1) > levels[0]);
    assert.ok(
      !games.some((game, i) => i > 0 && sharesBoard(modeOf(game)) && sharesBoard(modeOf(games[i - 1]))),
    );
  }
});

seriesTest(
  "bots play all twelve rounds of the preset by themselves",
  { kind: "party", rounds: 12 },
  1,
  (venue) => {
    venue.do("stand");
    for (const strength of [1, 3, 3]) venue.do("add-bot", { strength });
    venue.do("start");
    for (let i = 0; i < 3000 && venue.series.phase !== "champion"; i++) venue.wait(1000);
    assert.equal(venue.series.played.length, 12);
  },
);

seriesTest(
  "a latecomer enters the running round, or the next once it is closing",
  CLASS,
  2,
  (venue, [ann, bo]) => {
    venue.do("rules", { changes: { closing: 10_000 } });
    bo.drop();
    venue.next();
    venue.wait(600_000);
    const cy = venue.join();
    bo.connect();
    assert.deepEqual([ann, cy, bo].map(({ position }) => position.limit), [null, null, null]);
    venue.wait(5000);
    cy.clear();
    const di = venue.join();
    assert.deepEqual([ann.position.limit, phaseFor(venue.room, di.id)], [615_000, "waiting"]);
    assert.equal(venue.waitForVerdict().at - venue.match.startsAt, 615_000);
    assert.equal(venue.saved.results[0].rows[0].time, 5000);
    venue.wait(2 * STANDINGS_TIME);
    assert.equal(venue.series.phase, "standings");
    venue.next();
    di.clear();
    venue.end();
    assert.deepEqual(venue.pointsOf(di), [null, 4]);
  },
);

seriesTest(
  "a pause stops clock, moves and bots, and keeps what was played offline",
  PARTY,
  2,
  (venue, [ann, bo]) => {
    venue.do("add-bot", { strength: 3 });
    venue.do("rules", { changes: { limit: 30_000 } });
    venue.next();
    venue.wait(1000);
    bo.drop();
    bo.replica.play(bo.plan()[0], venue.now);
    venue.do("pause");
    venue.wait(3 * SEAT_HOLD);
    venue.do("pause");
    assert.deepEqual([ann.play(ann.plan()[0]), ann.replica.play(ann.plan()[0], venue.now).refused], [
      "paused",
      "paused",
    ]);
    bo.connect();
    assert.deepEqual(venue.match.entrants.map(({ pairs }) => pairs), [0, 1, 0]);
    venue.do("add-time", { match: 1, time: 10_000 });
    venue.do("resume");
    venue.do("resume");
    const resumedAt = venue.now;
    assert.equal(venue.waitForVerdict().at - resumedAt, 39_000);

    venue.do("pause");
    venue.wait(2 * STANDINGS_TIME);
    assert.equal(venue.series.phase, "standings");
    venue.do("resume");
    venue.wait(STANDINGS_TIME);
    assert.equal(venue.series.phase, "playing");
  },
);

seriesTest(
  "a second tap ends, skips or starts nothing more, and a skipped round gives no points",
  { ...CLASS, rounds: 5 },
  1,
  (venue, [ann]) => {
    const twice = (name, fields) => [1, 2].forEach(() => venue.do(name, fields));
    venue.next();
    ann.move();
    twice("skip", { round: 0 });
    twice("skip", { round: 1 });
    twice("next", { round: 2 });
    venue.wait(COUNTDOWN);
    ann.move();
    twice("end-round", { match: 2 });
    venue.next();
    venue.do("end-round", { match: 2 });
    assert.equal(venue.owner.order({ do: "add-time", match: 3, time: 5000 }), "not-allowed");
    ann.move();
    twice("finish");
    assert.deepEqual([venue.series.phase, venue.series.played.map(({ round }) => round)], ["champion", [
      2,
      3,
    ]]);
    assert.deepEqual(venue.pointsOf(ann), [1, 1]);
    const { id } = venue.series;
    twice("again", { series: id, start: true });
    assert.deepEqual([venue.match.number, venue.series.played, venue.saved.results], [4, [], []]);
  },
);

seriesTest(
  "the console sees who is stuck or away, and those who finished don't wait for ever",
  CLASS,
  3,
  (venue, [ann, bo, cy]) => {
    const statuses = () => progressOf(venue.room, venue.now).map(({ status }) => status);
    venue.next();
    venue.wait(STUCK_AFTER);
    ann.move();
    cy.drop();
    assert.deepEqual(statuses(), ["playing", "stuck", "away"]);
    venue.finishIn([ann, bo]);
    assert.deepEqual(statuses(), ["finished", "finished", "away"]);
    assert.equal(venue.waitForVerdict().at - venue.match.startsAt, STUCK_AFTER + ABSENCE_WAIT);
  },
);

seriesTest("rounds to come can be planned, and one deck is gone through", CLASS, 1, (venue) => {
  const refusal = (command) => venue.owner.order(command);
  venue.do("settings", { changes: { deck: "long" } });
  venue.do("plan", { round: 1, changes: { puzzle: "slide" }, double: true });
  venue.do("rounds", { count: 4 });
  venue.next();
  assert.equal(refusal({ do: "plan", round: 0, changes: { level: 2 } }), "under-way");
  assert.equal(refusal({ do: "plan", round: 2, changes: { deck: "none" } }), "no-material");
  assert.equal(refusal({ do: "plan", round: 2, changes: { layout: "#X/X#" } }), "undealable");
  assert.equal(refusal({ do: "reorder", order: [0] }), "not-allowed");
  venue.do("reorder", { order: [2, 1] });
  venue.players[0].move();
  venue.end();
  venue.next();
  venue.players[0].move();
  venue.end();
  assert.equal(new Set(venue.saved.results.flatMap(({ cards }) => cards.map(({ index }) => index))).size, 20);
  assert.equal(refusal({ do: "rounds", count: 2 }), "not-allowed");
  venue.next();
  assert.deepEqual([venue.match.rounds[0].position.puzzle, venue.match.series.double], ["slide", true]);
});

seriesTest(
  "a party with photos in one round stays varied at another length",
  { kind: "party" },
  1,
  (venue) => {
    venue.do("settings", { changes: { deck: "words" } });
    venue.do("rounds", { count: 7 });
    assert.deepEqual(
      venue.series.playlist.map(({ game, double }) =>
        `${game.deck ?? game.puzzle} ${game.mode}${double ? " ×2" : ""}`
      ),
      [
        "words race",
        "link memory",
        "slide race",
        "link grab",
        "link battle",
        "link together",
        "link race ×2",
      ],
    );
  },
);
