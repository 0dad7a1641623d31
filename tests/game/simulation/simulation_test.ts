// A few hundred seeds of the simulation. run.ts runs more, or one by itself.
import assert from "node:assert/strict";
import { MODES } from "../../../game/room/settings.ts";
import { simulateLesson } from "./lesson_world.ts";
import { simulateScreen } from "./screen_world.ts";
import { simulateSeries } from "./series_world.ts";
import { simulate, simulateDeck } from "./world.ts";

function notesOf(simulate, count) {
  const seen = new Set();
  for (let seed = 0; seed < count; seed++) {
    try {
      for (const note of simulate(seed)) seen.add(note);
    } catch (cause) {
      throw new Error(`Seed ${seed} failed`, { cause });
    }
  }
  return seen;
}

Deno.test("through delay, repeats, disconnects, reloads and restarts, nothing is lost or counted twice", () => {
  const seen = notesOf(simulate, 300);
  const expected = [
    ...["race", "battle", "brawl", "grab", "together", "memory", "slide"].flatMap((
      game,
    ) => [`${game} cleared`, `${game} time`]),
    ...["fog", "mirror", "freeze", "ice", "pairs", "shield"],
    ...["wild tap", "turn-passed", "turn-held", "turn-resumed"],
    ...["long delay", "repeated command", "repeated message", "lost update", "sync"],
    ...["disconnect", "reload", "snapshot", "restart", "lost batch"],
  ];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});

Deno.test("through the same, a deck's cards and misses count once", () => {
  const seen = notesOf(simulateDeck, 25);
  const expected = [...MODES.map((mode) => `${mode} cleared`), "miss", "reload", "restart", "lost batch"];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});

Deno.test("through the same, each round of a series has one result and its points count once", () => {
  const seen = notesOf(simulateSeries, 60);
  const expected = [
    ...["cleared", "time", "stopped", "skipped", "teams", "tables", "handicap"],
    ...["entered", "paused", "resumed", "time-added", "closing", "left", "readmitted"],
    ...["restart in playing", "restart in standings", "restart in a pause", "lost batch", "snapshot"],
  ];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});

Deno.test("through the same, with wrong taps and new phones, each pupil has one row with their own points", () => {
  const seen = notesOf(simulateLesson, 30);
  const expected = [
    ...["wrong tap", "no wrong tap", "new phone", "latecomer", "list change", "restart", "lost batch"],
    ...["correction that joins", "correction that swaps", "seats-joined", "seats-parted", "named"],
  ];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});

Deno.test("through the same, the zones of one connection fail and return together, and lose nothing", () => {
  const seen = notesOf(simulateScreen, 20);
  const expected = [
    ...["zones cut off", "zones in a kill", "swap", "swap while cut off", "reload", "lost batch"],
    ...["restart in playing", "restart in standings", "cleared", "teams", "handicap", "readmitted"],
  ];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});
