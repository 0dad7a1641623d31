// Finds a shortest solution by iterative deepening (IDA*), or a length that none can beat if the budget runs out.

import { GAP, sizeOf } from "./board.ts";
import { estimate, estimateChange, tablesFor } from "./estimate.ts";

export interface ExactResult {
  /** A shortest solution, or null if the budget ran out first. */
  moves: number[] | null;
  /** No solution is shorter than this. */
  lowerBound: number;
}

/**
 * Each pass tries every path whose steps so far plus the estimate fit within the bound. The estimate never
 * overshoots, so a pass that fails proves that no solution fits; lengths share a parity, so the bound rises by
 * two. `tiles` must be solvable, and `budget` is the number of positions to visit in all.
 */
export function searchExactly(tiles: readonly number[], budget: number): ExactResult {
  const tables = tablesFor(sizeOf(tiles));
  const board = Uint8Array.from(tiles);
  const backwards: number[] = [];
  let visited = 0;

  /** `slack` is how far the bound lies above the steps taken plus `left`, the estimate. */
  function descend(gap: number, previousGap: number, left: number, slack: number): boolean {
    if (left === 0) return true;
    if (++visited > budget) return false;
    const around = tables.neighbours[gap];
    for (let i = 0; i < around.length; i++) {
      const from = around[i];
      if (from === previousGap) continue;
      const change = estimateChange(tables, board, 0, from, gap);
      if (change + 1 > slack) continue;
      const tile = board[from];
      board[gap] = tile;
      board[from] = GAP;
      const solved = descend(from, gap, left + change, slack - change - 1);
      board[from] = tile;
      board[gap] = GAP;
      if (solved) {
        backwards.push(tile);
        return true;
      }
    }
    return false;
  }

  const least = estimate(tables, tiles);
  for (let lowerBound = least;; lowerBound += 2) {
    if (descend(tiles.indexOf(GAP), -1, least, lowerBound - least)) {
      return { moves: backwards.reverse(), lowerBound };
    }
    if (visited > budget) return { moves: null, lowerBound };
  }
}
