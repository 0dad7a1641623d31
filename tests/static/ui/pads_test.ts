// A gamepad's state becomes presses, and a direction finds the control that lies that way.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { closestTo, nextInWay } from "../../../static/ui/pads/nearest.ts";
import { readPresses } from "../../../static/ui/pads/presses.ts";

/** Each press as `time control`, for a pad that is read every 10 ms for a second. */
function pressesOf(stateAt) {
  const held = new Map();
  return Array.from({ length: 100 }, (_, tick) => tick * 10).flatMap((now) => {
    const { down = [], axes = [0, 0] } = stateAt(now);
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    return readPresses(held, { buttons, axes }, now).map((control) => `${now} ${control}`);
  });
}

Deno.test("a held button is one press, and a held direction repeats after a wait", () => {
  assert.deepEqual(pressesOf((now) => ({ down: now === 500 ? [] : [0] })), ["0 A", "510 A"]);
  assert.deepEqual(
    pressesOf((now) => ({ down: now < 600 ? [15] : [] })),
    ["0 right", "320 right", "430 right", "540 right"],
  );
});

Deno.test("a stick points one way, ignores drift, and doesn't tremble into more presses", () => {
  assert.deepEqual(pressesOf((now) => ({ axes: now < 100 ? [0.7, -0.72] : [0.5, 0.1] })), ["0 up"]);
  assert.deepEqual(pressesOf((now) => ({ axes: [now > 300 ? 0 : now % 20 ? -0.55 : -0.65, 0] })), ["0 left"]);
});

Deno.test("a pad without sticks or with few buttons is read as far as it goes", () => {
  assert.deepEqual(readPresses(new Map(), { buttons: [{ pressed: true }], axes: [] }, 0), ["A"]);
});

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
const same = (each) => each;
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

Deno.test("in an even grid a direction leads to the neighbour, and nowhere from the edge", () => {
  const [count, length] = [fc.integer({ min: 1, max: 5 }), fc.integer({ min: 20, max: 300 })];
  fc.assert(
    fc.property(count, count, length, length, fc.nat(40), (cols, rows, width, height, gap) => {
      const grid = Array.from(
        { length: rows },
        (_, y) =>
          Array.from({ length: cols }, (_, x) => box(x * (width + gap), y * (height + gap), width, height)),
      );
      grid.forEach((row, y) =>
        row.forEach((from, x) => {
          for (const [way, [dx, dy]] of Object.entries(STEPS)) {
            assert.equal(nextInWay(from, way, grid.flat(), same), grid[y + dy]?.[x + dx]);
          }
        })
      );
    }),
    { seed: 1 },
  );
});

Deno.test("what is in line beats what is nearer but aside, and a button on a card's corner is reached", () => {
  const [from, aside, inLine] = [box(0, 0, 100, 40), box(160, 50, 100, 40), box(0, 150, 100, 40)];
  assert.equal(nextInWay(from, "down", [aside, inLine], same), inLine);
  assert.equal(nextInWay(from, "right", [aside, inLine], same), aside);
  assert.equal(closestTo(box(150, 60, 10, 10), [from, aside, inLine], same), aside);

  const [card, corner, nextCard] = [box(0, 0, 200, 200), box(160, 0, 40, 40), box(220, 0, 200, 200)];
  assert.equal(nextInWay(card, "right", [corner, nextCard], same), corner);
  assert.equal(nextInWay(corner, "right", [card, nextCard], same), nextCard);
  assert.equal(nextInWay(corner, "down", [card, nextCard], same), card);
});
