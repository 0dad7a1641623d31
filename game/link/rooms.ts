// What a room needs of Lianliankan: its modes, who is ahead, and which settings go together.
import type { RoomRules } from "../core/puzzle.ts";
import { levelSetup, type LinkSetup } from "./levels.ts";
import { COMBO_WINDOW } from "./pair.ts";
import type { LinkEffect, LinkPosition } from "./position.ts";

/** More than any score, so that points only decide between those who have as many tiles left. */
const TILE_MERIT = 1e5;

export const rooms: RoomRules<LinkSetup, LinkPosition, LinkEffect> = {
  modes: ["race", "battle", "brawl", "grab", "together"],
  setup: levelSetup(2),
  merit: ({ left, score }) => score - left * TILE_MERIT,
  comboWindow: COMBO_WINDOW,
  removal(effects) {
    const effect = effects[0];
    if (effect?.is !== "removed") return null;
    const removal = { pieces: effect.tiles, combo: effect.combo };
    const gifts = effects.find((other) => other.is === "gifts");
    return gifts ? { ...removal, gifts: gifts.tiles.length } : removal;
  },

  /** It works on the stored fields, since its job is to clear those of a source that is no longer chosen. */
  reconcile(setup, { level, shape, gravity, deck, cards, layout, view }, { players }) {
    // Gravity would move tiles under the fingers of those who share a board, and would soon undo a new shape.
    const keepsStill = players === "sharing" || (((shape && shape !== "full") || layout) && !gravity);
    return {
      ...setup,
      ...keepsStill && { gravity: "none" },
      // A subset belongs to the deck that it was chosen from, and only the host draws a hand.
      ...deck !== undefined && { cards: cards ?? null },
      // A view belongs to the layout that it came with.
      ...setup.view && !view && (layout !== undefined || deck || level || shape) && { view: null },
      ...setup.hand && { hand: undefined },
      ...setup.goal && { goal: undefined },
      // The board is whichever was chosen last.
      ...layout && setup.deck && !deck && { deck: null, cards: null },
      ...setup.layout && (deck || (!layout && (level || shape))) && { layout: null },
    };
  },
};
