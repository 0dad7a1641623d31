// Which zone a gamepad or a half of the keyboard gets and keeps, and how held keys repeat.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { follow, hold, zoneFor, zoneOf } from "../../../static/features/here/controls/holdings.ts";
import { KeyHalves } from "../../../static/features/here/controls/key_halves.ts";

const pad = (index) => ({ is: "pad", index, model: "Pad" });
const LEFT = { is: "keys", half: "left" };
const DEVICES = [pad(0), pad(1), pad(2), LEFT, { is: "keys", half: "right" }];
const standing = (tokens) => [...tokens].map((token, index) => ({ zone: index + 1, token }));

Deno.test("a newcomer gets the first free zone, and none when all are held", () => {
  const holdings = hold([], 2, pad(0));
  assert.equal(zoneFor(holdings, [1, 2, 3], pad(1), () => true), 1);
  assert.equal(zoneFor(hold(holdings, 1, LEFT), [1, 2, 3], pad(1), () => true), 3);
  assert.equal(zoneFor(hold(holdings, 1, LEFT), [1, 2], pad(1), () => true), undefined);
});

Deno.test("an unplugged pad's zone goes to the next pad, but to its own pad first and to keys last", () => {
  const lost = [2, 3].map((zone) => ({ zone, device: pad(zone), isLost: true }));
  const zoneTaken = (device, zones = [1, 2, 3]) => zoneFor(lost, zones, device, () => false);
  assert.equal(zoneOf(lost, pad(2)), undefined);
  assert.deepEqual([pad(3), pad(0), LEFT].map((device) => zoneTaken(device)), [3, 2, 1]);
  assert.equal(zoneTaken(LEFT, [2, 3]), 2);
  assert.equal(zoneOf(hold(lost, 3, pad(3)), pad(3)), 3);
});

Deno.test("after a reload a sleeping pad keeps its zone while another is free, and another make is not it", () => {
  const kept = hold([], 1, pad(0));
  const other = { ...pad(0), model: "Other" };
  assert.equal(zoneOf(kept, other), undefined);
  assert.deepEqual([[1, 2], [1]].map((zones) => zoneFor(kept, zones, other, () => false)), [2, 1]);
});

Deno.test("however zones are given, each has one device and each device one zone", () => {
  const giving = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(null, ...DEVICES));
  fc.assert(
    fc.property(fc.array(giving), (givings) => {
      const plain = {};
      let holdings = [];
      for (const [zone, device] of givings) {
        const other = device && Object.keys(plain).find((each) => plain[each] === device);
        if (other) plain[other] = plain[zone];
        plain[zone] = device;
        holdings = hold(holdings, zone, device);
      }
      assert.deepEqual(
        holdings.map(({ zone, device }) => [String(zone), device]),
        Object.entries(plain).filter(([, device]) => device),
      );
    }),
    { seed: 1 },
  );
});

Deno.test("a device moves with its player, stays when another takes their place, and goes with its zone", () => {
  const holdings = [0, 1, 2].map((index) => ({ zone: index + 1, device: pad(index) }));
  const after = (tokens) =>
    follow(holdings, standing("abc"), standing(tokens)).map(({ zone, device }) => [zone, device.index]);
  assert.deepEqual(after("axc"), [[1, 0], [2, 1], [3, 2]]);
  assert.deepEqual(after("bc"), [[1, 1], [2, 2]]);
  assert.deepEqual(after("ab"), [[1, 0], [2, 1]]);
  assert.deepEqual(follow(holdings, [], standing("abc")), holdings);
});

/** What the halves hear in 600 ms, for keys that go down and up at these times. */
function heard(script, takes = () => true) {
  const real = [setTimeout, clearTimeout];
  const [timers, presses] = [new Set(), []];
  let now = 0;
  globalThis.setTimeout = (work, delay) => [...timers.add({ work, at: now + delay })].pop();
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  try {
    const halves = new KeyHalves((half, control) =>
      takes(now) && presses.push(`${now} ${half} ${control}`) > 0
    );
    for (; now < 600; now++) {
      script[now]?.(halves);
      for (const timer of timers) if (timer.at === now) timer.work();
    }
  } finally {
    [globalThis.setTimeout, globalThis.clearTimeout] = real;
  }
  return presses;
}

Deno.test("two players' held keys both repeat, and the keyboard's own repeats add nothing", () => {
  assert.deepEqual(
    heard({
      0: (halves) => halves.down("KeyD", false),
      50: (halves) => halves.down("ArrowUp", false),
      60: (halves) => halves.down("KeyF", false),
      300: (halves) => assert.ok(halves.down("KeyF", true)),
      450: (halves) => assert.ok(halves.up("KeyD")),
    }),
    ["0 left right", "50 right up", "60 left A", "320 left right", "370 right up", "430 left right"]
      .concat("480 right up", "590 right up"),
  );
});

Deno.test("a key that no player takes stays the page's, and repeats end with the window's focus or the round", () => {
  const refused = (halves) => assert.ok(!halves.down("Enter", false) && !halves.up("Enter"));
  assert.deepEqual(heard({ 0: refused }, () => false), []);
  assert.deepEqual(heard({ 0: (halves) => assert.ok(!halves.down("KeyZ", false)) }), []);
  const holdS = (halves) => halves.down("KeyS", false);
  assert.deepEqual(heard({ 0: holdS, 100: (halves) => halves.releaseAll() }), ["0 left down"]);
  assert.deepEqual(heard({ 0: holdS }, (now) => now !== 320), ["0 left down"]);
});
