// Text from outside is measured before it is parsed, and normalised in pieces.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { readJson } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { nameKey, normalized } from "../../../game/core/text.ts";
import { readTable } from "../../../game/decks/list/table.ts";

function countOf(value) {
  if (typeof value !== "object" || value === null) return 0;
  const items = Object.values(value);
  return Math.max(1, items.length) + items.reduce((sum, item) => sum + countOf(item), 0);
}

Deno.test("JSON is read up to its limit of values exactly, whatever its strings hold", () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\[]{},a') });
  fc.assert(
    fc.property(fc.array(fc.oneof(tricky, fc.dictionary(tricky, tricky), fc.jsonValue())), (value) => {
      const text = JSON.stringify(value);
      assert.deepEqual(readJson(v.unknown(), text, countOf(value)), JSON.parse(text));
      assert.equal(readJson(v.unknown(), text, countOf(value) - 1), null);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("JSON is read up to its limit of depth exactly", () => {
  const nested = (depth) => readJson(v.unknown(), `${'{"a":'.repeat(depth)}0${"}".repeat(depth)}`);
  assert.ok(nested(LIMITS.jsonDepth));
  assert.equal(nested(LIMITS.jsonDepth + 1), null);
});

Deno.test("normalising in pieces gives what normalising at once does", () => {
  const unit = fc.constantFrom("a", "e\u0301\u0316", "\u1112\u1161\u11ab", "한", "ｶﾞ", "😀", "ệ", "汉", " ");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 100, maxLength: 400 }), (text) => {
      for (const form of ["NFC", "NFKD"]) assert.equal(normalized(text, form), text.normalize(form));
    }),
    { seed: 1 },
  );
});

Deno.test("an endless run of marks in a list or a name is never sorted as a whole", () => {
  const line = `a${"\u0301\u0316".repeat(5000)}`;
  for (const text of [readTable(`${line}\tb`).rows[0][0], nameKey(line)]) {
    assert.ok(text.length >= 10_000);
    assert.ok(!text.includes("\u0316".repeat(200)));
  }
});
