// Boards of a few large tiles, for a small child or a player who needs large print.
import type { ComfortAbility } from "../core/abilities.ts";
import type { Needs } from "../core/needs.ts";
import { handOf } from "../decks/draw.ts";
import { isTheme } from "../decks/hand.ts";
import type { LinkSetup } from "./levels.ts";
import { countPairs, kindsFor, rectangle, rowsIn } from "./smaller.ts";
import { sourceOf } from "./source.ts";

/** The most pairs of pictures, and of cards with two sides, whose words need more room. */
const MOST: Record<Needs, { pictures: number; cards: number }> = {
  "child": { pictures: 8, cards: 4 },
  "large-print": { pictures: 12, cards: 6 },
};

export const comfort: ComfortAbility<LinkSetup> = {
  /** A layout or a shape becomes a plain rectangle, since gaps take room and special tiles cover faces. */
  enlarge(whole, needs) {
    const setup: LinkSetup = needs === "child" ? { ...whole, gravity: "none" } : whole;
    const most = MOST[needs];
    const source = sourceOf(setup);
    if (source.is === "hand") {
      const { hand } = source;
      const pairs = isTheme(hand.cards) ? most.pictures : most.cards;
      if (hand.pairs <= pairs) return setup;
      return { ...setup, hand: handOf(hand, hand.cards.slice(0, pairs), pairs) };
    }
    const pairs = Math.min(most.pictures, countPairs(rowsIn(setup)));
    return { ...setup, layout: rectangle(pairs), kinds: kindsFor(setup, pairs), view: null };
  },
};
