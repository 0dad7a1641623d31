// Every device picks the same first try, in whatever order it hears of them.
import assert from "node:assert/strict";
import { createRandom, pick } from "../../../game/core/random.ts";
import { mergeTries } from "../../../game/daily/tries.ts";

const DAY = "2026-01-01";

Deno.test("the earlier beginning counts, then the lower id, then the earlier ending", () => {
  for (
    const [first, later] of [
      [{ id: "b", at: 1 }, { id: "a", at: 2, endedAt: 3 }],
      [{ id: "a", at: 1 }, { id: "b", at: 1, endedAt: 2 }],
      [{ id: "a", at: 1, endedAt: 9 }, { id: "a", at: 1 }],
      [{ id: "a", at: 1, endedAt: 5 }, { id: "a", at: 1, endedAt: 9 }],
    ]
  ) {
    assert.deepEqual(mergeTries({ [DAY]: first }, { [DAY]: later }), { [DAY]: first });
    assert.deepEqual(mergeTries({ [DAY]: later }, { [DAY]: first }), { [DAY]: first });
  }
});

Deno.test("merging gives the same text in any order, and again", () => {
  const random = createRandom(1);
  const some = () => ({
    [pick([DAY, "2026-01-02"], random)]: {
      id: pick(["a", "b"], random),
      at: pick([1, 2], random),
      endedAt: pick([undefined, 3, 4], random),
    },
  });
  for (let round = 0; round < 200; round++) {
    const [a, b, c] = [some(), some(), some()];
    const merged = [[a, b, c], [c, a, b], [b, c, a, b]].map((all) => JSON.stringify(all.reduce(mergeTries)));
    assert.equal(new Set(merged).size, 1);
  }
});
