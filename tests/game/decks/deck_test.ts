// The checks on a deck, generated sums, and the decks that come with the game.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { checkDeck } from "../../../game/decks/check.ts";
import { faceKey, formatDeckRef, parseDeckRef, PINYIN } from "../../../game/decks/deck.ts";
import { guessLanguages } from "../../../game/decks/language.ts";
import { READY_DECKS } from "../../../game/decks/ready.ts";
import { countForTables, countSums, generateSums, OPERATIONS } from "../../../game/decks/sums.ts";
import { findTile, TILE_NAMES } from "../../../game/decks/tiles.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { buildThemes } from "../../../server/build/themes.ts";
import PINS from "../../fixtures/ready-decks.json" with { type: "json" };

const cardsOf = (...pairs) =>
  pairs.map(([front, back]) => ({ front: { text: front }, ...back && { back: { text: back } } }));
const PETS = cardsOf(["cat", "猫"], ["dog", "狗"]);

Deno.test("faces are equal whatever their case, width and spacing, but not their accents or kind", () => {
  const same = (a, b) => faceKey({ text: a }) === faceKey({ text: b });
  assert.ok(
    same("Ice cream", "ＩＣＥ\u3000cre\u200bam") && same("Straße", "STRASSE") && same("é", "e\u0301"),
  );
  assert.ok(!same("mā", "mǎ"));
  assert.notEqual(faceKey({ text: "animals/panda" }), faceKey({ tile: "animals/panda" }));
});

Deno.test("a ref names a deck, and perhaps its version", () => {
  assert.deepEqual(parseDeckRef(formatDeckRef({ id: "sums-10", version: 12 })), {
    id: "sums-10",
    version: 12,
  });
  assert.deepEqual(parseDeckRef("A1"), { id: "A1", version: null });
  for (const junk of ["", "a.0", "a.", "a.1.2", "../a"]) assert.equal(parseDeckRef(junk), null);
});

Deno.test("each fault of a deck has its own refusal", () => {
  const photos = Array.from(
    { length: LIMITS.deckPhotos + 1 },
    (_, i) => ({ front: { photo: `${i}`.padStart(64, "0") } }),
  );
  for (
    const [change, expected] of [
      [{ cards: "cat" }, { refused: "not-a-deck" }],
      [{ cards: [...PETS, { front: { text: 7 } }] }, { refused: "not-a-deck", card: 3 }],
      [{ name: " " }, { refused: "deck-unnamed" }],
      [{ name: "x".repeat(LIMITS.deckNameLength + 1) }, { refused: "deck-name-too-long" }],
      [{ cards: PETS.slice(1) }, { refused: "too-few-cards" }],
      [{ cards: cardsOf(["big", "大"], ["large", "大"]) }, { refused: "cards-alike" }],
      [{ cards: cardsOf(["a", "\u200b"]) }, { refused: "face-empty", card: 1 }],
      [{ cards: cardsOf(["x".repeat(LIMITS.faceLength + 1)]) }, { refused: "face-too-long", card: 1 }],
      [{ cards: [{ front: { tile: "animals/dodo" } }] }, { refused: "unknown-tile", card: 1 }],
      [{ cards: Array(LIMITS.deckCards + 1).fill(PETS[0]) }, { refused: "too-many-cards" }],
      [{ cards: photos }, { refused: "too-many-photos" }],
    ]
  ) assert.deepEqual(checkDeck({ name: "Pets", cards: PETS, ...change }), expected);
});

Deno.test("a deck is playable exactly when some two cards share no face", () => {
  const letter = fc.constantFrom(..."aaabcde");
  fc.assert(
    fc.property(fc.array(fc.tuple(letter, letter), { minLength: 2, maxLength: 7 }), (pairs) => {
      const apart = pairs.some((one) => pairs.some((other) => !one.some((face) => other.includes(face))));
      assert.equal(
        checkDeck({ name: "x", cards: cardsOf(...pairs) }).refused,
        apart ? undefined : "cards-alike",
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a side's language is given only where its script tells it", () => {
  assert.deepEqual(guessLanguages(PETS), { front: "en", back: "zh" });
  assert.deepEqual(guessLanguages(cardsOf(["猫", "māo"], ["大", "dà"])), { front: "zh", back: PINYIN });
  assert.deepEqual(guessLanguages(cardsOf(["青", "blue"], ["会う", "meet"])), { front: "ja", back: "en" });
  assert.deepEqual(guessLanguages(cardsOf(["hola", "hello"], ["gracias", "thanks"])), {});
  assert.deepEqual(guessLanguages(cardsOf(["7 × 8", "56"])), {});
});

Deno.test("sums are right, different, and within their range or tables", () => {
  const recipes = fc.record({
    operations: fc.subarray([...OPERATIONS], { minLength: 1 }),
    from: fc.nat(20),
    to: fc.integer({ min: 20, max: 60 }),
    tables: fc.subarray([2, 7, 12]),
    tableEnd: fc.constantFrom(9, 12),
    count: fc.integer({ min: 1, max: 80 }),
  });
  fc.assert(
    fc.property(recipes, fc.nat(), (recipe, seed) => {
      const cards = generateSums(recipe, seed);
      assert.ok(cards.length > 0);
      assert.equal(cards.length, Math.min(recipe.count, countSums(recipe)));
      const whole = generateSums({ ...recipe, count: countForTables(recipe) ?? 0 }, seed);
      for (const sign of recipe.operations.filter((operation) => "×÷".includes(operation))) {
        const facts = whole.filter(({ front }) => front.text.includes(sign));
        assert.equal(facts.length, recipe.tables.length * recipe.tableEnd);
      }
      assert.equal(new Set(cards.map(({ front }) => front.text)).size, cards.length);
      for (const { front, back } of cards) {
        const [left, operation, right] = front.text.split(" ");
        const [a, b, result] = [left, right, back.text].map(Number);
        assert.ok(recipe.operations.includes(operation) && Number.isInteger(result) && result > 0);
        assert.equal(result, { "+": a + b, "−": a - b, "×": a * b, "÷": a / b }[operation]);
        const largest = Math.max(a, result);
        if ("×÷".includes(operation) && recipe.tables.length > 0) {
          const [table, times] = operation === "×" ? [a, b] : [b, result];
          assert.ok(recipe.tables.includes(table) && times <= recipe.tableEnd);
        } else assert.ok(largest >= recipe.from && largest <= recipe.to);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
  assert.equal(generateSums({ operations: ["×"], tables: [7], tableEnd: 12, count: 99 }, 1).length, 12);
});

Deno.test("tile names follow the themes' faces", () => {
  for (const [theme, faces] of Object.entries(buildThemes())) {
    assert.deepEqual(
      TILE_NAMES[theme],
      faces.map(({ names }) => names.en.toLowerCase().replaceAll(" ", "-")),
    );
  }
  assert.deepEqual(findTile("food/banana"), { theme: "food", index: 1 });
});

Deno.test("ready decks pass the checks, and their cards never change", () => {
  for (const { id, name, cards, languages } of READY_DECKS) {
    assert.deepEqual(checkDeck({ name, cards, languages }), { name, cards, languages }, id);
  }
  const hash = (cards) => createHash("sha256").update(JSON.stringify(cards)).digest("hex").slice(0, 16);
  assert.deepEqual(Object.fromEntries(READY_DECKS.map(({ id, cards }) => [id, hash(cards)])), PINS);
});
