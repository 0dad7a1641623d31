// The presets and the surprise keep to what a board allows, and between them reach every shape and gravity.
import assert from "node:assert/strict";
import { presetsFor, surprisesAfter } from "../../../static/puzzles/link/presets.ts";

const PLAIN = { shape: "full", gravity: "none" };

Deno.test("a surprise is any other shape or gravity, but never the present or the plain board", () => {
  const free = { shape: true, gravity: true };
  assert.equal(surprisesAfter(PLAIN, free).length, 26);
  const others = surprisesAfter({ shape: "heart", gravity: "none" }, free);
  assert.equal(others.length, 25);
  assert.ok(others.every(({ shape }) => shape !== "heart"));
});

Deno.test("a shared board is offered no gravity, and a deck no shape", () => {
  const offered = (free) => [...presetsFor(free, false), ...surprisesAfter(PLAIN, free)];
  const values = (free, name) => [...new Set(offered(free).map((twist) => twist[name]))];
  assert.deepEqual(values({ shape: true, gravity: false }, "gravity"), ["none"]);
  assert.deepEqual(values({ shape: false, gravity: true }, "shape"), ["full"]);
});
