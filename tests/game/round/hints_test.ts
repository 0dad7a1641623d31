// Undo and redo give no hint back, except in a stored log that was played so.
import assert from "node:assert/strict";
import * as v from "valibot";
import { wasHelped } from "../../../game/records/record.ts";
import { playBack, ReplaySchema } from "../../../game/round/replay.ts";
import { Game, LINK, SLIDE, specOf } from "./rounds.ts";

const UNDO = { do: "undo", hintsStaySpent: true };
const REDO = { do: "redo", hintsStaySpent: true };
const reopen = (game) => playBack(v.parse(ReplaySchema, game.replay)).round;

Deno.test("a hint stays spent through undo, redo and a save, while an undone bomb comes back", () => {
  const game = new Game(specOf(LINK, "relaxed"));
  for (const command of ["bomb", "hint", UNDO]) game.do(command);
  assert.deepEqual(game.position.stock, { hint: 2, shuffle: 3, bomb: 1 });
  for (const command of ["hint", REDO]) game.do(command);
  assert.deepEqual(reopen(game).position.stock, { hint: 1, shuffle: 3, bomb: 0 });
});

Deno.test("a picture stays helped when the move before its hint is undone", () => {
  const game = new Game(specOf(SLIDE, "relaxed"));
  game.move();
  for (const command of ["hint", UNDO]) game.do(command);
  assert.ok(wasHelped(reopen(game)));
});

Deno.test("a released log that used refunded hints still plays to its end", () => {
  const game = new Game(specOf(LINK, "relaxed"));
  for (let hints = 0; hints < 5; hints++) {
    game.move();
    for (const command of ["hint", "undo"]) game.do(command);
  }
  assert.equal(reopen(game.finish()).status, "won");
});
