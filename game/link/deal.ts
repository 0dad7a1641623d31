// Deals and shuffles that can always be cleared under their gravity.
//
// Blank tiles are played forward: take any two that link, apply gravity, repeat. Each pair then gets a kind,
// and the order of taking is a solution. This never gets stuck, because every tile has a partner: the nearest
// tile in its row or column, or, if it is alone in both, the top tile of any other column by way of the ring.
import { type Cell, cellAt } from "../core/grid.ts";
import { createRandom, type Random, shuffled } from "../core/random.ts";
import {
  type Board,
  checkBoard,
  countTiles,
  EMPTY,
  isTile,
  kindOf,
  MAX_KINDS,
  parseShape,
  symbolOf,
  type Tile,
} from "./board.ts";
import { checkGravity, type Gravity, removeAndSettle } from "./gravity.ts";
import { joins, type Occupancy, occupancyOf } from "./path.ts";

/** Each move of the solution names cells as they lie at that move, after gravity. */
export type Deal = { board: Board; solution: [Cell, Cell][] };
export type DealOptions = { shape: string; kinds: number; gravity: Gravity; seed: number };

/** A deal weighs one more candidate pair for every so many kinds, which makes the higher levels harder. */
const KINDS_PER_CANDIDATE = 5;
const MAX_CANDIDATES = 8;

/** Uses as many of the kinds as there are pairs for, in near-equal numbers. */
export function dealBoard(options: DealOptions): Deal {
  if (typeof options !== "object" || !options) throw new TypeError("dealBoard needs its options");
  const { shape, kinds, gravity, seed } = options;
  const blank = parseShape(shape);
  if (!Number.isInteger(kinds) || kinds < 1 || kinds > MAX_KINDS) {
    throw new RangeError(`The number of kinds must be a whole number from 1 to ${MAX_KINDS}, not ${kinds}`);
  }
  const count = countTiles(blank);
  if (count % 2 === 1) {
    throw new RangeError(`The shape has an odd number of cells (${count}), but tiles come in pairs`);
  }
  const pairs = Array.from({ length: count / 2 }, (_, i): [Tile, Tile] => [i % kinds + 1, i % kinds + 1]);
  return layOut(blank, pairs, gravity, seed);
}

/** Rearranges the tiles over the cells that they occupy. */
export function reshuffle(board: Board, gravity: Gravity, seed: number): Deal {
  checkBoard(board);
  return layOut(board, pairsOf(board), gravity, seed);
}

export function pairsOf(board: Board): [Tile, Tile][] {
  const single = new Map<number, Tile>();
  const pairs: [Tile, Tile][] = [];
  for (const tile of board.cells) {
    if (!isTile(tile)) continue;
    const partner = single.get(kindOf(tile));
    if (partner === undefined) single.set(kindOf(tile), tile);
    else {
      pairs.push([partner, tile]);
      single.delete(kindOf(tile));
    }
  }
  for (const tile of single.values()) {
    throw new RangeError(`The board has an odd number of "${symbolOf(tile)}" tiles, so it can't be cleared`);
  }
  return pairs;
}

function layOut(shape: Board, pairs: [Tile, Tile][], gravity: Gravity, seed: number): Deal {
  checkGravity(gravity);
  const random = createRandom(seed);
  const kinds = new Set(pairs.map(([tile]) => kindOf(tile))).size;
  const candidates = candidatesFor(kinds);
  const places = shape.cells.map((_, index) => cellAt(shape, index));
  const opening = occupancyOf(shape);
  const cells: Tile[] = shape.cells.map(() => EMPTY);
  const solution: [Cell, Cell][] = [];
  // A blank tile is the index of the cell where it started, plus one.
  let blanks: Board = { ...shape, cells: shape.cells.map((tile, index) => tile && index + 1) };
  for (const [first, second] of shuffled(pairs, random)) {
    const [a, b] = choosePair(blanks, places, opening, candidates, random);
    cells[blanks.cells[a] - 1] = first;
    cells[blanks.cells[b] - 1] = second;
    solution.push([cellAt(shape, a), cellAt(shape, b)]);
    blanks = removeAndSettle(blanks, [a, b], gravity);
  }
  return { board: { rows: shape.rows, cols: shape.cols, cells }, solution };
}

export function candidatesFor(kinds: number): number {
  return Math.min(MAX_CANDIDATES, Math.ceil(kinds / KINDS_PER_CANDIDATE));
}

/** How hard the pair in two cells is to spot: hardest if it is blocked at first, lies apart and needs a bend. */
export function hiddenness({ cols }: Board, a: number, b: number, isOpeningMove: boolean): number {
  const rowsApart = Math.abs(((a / cols) | 0) - ((b / cols) | 0));
  const colsApart = Math.abs(a % cols - b % cols);
  return (isOpeningMove ? 0 : 4) + (rowsApart + colsApart > 1 ? 2 : 0) +
    (rowsApart > 0 && colsApart > 0 ? 1 : 0);
}

/** The best hidden of a few random linked pairs. */
function choosePair(
  blanks: Board,
  places: Cell[],
  opening: Occupancy,
  candidates: number,
  random: Random,
): [number, number] {
  const { cells } = blanks;
  const now = occupancyOf(blanks);
  const linked = (occupancy: Occupancy, a: number, b: number): boolean =>
    joins(occupancy, places[a].row, places[a].col, places[b].row, places[b].col);
  const occupied: number[] = [];
  for (let index = 0; index < cells.length; index++) if (cells[index] !== EMPTY) occupied.push(index);

  let best: [number, number] = [0, 0];
  let bestMerit = -1;
  for (let i = 0; i < candidates; i++) {
    const a = occupied[Math.floor(random() * occupied.length)];
    let next = Math.floor(random() * occupied.length);
    while (!linked(now, a, occupied[next])) next = (next + 1) % occupied.length;
    const b = occupied[next];
    const merit = hiddenness(blanks, a, b, linked(opening, cells[a] - 1, cells[b] - 1));
    if (merit > bestMerit) {
      best = [a, b];
      bestMerit = merit;
    }
  }
  return best;
}
