// The seed chooses a deal's faces: one for each kind, varied between deals, and plain ones on easy levels.
import assert from "node:assert/strict";
import { LEVELS } from "../../../game/link/levels.ts";
import { GENTLE_KINDS } from "../../../game/link/start.ts";
import { chooseFaces, GENTLE_FACES } from "../../../static/puzzles/link/faces.ts";

const deals = (kinds) => Array.from({ length: 100 }, (_, seed) => chooseFaces(kinds, seed).slice(1));

Deno.test("every kind gets a face of its own from the theme, the same each time", () => {
  for (const { kinds } of LEVELS) {
    for (const faces of deals(kinds)) {
      assert.equal(new Set(faces).size, kinds);
      assert.ok(faces.every((face) => face >= 1 && face <= 36));
    }
    assert.deepEqual(deals(kinds), deals(kinds));
  }
});

Deno.test("level 1 varies its faces, among the more distinct half of the theme", () => {
  const sets = deals(LEVELS[0].kinds).map((faces) => faces.sort((a, b) => a - b));
  assert.ok(new Set(sets.map(String)).size > 95);
  assert.equal(new Set(sets.flat()).size, 18);
  assert.equal(Math.max(...sets.flat()), 18);
});

Deno.test("a gentle board's kinds have the gentle faces, and any further kinds others", () => {
  for (const { kinds } of LEVELS) {
    const faces = chooseFaces(kinds, kinds, true).slice(1);
    assert.equal(new Set(faces).size, kinds);
    assert.ok(faces.slice(0, GENTLE_KINDS).every((face) => GENTLE_FACES.includes(face)));
  }
});
