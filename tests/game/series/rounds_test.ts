// The rounds of a series: everyone finishes, latecomers enter, and the owner runs the clock.
import assert from "node:assert/strict";
import { sharesBoard } from "../../../game/room/mode.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { ABSENCE_WAIT, STANDINGS_TIME } from "../../../game/room/series/flow.ts";
import { playlistFor } from "../../../game/room/series/playlist.ts";
import { phaseFor, progressOf, STUCK_AFTER } from "../../../game/room/series/progress.ts";
import { GAMES, modeOf } from "../../../game/room/settings.ts";
import { SEAT_HOLD } from "../../../game/room/upkeep.ts";
import { hallTest } from "./hall.ts";

const CLASS = { kind: "class", game: { level: 1 } };
const PARTY = { kind: "party", rounds: 2, game: { level: 1 } };

hallTest(
  "places go by finishing time, then by share, and nothing cleared earns nothing",
  PARTY,
  5,
  (hall, players) => {
    const [ann, bo, cy, di] = players;
    hall.do("start");
    hall.do("start");
    hall.wait(COUNTDOWN);
    hall.finishIn([bo, ann]);
    assert.deepEqual([bo, cy].map(({ id }) => phaseFor(hall.room, id)), ["finished", "playing"]);
    cy.move(2);
    di.move(3);
    assert.deepEqual(hall.waitForVerdict().winners, [bo.id]);
    assert.deepEqual([hall.match.verdict.why, hall.series.phase], ["time", "standings"]);
    hall.wait(STANDINGS_TIME + COUNTDOWN);
    hall.finishIn(players);
    assert.deepEqual(players.map((guest) => hall.pointsOf(guest)), [[4, 10], [5, 8], [2, 6], [3, 4], [0, 2]]);
    assert.deepEqual([hall.match.number, hall.series.phase], [2, "champion"]);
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

hallTest(
  "bots play all twelve rounds of the preset by themselves",
  { kind: "party", rounds: 12 },
  1,
  (hall) => {
    hall.do("stand");
    for (const strength of [1, 3, 3]) hall.do("add-bot", { strength });
    hall.do("start");
    for (let i = 0; i < 3000 && hall.series.phase !== "champion"; i++) hall.wait(1000);
    assert.equal(hall.series.played.length, 12);
  },
);

hallTest(
  "a latecomer enters the running round, or the next once it is closing",
  CLASS,
  2,
  (hall, [ann, bo]) => {
    hall.do("rules", { changes: { closing: 10_000 } });
    bo.drop();
    hall.next();
    hall.wait(600_000);
    const cy = hall.join();
    bo.connect();
    assert.deepEqual([ann, cy, bo].map(({ position }) => position.limit), [null, null, null]);
    hall.wait(5000);
    cy.clear();
    const di = hall.join();
    assert.deepEqual([ann.position.limit, phaseFor(hall.room, di.id)], [615_000, "waiting"]);
    assert.equal(hall.waitForVerdict().at - hall.match.startsAt, 615_000);
    assert.equal(hall.saved.results[0].rows[0].time, 5000);
    hall.wait(2 * STANDINGS_TIME);
    assert.equal(hall.series.phase, "standings");
    hall.next();
    di.clear();
    hall.end();
    assert.deepEqual(hall.pointsOf(di), [null, 4]);
  },
);

hallTest(
  "a pause stops clock, moves and bots, and keeps what was played offline",
  PARTY,
  2,
  (hall, [ann, bo]) => {
    hall.do("add-bot", { strength: 3 });
    hall.do("rules", { changes: { limit: 30_000 } });
    hall.next();
    hall.wait(1000);
    bo.drop();
    bo.replica.play(bo.plan()[0], hall.now);
    hall.do("pause");
    hall.wait(3 * SEAT_HOLD);
    hall.do("pause");
    assert.deepEqual([ann.play(ann.plan()[0]), ann.replica.play(ann.plan()[0], hall.now).refused], [
      "paused",
      "paused",
    ]);
    bo.connect();
    assert.deepEqual(hall.match.entrants.map(({ pairs }) => pairs), [0, 1, 0]);
    hall.do("add-time", { match: 1, time: 10_000 });
    hall.do("resume");
    hall.do("resume");
    const resumedAt = hall.now;
    assert.equal(hall.waitForVerdict().at - resumedAt, 39_000);

    hall.do("pause");
    hall.wait(2 * STANDINGS_TIME);
    assert.equal(hall.series.phase, "standings");
    hall.do("resume");
    hall.wait(STANDINGS_TIME);
    assert.equal(hall.series.phase, "playing");
  },
);

hallTest(
  "a second tap ends, skips or starts nothing more, and a skipped round gives no points",
  { ...CLASS, rounds: 5 },
  1,
  (hall, [ann]) => {
    const twice = (name, fields) => [1, 2].forEach(() => hall.do(name, fields));
    hall.next();
    ann.move();
    twice("skip", { round: 0 });
    twice("skip", { round: 1 });
    twice("next", { round: 2 });
    hall.wait(COUNTDOWN);
    ann.move();
    twice("end-round", { match: 2 });
    hall.next();
    hall.do("end-round", { match: 2 });
    assert.equal(hall.owner.order({ do: "add-time", match: 3, time: 5000 }), "not-allowed");
    ann.move();
    twice("finish");
    assert.deepEqual([hall.series.phase, hall.series.played.map(({ round }) => round)], ["champion", [2, 3]]);
    assert.deepEqual(hall.pointsOf(ann), [1, 1]);
    const { id } = hall.series;
    twice("again", { series: id, start: true });
    assert.deepEqual([hall.match.number, hall.series.played, hall.saved.results], [4, [], []]);
  },
);

hallTest(
  "the console sees who is stuck or away, and those who finished don't wait for ever",
  CLASS,
  3,
  (hall, [ann, bo, cy]) => {
    const statuses = () => progressOf(hall.room, hall.now).map(({ status }) => status);
    hall.next();
    hall.wait(STUCK_AFTER);
    ann.move();
    cy.drop();
    assert.deepEqual(statuses(), ["playing", "stuck", "away"]);
    hall.finishIn([ann, bo]);
    assert.deepEqual(statuses(), ["finished", "finished", "away"]);
    assert.equal(hall.waitForVerdict().at - hall.match.startsAt, STUCK_AFTER + ABSENCE_WAIT);
  },
);

hallTest("rounds to come can be planned, and one deck is gone through", CLASS, 1, (hall) => {
  const refusal = (command) => hall.owner.order(command);
  hall.do("settings", { changes: { deck: "long" } });
  hall.do("plan", { round: 1, changes: { puzzle: "slide" }, double: true });
  hall.do("rounds", { count: 4 });
  hall.next();
  assert.equal(refusal({ do: "plan", round: 0, changes: { level: 2 } }), "under-way");
  assert.equal(refusal({ do: "plan", round: 2, changes: { deck: "none" } }), "no-material");
  assert.equal(refusal({ do: "plan", round: 2, changes: { layout: "#X/X#" } }), "undealable");
  assert.equal(refusal({ do: "reorder", order: [0] }), "not-allowed");
  hall.do("reorder", { order: [2, 1] });
  hall.end();
  hall.next();
  hall.end();
  assert.equal(new Set(hall.saved.results.flatMap(({ cards }) => cards.map(({ index }) => index))).size, 20);
  assert.equal(refusal({ do: "rounds", count: 2 }), "not-allowed");
  hall.next();
  assert.deepEqual([hall.match.rounds[0].position.puzzle, hall.match.series.double], ["slide", true]);
});
