// Memory's boards. Remembering takes far longer than looking, so each level is much smaller than its usual board.
import { MOST_PAIRS } from "../decks/hand.ts";
import { levelSetup, type LinkSetup } from "../link/levels.ts";
import { LAYOUT_CHARACTERS } from "../link/special/layout.ts";
import { expectPuzzle, type Setup } from "../puzzles.ts";

/** Level 1 is the first entry. */
export const SIZES = [[4, 3], [5, 4], [6, 4], [6, 5], [6, 6], [7, 6], [8, 6], [8, 7], [8, 8]]
  .map(([cols, rows]) => ({ cols, rows, pairs: cols * rows / 2 }));

/** With a deck it is the most that a board has, since long words leave room for fewer. */
export function pairsOf({ level, deck }: LinkSetup): number {
  return Math.min(SIZES[level - 1].pairs, deck ? MOST_PAIRS : Infinity);
}

/** Only the level and the deck count. The rest of the choice is kept in the room's settings, for other modes. */
export function boardFor(chosen: Setup): LinkSetup {
  const setup = expectPuzzle("link", chosen);
  const { level, deck, cards } = setup;
  if (deck) return { ...levelSetup(level), deck, ...cards && { cards }, pairs: pairsOf(setup) };
  const { cols, rows, pairs } = SIZES[level - 1];
  const layout = new Array(rows).fill(LAYOUT_CHARACTERS.tile.repeat(cols)).join("/");
  return { ...levelSetup(level), layout, kinds: pairs };
}
