// A smaller board of the same sort, for a player with a handicap.
import { LIMITS } from "../core/limits.ts";
import { handOf } from "../decks/draw.ts";
import { isTheme } from "../decks/hand.ts";
import { faultOf, layoutOf, LEVELS, type LinkSetup } from "./levels.ts";
import { drawShape } from "./shapes.ts";
import { LAYOUT_CHARACTERS, rowsOf } from "./special/layout.ts";

const { tile, empty, stones, crates, keys } = LAYOUT_CHARACTERS;

/** With fewer pairs there is nothing to look for. */
const FEWEST_PAIRS = 3;
/** Pairs of each kind on a small board, which is about what the levels have. */
const PAIRS_PER_KIND = 2;

export function easeSetup(setup: LinkSetup, share: number): LinkSetup {
  const fewer = (pairs: number): number => Math.min(pairs, Math.max(FEWEST_PAIRS, Math.round(pairs * share)));
  const { hand, level, shape } = setup;
  if (hand) {
    const pairs = fewer(hand.pairs);
    const cards = hand.cards.slice(0, isTheme(hand.cards) ? fewer(hand.cards.length) : pairs);
    return { ...setup, hand: handOf(hand, cards, pairs) };
  }
  const layout = layoutOf(setup);
  const rows = rowsOf(layout ?? drawShape(shape, LEVELS[level - 1]));
  const whole = [...rows.join("")].filter(isTileMark).length / 2;
  const pairs = fewer(whole);
  if (pairs === whole) return setup;
  const kinds = Math.min(setup.kinds ?? Infinity, Math.max(FEWEST_PAIRS, Math.ceil(pairs / PAIRS_PER_KIND)));
  const thinned = layout === null ? null : { ...setup, layout: thin(rows, whole - pairs), kinds };
  return thinned && !faultOf(thinned) ? thinned : { ...setup, layout: rectangle(pairs), kinds };
}

function isTileMark(character: string): boolean {
  return character !== empty && character !== stones && character !== crates;
}

/** A little wider than high, as the levels are, with what the pairs don't fill left off both ends of the last row. */
function rectangle(pairs: number): string {
  const cols = 2 * Math.ceil(Math.max(Math.sqrt(2 * pairs) / 2, pairs / LIMITS.boardShortSide));
  const rows = new Array<string>(Math.floor(2 * pairs / cols)).fill(tile.repeat(cols));
  const rest = 2 * pairs % cols;
  const margin = empty.repeat((cols - rest) / 2);
  return [...rows, ...rest > 0 ? [margin + tile.repeat(rest) + margin] : []].join("/");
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
