// One size for a board's words: that of the tightest, unless that is a lone long phrase.
import assert from "node:assert/strict";
import { evenSize, sizeFor } from "../../../game/decks/even_size.ts";

const PHRASE = "to look forward to something";
const WORDS = { blackboard: 40, pen: 70, book: 70, teacher: 55, 黑板: 70, 钢笔: 70, 书: 70, 老师: 70 };
const sizeOf = (sizes) => evenSize(Object.entries(sizes).map(([text, size]) => ({ text, size })));

Deno.test("the tightest word decides, in either script", () => {
  assert.equal(sizeOf(WORDS), 40);
  assert.equal(Math.round(sizeFor("公共汽车", sizeOf({ ...WORDS, 公共汽车: 30 }), 1)), 30);
  assert.equal(sizeOf({ [PHRASE]: 20 }), 20);
  assert.equal(sizeOf({}), Infinity);
});

Deno.test("one long card shrinks no other, but a near miss or a board of phrases does", () => {
  assert.equal(sizeOf({ ...WORDS, [PHRASE]: 18, "非常盼望，十分期待": 22 }), 40);
  assert.equal(sizeOf({ ...WORDS, [PHRASE]: 37 }), 37);
  const phrases = Object.fromEntries([20, 21, 22, 23].map((size) => [`${PHRASE} ${size}`, size]));
  assert.equal(sizeOf({ ...WORDS, ...phrases }), 20);
});

Deno.test("characters are set smaller than letters, but not so small that their strokes run together", () => {
  assert.ok(sizeFor("黑板", 50, 1) < sizeFor("blackboard", 50, 1));
  assert.deepEqual([sizeFor("黑板", 30, 2), sizeFor("pen", 30, 2)], [40, 30]);
});
