// An emoji that is redrawn in whole numbers keeps its outline.
import assert from "node:assert/strict";
import { inWholeNumbers } from "../../server/build/whole_numbers.ts";

const redrawn = (path) => /d="(.*)"/.exec(inWholeNumbers("0 0 1 1", `<path d="${path}"/>`)[1])[1];

Deno.test("the box grows with the paths, and rounding errors don't add up along one", () => {
  assert.equal(inWholeNumbers("1 1 30 30", "<g></g>")[0], "10 10 300 300");
  const steps = redrawn(`M0 0${"l.14 .14".repeat(10)}`).match(/\d+/g).map(Number);
  assert.equal(steps.reduce((sum, step) => sum + step), 2 * 14);
});

Deno.test("a half circle becomes curves that a smooth one doesn't go on from, and a short arc stays", () => {
  assert.match(redrawn("M0 0a1 1 0 0 1 2 0s1 1 2 0"), /^M0 0c[^a]* 10 10l0 0s10 10 20 0$/);
  assert.equal(redrawn("M0 0a2 2 0 0 1 1 1"), "M0 0a20 20 0 0 1 10 10");
});

Deno.test("a drawing with other lengths than its paths' stays as it is", () => {
  for (
    const body of [`<circle r=".25"/>`, `<path stroke="red" d="M.25 0h1"/>`, `<g transform="scale(2)"></g>`]
  ) {
    assert.deepEqual(inWholeNumbers("1 1 30 30", body), ["1 1 30 30", body]);
  }
});
