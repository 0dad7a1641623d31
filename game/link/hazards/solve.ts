// Looks for a way to clear a board as it lies, by playing it out at random.
import { pick, type Random } from "../../core/random.ts";
import { countTiles, type Tile } from "../board.ts";
import type { Gravity } from "../gravity.ts";
import { listMoves } from "../path.ts";
import { choosable, type MarkedField, takePair } from "../special/rules.ts";

export type Solution = [Tile, Tile][];

/** Null if this one try got stuck, which proves nothing. */
export function playOut(start: MarkedField, gravity: Gravity, random: Random): Solution | null {
  const solution: Solution = [];
  let field = start;
  for (let left = countTiles(start.board); left > 0; left -= 2) {
    const { cells, cols } = field.board;
    const moves = listMoves(choosable(field));
    if (moves.length === 0) return null;
    const [a, b] = pick(moves, random).map(({ row, col }) => row * cols + col);
    solution.push([cells[a], cells[b]]);
    field = takePair(field, [a, b], gravity);
  }
  return solution;
}
