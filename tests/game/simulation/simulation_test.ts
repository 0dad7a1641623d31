// A few hundred seeds of the simulation. run.ts runs more, or one by itself.
import assert from "node:assert/strict";
import { simulate } from "./world.ts";

Deno.test("through delay, repeats, disconnects, reloads and restarts, nothing is lost or counted twice", () => {
  const seen = new Set();
  for (let seed = 0; seed < 300; seed++) {
    try {
      for (const note of simulate(seed)) seen.add(note);
    } catch (cause) {
      throw new Error(`Seed ${seed} failed`, { cause });
    }
  }
  const expected = [
    ...["race", "battle", "grab", "together", "slide"].flatMap((game) => [`${game} cleared`, `${game} time`]),
    ...["long delay", "repeated command", "repeated message", "lost update", "sync"],
    ...["disconnect", "reload", "snapshot", "restart", "lost batch"],
  ];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});
