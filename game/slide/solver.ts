// Solves a sliding puzzle: exactly where that is cheap, nearly so where it isn't, and always in bounded time.

import { searchBeam } from "./beam_search.ts";
import { isSolvable, sizeOf } from "./board.ts";
import { searchExactly } from "./exact_search.ts";
import { solveLineByLine } from "./line_by_line.ts";

export interface Solution {
  /** The tiles to slide, one step each. */
  moves: number[];
  /** True only when it is proven that no solution is shorter. */
  optimal: boolean;
}

/** Boards up to this size are always solved exactly; the hardest 3×3 takes a few milliseconds. */
const ALWAYS_EXACT_SIZE = 3;
/** Positions that the exact search may visit on a bigger board. Counting work, not time, keeps it deterministic. */
const EXACT_BUDGET = 300_000;
const ROUGH_EXACT_BUDGET = 5_000;

const BEAM_WIDTH_4X4 = 10_000;
const BEAM_WIDTH_5X5 = 5_000;
const ROUGH_BEAM_WIDTH = 100;
/** A beam this deep is lost: solving line by line would be about as short. */
const MAX_BEAM_DEPTH = 250;

/**
 * A shortest or nearly shortest solution, or null if there is none. Each call stands alone, so the solution
 * from one step further on need not be the rest of this one: keep it for as long as the player follows it.
 */
export function solve(tiles: readonly number[]): Solution | null {
  if (!isSolvable(tiles)) return null;
  const size = sizeOf(tiles);
  const budget = size <= ALWAYS_EXACT_SIZE ? Infinity : EXACT_BUDGET;
  return solveWithin(tiles, budget, size === 4 ? BEAM_WIDTH_4X4 : BEAM_WIDTH_5X5);
}

/** The tiles to slide, one step each: none if the board is solved, and null if it can't be. */
export function solveSlide(tiles: readonly number[]): number[] | null {
  return solve(tiles)?.moves ?? null;
}

/** A longer solution for a small fraction of the time and memory, for bots. They should play it to its end. */
export function solveRoughly(tiles: readonly number[]): number[] | null {
  return isSolvable(tiles) ? solveWithin(tiles, ROUGH_EXACT_BUDGET, ROUGH_BEAM_WIDTH).moves : null;
}

/** Both searches are bounded and the last resort can't fail, so any effort at all solves a solvable board. */
export function solveWithin(tiles: readonly number[], exactBudget: number, beamWidth: number): Solution {
  const exact = searchExactly(tiles, exactBudget);
  const moves = exact.moves ?? searchBeam(tiles, beamWidth, MAX_BEAM_DEPTH) ?? solveLineByLine(tiles);
  return { moves, optimal: moves.length === exact.lowerBound };
}
