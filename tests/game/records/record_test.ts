// Which table a submitted log enters, what it proves, and each reason to refuse it.
import assert from "node:assert/strict";
import { readJson } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { dailyBoard } from "../../../game/link/daily.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { judgeSubmission, rankOf, SubmissionSchema } from "../../../game/records/record.ts";
import { Game, LINK, SLIDE, specOf } from "../round/rounds.ts";

const won = (...spec) => new Game(specOf(...spec)).finish();
const judge = ({ replay }, changes = {}) => judgeSubmission({ name: "Ann", replay, ...changes });
const withLog = ({ replay }, log) => ({ replay: { ...replay, log } });

Deno.test("a win is filed under what was played, with the time and score of its log", () => {
  const link = won(levelSetup(3));
  assert.deepEqual(judge(link, { name: " 小明 🎉 ", time: 1, score: 9999 }), {
    table: "link-3",
    name: "小明 🎉",
    time: 24_000,
    score: link.position.score,
  });
  const slide = won({ ...SLIDE, size: 4 });
  const steps = slide.log.length;
  assert.deepEqual(judge(slide), { table: "slide-4", name: "Ann", time: steps * 1000, score: steps });
});

Deno.test("items and pauses are allowed in Lianliankan, and Add time doesn't shorten the time used", () => {
  const game = new Game(specOf(LINK));
  for (const command of ["time", "hint", "shuffle", "pause", "resume"]) game.do(command, 500);
  assert.equal(judge(game.finish()).time, 12_500);
});

Deno.test("the daily board ranks only under its own day", () => {
  const { setup, seed } = dailyBoard("2026-12-25");
  const game = won(setup, "solo", seed);
  assert.equal(judge(game, { day: "2026-12-25" }).table, "daily-2026-12-25");
  assert.equal(judge(game, { day: "2026-12-24" }).refused, "unranked");
  assert.equal(judge(game).refused, "unranked");
  assert.equal(judge(won(setup, "solo", seed + 1), { day: "2026-12-25" }).refused, "unranked");
  assert.equal(judge(won(LINK, "solo", seed), { day: "2026-12-25" }).refused, "unranked");
});

Deno.test("other terms, shapes and gravities, and a hinted sliding run, are unranked", () => {
  const hinted = new Game(specOf(SLIDE));
  hinted.do("hint");
  const games = [
    ...["relaxed", "campaign", "race"].map((terms) => won(LINK, terms)),
    won({ ...LINK, gravity: "down" }),
    won({ ...LINK, shape: "heart" }),
    hinted.finish(),
  ];
  for (const game of games) assert.deepEqual(judge(game), { refused: "unranked" });
});

for (const [setup, fastest] of [[LINK, 120], [SLIDE, 40]]) {
  Deno.test(`${setup.puzzle}: an illegal, unfinished, too fast or too long log is refused as such`, () => {
    const game = won(setup);
    const { log } = game;
    assert.equal(judge({ replay: { ...game.replay, spec: specOf(setup, "solo", 8) } }).refused, "illegal");
    assert.equal(judge(withLog(game, [...log, log.at(-1)])).refused, "illegal");
    assert.equal(judge(withLog(game, log.slice(0, -1))).refused, "unfinished");
    assert.equal(judge(withLog(game, [])).refused, "unfinished");
    assert.equal(judge(new Game(specOf(setup)).finish(fastest - 1)).refused, "too-fast");
    assert.equal(judge(new Game(specOf(setup)).finish(fastest)).refused, undefined);
    assert.equal(judge(withLog(game, new Array(LIMITS.replayCommands + 1).fill(log[0]))).refused, "too-long");
  });
}

Deno.test("a log that outlasts the time limit is illegal", () => {
  const game = won(LINK);
  assert.equal(
    judge(withLog(game, game.log.map((entry) => ({ ...entry, at: entry.at * 10 })))).refused,
    "illegal",
  );
});

Deno.test("a name that is empty or too long is refused", () => {
  assert.equal(judge(won(LINK), { name: " " }).refused, "empty-text");
  assert.equal(judge(won(LINK), { name: "x".repeat(31) }).refused, "name-too-long");
});

Deno.test("a log from other rules is not read", () => {
  const { replay } = won(LINK);
  const read = (replay) =>
    readJson(SubmissionSchema, JSON.stringify({ name: "A", device: "0".repeat(32), replay }));
  assert.deepEqual(read(replay).replay, replay);
  assert.equal(read({ ...replay, spec: { ...replay.spec, rules: replay.spec.rules + 1 } }), null);
  assert.equal(read({ ...replay, v: replay.v + 1 }), null);
});

Deno.test("tables run by time, then by more points or fewer steps", () => {
  const ranks = (table, rows) => rows.map(([time, score]) => rankOf({ table, time, score }));
  for (
    const [first, second, third] of [
      ranks("link-1", [[999, 0], [1000, 5000], [1000, 4999]]),
      ranks("slide-5", [[999, 40_000], [1000, 50], [1000, 51]]),
    ]
  ) assert.ok(first < second && second < third);
});
