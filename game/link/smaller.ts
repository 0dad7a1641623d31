// What smaller boards are made from, for a handicap or for large tiles.
import { LIMITS } from "../core/limits.ts";
import { LEVELS, type LinkSetup } from "./levels.ts";
import { drawShape } from "./shapes.ts";
import { sourceOf } from "./source.ts";
import { LAYOUT_CHARACTERS, rowsOf } from "./special/layout.ts";

const { tile, empty, stones, crates } = LAYOUT_CHARACTERS;

/** With fewer pairs there is nothing to look for. */
export const FEWEST_PAIRS = 3;
/** Pairs of each kind on a small board, which is about what the levels have. */
const PAIRS_PER_KIND = 2;

/** The board of a layout or a level, in a layout's characters. */
export function rowsIn(setup: LinkSetup): string[] {
  const source = sourceOf(setup);
  return rowsOf(source.is === "layout" ? source.layout : drawShape(setup.shape, LEVELS[setup.level - 1]));
}

export function countPairs(rows: string[]): number {
  return [...rows.join("")].filter(isTileMark).length / 2;
}

export function isTileMark(character: string): boolean {
  return character !== empty && character !== stones && character !== crates;
}

export function kindsFor({ kinds }: LinkSetup, pairs: number): number {
  return Math.min(kinds ?? Infinity, Math.max(FEWEST_PAIRS, Math.ceil(pairs / PAIRS_PER_KIND)));
}

/** A little wider than high, as the levels are, with what the pairs don't fill left off both ends of the last row. */
export function rectangle(pairs: number): string {
  const cols = 2 * Math.ceil(Math.max(Math.sqrt(2 * pairs) / 2, pairs / LIMITS.boardShortSide));
  const rows = new Array<string>(Math.floor(2 * pairs / cols)).fill(tile.repeat(cols));
  const rest = 2 * pairs % cols;
  const margin = empty.repeat((cols - rest) / 2);
  return [...rows, ...rest > 0 ? [margin + tile.repeat(rest) + margin] : []].join("/");
}
