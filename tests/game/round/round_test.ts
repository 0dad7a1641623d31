// What a round does for every puzzle: the clock, pausing, undo, expiry and replays.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readJson } from "../../../game/core/json.ts";
import { readClock, runningFrom, stoppedAt } from "../../../game/round/clock.ts";
import { playBack, ReplaySchema } from "../../../game/round/replay.ts";
import { TERMS_NAMES } from "../../../game/core/terms.ts";
import { Game, LINK, SLIDE, specOf } from "./rounds.ts";

Deno.test("a clock counts only while it runs, in whole milliseconds, and never below its banked time", () => {
  assert.equal(readClock(stoppedAt(700), 99_000), 700);
  assert.equal(readClock(runningFrom(700, 1000), 1500.9), 1200);
  assert.equal(readClock(runningFrom(700, 1000), 0), 700);
});

for (const setup of [LINK, SLIDE]) {
  const test = (name, body) => Deno.test(`${setup.puzzle}: ${name}`, body);

  test("a win with a second left stays a win, with its time", () => {
    const { log } = new Game(specOf(setup, "race")).finish();
    const game = new Game(specOf(setup, "race"));
    const { limit } = game.position;
    for (const { command } of log) game.do(command, limit - 1000);
    assert.equal(game.try("expire", limit + 1000), "over");
    assert.deepEqual([game.round.status, game.round.at], ["won", limit - 1000]);
  });

  test("a round expires at its limit and no sooner", () => {
    const game = new Game(specOf(setup, "race"));
    const { limit } = game.position;
    assert.equal(game.try("expire", limit - 1), "not-allowed");
    assert.equal(game.try(game.plan()[0], limit), "time-up");
    game.do("expire", limit + 500);
    assert.deepEqual([game.round.status, game.round.at], ["lost", limit]);
    assert.equal(game.try(game.plan()[0]), "over");
  });

  test("time never runs backwards", () => {
    const game = new Game(specOf(setup));
    game.move(1000);
    assert.equal(game.try(game.plan()[0], 999), "out-of-order");
  });

  test("a paused round takes nothing but Resume, and only solo rounds pause", () => {
    const game = new Game(specOf(setup));
    assert.equal(game.try("resume"), "not-allowed");
    game.do("pause", 500);
    for (const command of [game.plan()[0], "hint", "pause", "undo", "expire"]) {
      assert.equal(game.try(command), "paused");
    }
    game.do("resume");
    game.move();
    const pausable = TERMS_NAMES.filter((terms) =>
      new Game(specOf(setup, terms)).try("pause") !== "not-allowed"
    );
    assert.deepEqual(pausable, ["solo", "campaign", "relaxed"]);
  });

  test("a relaxed round has no limit, and undoes and redoes its moves but not its hints", () => {
    const game = new Game(specOf(setup, "relaxed"));
    assert.equal(game.try("expire", 1e9), "not-allowed");
    const positions = [game.position];
    for (let i = 0; i < 3; i++) {
      game.move();
      positions.push(game.position);
    }
    assert.equal(game.try("redo"), "nothing-to-redo");
    game.do("hint");
    for (
      const [command, index] of [["undo", 2], ["undo", 1], ["undo", 0], ["redo", 1], ["redo", 2], ["undo", 1]]
    ) {
      game.do(command);
      assert.deepEqual(game.position, positions[index]);
      if (index === 0) assert.equal(game.try("undo"), "nothing-to-undo");
    }
    game.move();
    assert.equal(game.try("redo"), "nothing-to-redo");
  });

  test("only a relaxed round can undo", () => {
    for (const terms of TERMS_NAMES.filter((terms) => terms !== "relaxed")) {
      const game = new Game(specOf(setup, terms));
      game.move();
      assert.equal(game.try("undo"), "nothing-to-undo");
    }
  });

  test("any play, written as JSON, replays to the same round at every moment", async () => {
    const words = [
      "move",
      "move",
      "move",
      "hint",
      "shuffle",
      "bomb",
      "time",
      "pause",
      "resume",
      "undo",
      "redo",
    ];
    const turns = fc.array(fc.tuple(fc.constantFrom(...words), fc.integer({ min: 1, max: 5000 })), {
      size: "+1",
    });
    await fc.assert(
      fc.property(
        fc.constantFrom(...TERMS_NAMES),
        fc.nat(),
        turns,
        fc.nat(60_000),
        (terms, seed, turns, moment) => {
          const game = new Game(specOf(setup, terms, seed));
          let then = game.round;
          for (const [word, wait] of turns) {
            if (game.round.status === "won") break;
            game.try(word === "move" ? game.plan()[0] : word, game.round.at + wait);
            if (game.round.at <= moment) then = game.round;
          }
          const replay = readJson(ReplaySchema, JSON.stringify(game.replay));
          assert.deepEqual(playBack(replay), { round: game.round, played: game.log.length, refused: null });
          assert.deepEqual(playBack(replay, moment).round, then);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  test("a replay stops at the first entry that the rules refuse", () => {
    const { replay } = new Game(specOf(setup)).finish();
    const { played, refused } = playBack({ ...replay, log: replay.log.with(2, { ...replay.log[2], at: 0 }) });
    assert.deepEqual([played, refused], [2, "out-of-order"]);
  });
}
