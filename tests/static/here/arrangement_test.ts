// Where zones lie on a screen, and from which side they sound.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { arrange } from "../../../static/features/here/play/arrangement.ts";

/** The zones by row, each as its number, with a mark if it is upside down. */
function drawn(count, width, height, isFacing = false) {
  const { spots } = arrange(count, { width, height }, isFacing);
  return [0, 1].map((row) =>
    spots.map((spot, index) => spot.row === row ? `${index + 1}${spot.isFar ? "^" : ""}` : "").join("")
  ).filter(Boolean).join("/");
}

Deno.test("zones stand side by side while there is room, and otherwise in two rows", () => {
  assert.equal(drawn(4, 1920, 1080), "1234");
  assert.equal(drawn(4, 1180, 820), "1234");
  assert.equal(drawn(2, 820, 1180), "12");
  assert.equal(drawn(3, 820, 1180), "12/3");
  assert.equal(drawn(2, 360, 640), "1/2");
  assert.equal(drawn(2, 667, 375), "12");
});

Deno.test("of those who face each other, the first have the near edge", () => {
  assert.equal(drawn(2, 820, 1180, true), "2^/1");
  assert.equal(drawn(4, 1180, 820, true), "3^4^/12");
});

Deno.test("zones fill the box, and each sounds from a side of its own, left to right", () => {
  const side = fc.integer({ min: 200, max: 4000 });
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 4 }),
      side,
      side,
      fc.boolean(),
      (count, width, height, isFacing) => {
        const { spots, rows } = arrange(count, { width, height }, isFacing);
        const area = spots.reduce((sum, { size }) => sum + size.width * size.height, 0);
        assert.equal(Math.round(area), width * height);
        const pans = spots.map(({ pan }) => pan);
        assert.equal(new Set(pans).size, count);
        assert.ok(pans.every((pan) => Math.abs(pan) < 1));
        if (rows === 1) assert.deepEqual(pans, pans.toSorted((a, b) => a - b));
      },
    ),
    { seed: 1 },
  );
});
