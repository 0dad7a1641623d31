// Narrows a choice of cards to those that show none of some photos.
import { type Deck, photosOf } from "../../decks/deck.ts";
import { drawHand, poolOf } from "../../decks/draw.ts";
import { formatSubset } from "../../decks/hand.ts";
import type { LinkSetup } from "../levels.ts";

/** The cards keep their numbers in the deck. If too few are left for a board, there is no deck. */
export function withhold(setup: LinkSetup, deck: Deck, photos: string[]): Partial<LinkSetup> {
  const isWithheld = (photo: string): boolean => photos.includes(photo);
  if (!photosOf(deck.cards).some(isWithheld)) return {};
  const left = poolOf(deck, setup).filter((index) => !photosOf([deck.cards[index]]).some(isWithheld));
  // A card that can lie beside none of the others would be given a partner from the whole deck.
  const isEnough = left.length > 1 &&
    left.every((index) => !photosOf(drawHand(deck, [index], left, 2).cards).some(isWithheld));
  return isEnough ? { cards: formatSubset(left) } : { deck: null, cards: null };
}
