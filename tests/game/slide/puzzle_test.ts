// The sliding picture in play: runs, steps, hints and the terms of a race.
import assert from "node:assert/strict";
import { createRandom } from "../../../game/core/random.ts";
import { slidePuzzle } from "../../../game/slide/puzzle.ts";
import { Game, SLIDE, specOf } from "../round/rounds.ts";

Deno.test("a run slides as one command and counts a step for each piece", () => {
  const game = new Game(specOf(SLIDE));
  assert.deepEqual(game.position.tiles, [5, 7, 0, 2, 3, 6, 4, 1, 8]);
  assert.deepEqual(game.do({ do: "slide", piece: 5 }), [{ is: "slid", pieces: [7, 5] }]);
  assert.deepEqual([game.position.tiles.slice(0, 3), game.position.steps], [[0, 5, 7], 2]);
});

Deno.test("a piece out of line with the gap is stuck, and Lianliankan's commands are refused", () => {
  const game = new Game(specOf(SLIDE));
  for (const piece of [3, 9]) assert.equal(game.try({ do: "slide", piece }), "stuck-piece");
  for (const command of ["shuffle", "bomb", "time", { do: "pair", a: 1, b: 2 }]) {
    assert.equal(game.try(command), "not-allowed");
  }
});

Deno.test("solo play has hints and no limit, and a race the reverse", () => {
  const [solo, race] = [new Game(specOf(SLIDE)), new Game(specOf(SLIDE, "race"))];
  solo.do("hint");
  assert.deepEqual([solo.position.hinted, solo.position.limit], [true, null]);
  assert.deepEqual([race.try("hint"), race.position.limit], ["not-allowed", 180_000]);
});

Deno.test("a detour leaves the pieces where they were", () => {
  const game = new Game(specOf(SLIDE));
  const { tiles } = game.position;
  for (const action of slidePuzzle.bots.detour(game.position, createRandom(1))) game.do(action);
  assert.deepEqual([game.position.tiles, game.position.steps], [tiles, 2]);
});
