// Finds links: lines of at most two bends that join two tiles through empty cells.
//
// Every such line has a middle stretch along one row or one column, its lane, and two legs, possibly of no
// length, that run straight from the tiles to that lane. So two tiles link exactly when some lane lies within
// the straight reach of both and is empty between them. With a bit mask per row and per column, both the
// reach and the emptiness are a few machine operations.
import { type Cell, cellAt } from "../core/grid.ts";
import { type Board, checkBoard, EMPTY, kindOf, MAX_KINDS } from "./board.ts";

/** Which cells hold a tile: bit `col` of `byRow[row]`, and bit `row` of `byCol[col]`. */
export type Occupancy = { byRow: number[]; byCol: number[] };

export function occupancyOf({ rows, cols, cells }: Board): Occupancy {
  const byRow: number[] = new Array(rows);
  const byCol: number[] = new Array(cols).fill(0);
  for (let row = 0, index = 0; row < rows; row++) {
    let mask = 0;
    for (let col = 0; col < cols; col++, index++) {
      // Without a branch, which on a half-empty board the processor would often guess wrong.
      const bit = +(cells[index] !== EMPTY);
      mask |= bit << col;
      byCol[col] |= bit << row;
    }
    byRow[row] = mask;
  }
  return { byRow, byCol };
}

/** The lowest place that a tile at `from` reaches along a line with these occupied bits. */
function reachBack(mask: number, from: number): number {
  const before = mask & ((1 << from) - 1);
  return before === 0 ? -1 : 32 - Math.clz32(before);
}

function reachOn(mask: number, from: number, length: number): number {
  const after = mask >>> (from + 1);
  return after === 0 ? length : from + 31 - Math.clz32(after & -after);
}

const NO_LANE = -2;

/**
 * The open lane nearest to both tiles, in one direction. Each tile is given as its place across the lanes and
 * its place along them; `legs` holds the masks of the lines that cross the lanes.
 */
function bestLane(
  lanes: number[],
  legs: number[],
  laneA: number,
  alongA: number,
  laneB: number,
  alongB: number,
): number {
  const first = Math.max(reachBack(legs[alongA], laneA), reachBack(legs[alongB], laneB));
  const last = Math.min(
    reachOn(legs[alongA], laneA, lanes.length),
    reachOn(legs[alongB], laneB, lanes.length),
  );
  if (first > last || alongA === alongB) return NO_LANE;
  const between = (1 << Math.max(alongA, alongB)) - (2 << Math.min(alongA, alongB));
  let best = NO_LANE;
  let leastCost = Infinity;
  for (let lane = first; lane <= last; lane++) {
    if (lane >= 0 && lane < lanes.length && (lanes[lane] & between) !== 0) continue;
    const cost = legCost(lane - laneA) + legCost(lane - laneB);
    if (cost < leastCost) {
      best = lane;
      leastCost = cost;
    }
  }
  return best;
}

/** More than any length, so that fewer bends always beat a shorter line. */
const BEND_COST = 100;

function legCost(length: number): number {
  return length === 0 ? 0 : BEND_COST + Math.abs(length);
}

/** Whether a line joins two occupied cells, whatever their kinds. */
export function joins(
  { byRow, byCol }: Occupancy,
  rowA: number,
  colA: number,
  rowB: number,
  colB: number,
): boolean {
  return bestLane(byRow, byCol, rowA, colA, rowB, colB) !== NO_LANE ||
    bestLane(byCol, byRow, colA, rowA, colB, rowB) !== NO_LANE;
}

/** The ends and bends of the line from `a` to `b` with the fewest bends, then the least length. */
export function findLink(board: Board, a: Cell, b: Cell): Cell[] | null {
  checkBoard(board);
  const kind = kindAt(board, a);
  if (kind !== kindAt(board, b) || kind === EMPTY) return null;
  const { byRow, byCol } = occupancyOf(board);
  const row = bestLane(byRow, byCol, a.row, a.col, b.row, b.col);
  const col = bestLane(byCol, byRow, a.col, a.row, b.col, b.row);
  const across = row === NO_LANE ? null : lineThrough(a, { row, col: a.col }, { row, col: b.col }, b);
  const down = col === NO_LANE ? null : lineThrough(a, { row: a.row, col }, { row: b.row, col }, b);
  if (!across || !down) return across ?? down;
  return lineCost(across) <= lineCost(down) ? across : down;
}

function kindAt(board: Board, cell: Cell): number {
  const row = cell?.row;
  const col = cell?.col;
  if (!Number.isInteger(row) || !Number.isInteger(col)) {
    throw new TypeError(`A cell needs a whole row and col, not ${JSON.stringify(cell)}`);
  }
  if (row < -1 || row > board.rows || col < -1 || col > board.cols) {
    throw new RangeError(
      `The cell at row ${row}, col ${col} is outside the ${board.cols}×${board.rows} board`,
    );
  }
  const onRing = row < 0 || row === board.rows || col < 0 || col === board.cols;
  return onRing ? EMPTY : kindOf(board.cells[row * board.cols + col]);
}

/** A leg of no length makes no bend. The lane always has some length. */
function lineThrough(a: Cell, enters: Cell, leaves: Cell, b: Cell): Cell[] {
  const hasFirstLeg = a.row !== enters.row || a.col !== enters.col;
  const hasLastLeg = b.row !== leaves.row || b.col !== leaves.col;
  const line = [{ row: a.row, col: a.col }, enters, leaves, { row: b.row, col: b.col }];
  return line.slice(hasFirstLeg ? 0 : 1, hasLastLeg ? 4 : 3);
}

export function lineLength(line: Cell[]): number {
  let length = 0;
  for (let i = 1; i < line.length; i++) {
    length += Math.abs(line[i].row - line[i - 1].row) + Math.abs(line[i].col - line[i - 1].col);
  }
  return length;
}

function lineCost(line: Cell[]): number {
  return line.length * BEND_COST + lineLength(line);
}

/** Every pair that can be removed now, each once. */
export function listMoves(board: Board): [Cell, Cell][] {
  checkBoard(board);
  return findMoves(board, Infinity);
}

export function hasMove(board: Board): boolean {
  return findMoves(board, 1).length > 0;
}

/** Working space for `findMoves`, which runs after every move and would otherwise make more garbage than the move. */
const latest = new Int32Array(MAX_KINDS + 1);
const previous: number[] = [];

/** Chains each tile to the previous one of its kind, so that only same-kind pairs are ever looked at. */
function findMoves(board: Board, most: number): [Cell, Cell][] {
  const { rows, cols, cells } = board;
  const occupancy = occupancyOf(board);
  latest.fill(-1);
  const moves: [Cell, Cell][] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      const kind = kindOf(cells[index]);
      previous[index] = latest[kind];
      if (kind === EMPTY) continue;
      for (let other = latest[kind]; other >= 0; other = previous[other]) {
        if (!joins(occupancy, (other / cols) | 0, other % cols, row, col)) continue;
        if (moves.push([cellAt(board, other), { row, col }]) >= most) return moves;
      }
      latest[kind] = index;
    }
  }
  return moves;
}
