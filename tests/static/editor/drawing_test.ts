// The editor's drawing: strokes, the mirror, and the way to a layout and back.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  BLANK,
  cellsBetween,
  COLS,
  drawingOf,
  frameOf,
  paint,
  ROWS,
  setupOf,
} from "../../../static/features/editor/drawing.ts";

const index = fc.integer({ min: 0, max: COLS * ROWS - 1 });
const OFF = { cols: false, rows: false };
const where = (cells, character) => [...cells].flatMap((cell, i) => cell === character ? i : []);

Deno.test("the mirror repeats a cell across each axis, and a key only once", () => {
  const painted = (character, cols, rows) =>
    where(paint(BLANK.cells, [17], character, { cols, rows }), character);
  assert.deepEqual(
    [
      painted("#", false, false),
      painted("#", true, false),
      painted("#", false, true),
      painted("#", true, true),
    ],
    [[17], [17, 30], [17, 113], [17, 30, 113, 126]],
  );
  assert.deepEqual([painted("K", true, false), painted("K", true, true)], [[17, 30], [17, 126]]);
});

Deno.test("a quick stroke leaves no gap", () => {
  fc.assert(
    fc.property(index, index, (from, to) => {
      const cells = [from, ...cellsBetween(from, to)];
      assert.equal(cells.at(-1), to);
      cells.slice(1).forEach((cell, i) => {
        const steps = [cell % COLS - cells[i] % COLS, Math.floor(cell / COLS) - Math.floor(cells[i] / COLS)];
        assert.equal(Math.max(...steps.map(Math.abs)), 1);
      });
    }),
    { seed: 1 },
  );
});

Deno.test("a layout holds all that is drawn, is wider than tall, and opens as the same layout", () => {
  const touches = fc.array(fc.tuple(index, fc.constantFrom(..."#X=*?CFKL")), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(touches, (touches) => {
      const cells = touches.reduce(
        (cells, [at, character]) => paint(cells, [at], character, OFF),
        BLANK.cells,
      );
      const setup = setupOf({ cells, gravity: "left", kinds: 5 });
      const rows = setup.layout.split("/");
      assert.equal(rows.join("").replaceAll(".", ""), cells.replaceAll(".", ""));
      assert.ok(rows[0].length > rows.length && rows[0].length <= COLS);
      assert.equal(frameOf(cells).flat().map((at) => cells[at] ?? ".").join(""), rows.join(""));
      assert.deepEqual(setupOf(drawingOf(setup)), setup);
    }),
    { seed: 1, numRuns: 300 },
  );
  for (const layout of ["#".repeat(18), "##/#", "##/#Z", "##/".repeat(10)]) {
    assert.equal(drawingOf({ layout, gravity: "none" }), null);
  }
});
