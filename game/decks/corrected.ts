// Follows the cards that were chosen of one version of a deck into a later version.
import { type Card, cardKey, type Deck, faceKey } from "./deck.ts";
import { formatSubset, parseSubset } from "./hand.ts";

/** What an edited card may have kept, the surest first. */
const LIKENESSES: ((card: Card, index: number) => string)[] = [
  (card) => `${card.unit}\n${cardKey(card)}`,
  cardKey,
  ({ front }) => faceKey(front),
  ({ front, back }) => faceKey(back ?? front),
];

/**
 * For each index in the `earlier` version, the card's index now. A card is known by both faces, else by one, else by
 * its place in a deck of unchanged length; one that was deleted has none. Without that version, places are trusted.
 */
export function followCards(deck: Deck, earlier: Deck = deck): Map<number, number> {
  if (earlier === deck) return new Map(deck.cards.map((_, index) => [index, index]));
  const followed = new Map<number, number>();
  const unclaimed = new Set(deck.cards.keys());
  const byPlace = (_: Card, index: number): string => String(index);
  for (const keyOf of [...LIKENESSES, ...deck.cards.length === earlier.cards.length ? [byPlace] : []]) {
    const places = new Map([...unclaimed].reverse().map((index) => [keyOf(deck.cards[index], index), index]));
    for (const [index, card] of earlier.cards.entries()) {
      const place = followed.has(index) ? undefined : places.get(keyOf(card, index));
      if (place !== undefined && unclaimed.delete(place)) followed.set(index, place);
    }
  }
  return followed;
}

/** Null, which is the whole deck, if none of the cards is left. */
export function followSubset(subset: string, deck: Deck, earlier: Deck): string | null {
  const followed = followCards(deck, earlier);
  return formatSubset(
    parseSubset(subset, earlier.cards.length).flatMap((index) => followed.get(index) ?? []),
  ) ||
    null;
}
