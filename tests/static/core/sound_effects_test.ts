// Checks how a combo moves the pitch of a match.
import assert from "node:assert/strict";
import { effectNotes, MAX_COMBO_STEP } from "../../../static/core/audio/effects.ts";

const pitch = (step) => effectNotes("match", step)[0].degree;

Deno.test("a combo climbs the scale a degree at a time, up to a cap", () => {
  for (let step = 1; step <= MAX_COMBO_STEP; step++) assert.equal(pitch(step), pitch(step - 1) + 1);
  assert.equal(pitch(1000), pitch(MAX_COMBO_STEP));
});

Deno.test("an odd combo count still gives a note of the scale", () => {
  assert.deepEqual([-3, NaN, 1.5, Infinity].map(pitch), [0, 0, 1, MAX_COMBO_STEP].map(pitch));
});
