// The search's own sort, against the language's.
import assert from "node:assert/strict";
import { createRandom } from "../../../game/core/random.ts";
import { highestFirst } from "../../../game/link/special/sorting.ts";

Deno.test("the bucket sort gives the order of a stable sort, with ties and outliers", () => {
  const random = createRandom(1);
  for (let length = 0; length < 200; length++) {
    const spread = [random, () => Math.floor(3 * random()), () => 1, () => 1 / random() - 2][length % 4];
    const values = Float64Array.from({ length }, spread);
    const items = [...values.keys()].filter(() => random() < 0.8);
    assert.deepEqual(highestFirst(items, values), items.toSorted((a, b) => values[b] - values[a]));
  }
});
