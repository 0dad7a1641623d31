// Boards for a series: harder from round to round of a party, and smaller for a player with a handicap.
import type { SeriesAbility } from "../core/abilities.ts";
import { handOf } from "../decks/draw.ts";
import { isTheme } from "../decks/hand.ts";
import { levelSetup, type LinkSetup } from "./levels.ts";
import { countPairs, FEWEST_PAIRS, isTileMark, kindsFor, rectangle, rowsIn } from "./smaller.ts";
import { faultOf, sourceOf } from "./source.ts";
import { LAYOUT_CHARACTERS } from "./special/layout.ts";

const { empty, keys } = LAYOUT_CHARACTERS;

/** Each eased layout takes a search of its own. So many cells of them take about a tenth of a second at worst. */
const CELLS_AT_ONCE = 500;

export const series: SeriesAbility<LinkSetup> = {
  ladder: (difficulty) => ({
    ...levelSetup(2 + Math.floor(3 * difficulty)),
    gravity: difficulty > 0.8 ? "down" : "none",
  }),
  ease,
  easedAtOnce(setup) {
    const source = sourceOf(setup);
    return source.is === "layout" ? Math.max(1, Math.floor(CELLS_AT_ONCE / source.layout.length)) : undefined;
  },
};

/** A hand loses cards, a layout its outer tiles, and a level becomes a small rectangle. */
function ease(setup: LinkSetup, share: number): LinkSetup {
  const fewer = (pairs: number): number => Math.min(pairs, Math.max(FEWEST_PAIRS, Math.round(pairs * share)));
  const source = sourceOf(setup);
  if (source.is === "hand") {
    const { hand } = source;
    const pairs = fewer(hand.pairs);
    const cards = hand.cards.slice(0, isTheme(hand.cards) ? fewer(hand.cards.length) : pairs);
    return { ...setup, hand: handOf(hand, cards, pairs) };
  }
  const rows = rowsIn(setup);
  const whole = countPairs(rows);
  const pairs = fewer(whole);
  if (pairs === whole) return setup;
  const kinds = kindsFor(setup, pairs);
  const thinned = source.is === "layout" && { ...setup, layout: thin(rows, whole - pairs), kinds };
  return thinned && !faultOf(thinned) ? thinned : { ...setup, layout: rectangle(pairs), kinds };
}

/** Takes away the tiles that are farthest from the middle. Obstacles and keys stay. */
function thin(rows: string[], pairs: number): string {
  const grid = rows.map((row) => [...row]);
  const cells = grid.flatMap((line, row) =>
    line.flatMap((character, col) => {
      const distance = (2 * row + 1 - grid.length) ** 2 + (2 * col + 1 - line.length) ** 2;
      return isTileMark(character) && character !== keys ? [{ row, col, distance }] : [];
    })
  );
  for (const { row, col } of cells.sort((a, b) => b.distance - a.distance).slice(0, 2 * pairs)) {
    grid[row][col] = empty;
  }
  return grid.map((line) => line.join("")).join("/");
}
