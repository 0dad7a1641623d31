// Small decks for tests.

export function deckOf(rows, id = "words") {
  const cards = rows.map(([front, back]) => ({ front: { text: front }, back: { text: back } }));
  return { id, version: 3, name: "Words", languages: {}, cards };
}

/** Each back is `word` and a number. */
export function numbered(size, word = "") {
  return deckOf(Array.from({ length: size }, (_, i) => [`q${i}`, `${word}${i}`]));
}

export function photoDeck(size) {
  const cards = Array.from({ length: size }, (_, i) => ({ front: { photo: `${i}`.padStart(64, "0") } }));
  return { ...deckOf([], "photos"), cards };
}
