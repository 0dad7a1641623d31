// A player's history: merging against a plain list of every game, and the figures on their page.
import assert from "node:assert/strict";
import * as v from "valibot";
import { daysOf, paceOf, streaksOf, totalsOf } from "../../../game/players/profile.ts";
import { HistorySchema, mergeHistories, NO_HISTORY, withGame } from "../../../game/players/history.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import sample from "../../fixtures/history-v1.json" with { type: "json" };

const game = (at, rest) => ({
  id: `${at}`,
  by: "a",
  at,
  outcome: "won",
  time: 60_000,
  pairs: 10,
  combo: 1,
  ...rest,
});

Deno.test("three devices that merge at random lose no game and count none twice", () => {
  for (let seed = 0; seed < 6; seed++) {
    const random = createRandom(seed);
    const devices = { a: NO_HISTORY, b: NO_HISTORY, c: NO_HISTORY };
    const any = () => pick(Object.keys(devices), random);
    const played = [];
    for (let at = 0; at < LIMITS.historyGames + 60; at++) {
      const next = game(at, {
        outcome: pick(["won", "lost", "drawn"], random),
        combo: Math.floor(random() * 99),
      });
      played.push(next);
      for (const by of random() < 0.2 ? [any(), any(), any()] : [any()]) {
        devices[by] = withGame(devices[by], { ...next, by });
      }
      const into = any();
      if (random() < 0.2) devices[into] = mergeHistories(devices[into], devices[any()]);
    }
    const { a, b, c } = devices;
    const all = [a, b, c].reduce(mergeHistories);
    assert.equal(JSON.stringify([c, all, a, b].reduce(mergeHistories)), JSON.stringify(all));
    assert.deepEqual(totalsOf(all), {
      games: played.length,
      wins: played.filter(({ outcome }) => outcome === "won").length,
    });
    assert.equal(all.combo, Math.max(...played.map(({ combo }) => combo)));
    assert.deepEqual(all.recent.map(({ id }) => id), played.slice(60).reverse().map(({ id }) => id));
  }
});

Deno.test("the stored sample of a history opens", () => {
  assert.deepEqual(totalsOf(v.parse(HistorySchema, sample.data)), { games: 2, wins: 1 });
});

Deno.test("pace is pairs a minute, oldest first, without games that have no pairs", () => {
  const few = [game(1), game(2, { pairs: 0 }), game(3, { time: 30_000 })].reduce(withGame, NO_HISTORY);
  assert.deepEqual(paceOf(few), [{ at: 1, pace: 10 }, { at: 3, pace: 20 }]);
  const many = Array.from({ length: 40 }, (_, at) => game(at, { pairs: at % 2 ? 10 : 20 }));
  assert.deepEqual(paceOf(many.reduce(withGame, NO_HISTORY)).map(({ pace }) => pace), Array(20).fill(15));
});

Deno.test("a streak crosses months, waits for today and ends at a day that was only tried", () => {
  const cleared = (...days) => Object.fromEntries(days.map((day) => [`daily-2024-${day}`, { time: 5 }]));
  const days = daysOf([
    { bests: { ...cleared("02-28", "03-01", "03-03"), "solo/link": { time: 1 } }, daysTried: ["2024-03-02"] },
    { bests: cleared("02-29", "03-04"), daysTried: ["2024-03-01"] },
  ]);
  const currents = ["04", "05", "06"].map((day) => streaksOf(days, `2024-03-${day}`).current);
  assert.deepEqual([currents, streaksOf(days, "2024-03-04").longest], [[2, 2, 0], 3]);
});
