// What special tiles do to a board: which tiles can be chosen, and what gives way when a pair goes.
import { type Board, CRATE, STONE, type Tile } from "../board.ts";
import { type Gravity, removeAndSettle } from "../gravity.ts";

/** Stones and crates lie in the board's cells. The rest is carried by tiles, and so is listed by tile. */
export const MARKS = ["ice", "locks", "faceDown", "keys", "clocks", "fuses"] as const;
export type Mark = typeof MARKS[number];
export type Marks = Readonly<Record<Mark, readonly Tile[]>>;

/** A board with its special tiles. A plain one has no `marks`. */
export type Field = { board: Board; marks?: Marks };
export type MarkedField = Required<Field>;

/** What stands in a player's way: the cells of crates and stones, and the tiles under ice and locks. */
export type Obstacles = { crates: number[]; stones: number[]; ice: Tile[]; locks: Tile[] };

export function marksBy(tilesOf: (mark: Mark) => readonly Tile[]): Marks {
  return Object.fromEntries(MARKS.map((mark) => [mark, tilesOf(mark)])) as Marks;
}

export function isAny({ crates, stones, ice, locks }: Obstacles): boolean {
  return crates.length + stones.length + ice.length + locks.length > 0;
}

/** Whether ice or a lock keeps this tile from being chosen. */
export function isHeld({ marks }: Field, tile: Tile): boolean {
  return marks !== undefined && (marks.ice.includes(tile) || marks.locks.includes(tile));
}

/** The board as moves are looked for on it: a tile that can't be chosen blocks lines as a stone does. */
export function choosable({ board, marks }: Field): Board {
  if (!marks || marks.ice.length + marks.locks.length === 0) return board;
  const held = new Set([...marks.ice, ...marks.locks]);
  return { ...board, cells: board.cells.map((tile) => held.has(tile) ? STONE : tile) };
}

/** The cells that share an edge with this one. */
export function beside({ rows, cols }: Board, index: number): number[] {
  const cells: number[] = [];
  if (index >= cols) cells.push(index - cols);
  if (index % cols > 0) cells.push(index - 1);
  if (index % cols < cols - 1) cells.push(index + 1);
  if (index < (rows - 1) * cols) cells.push(index + cols);
  return cells;
}

/** Removes the tiles in two cells. What lies beside them gives way, and only then does gravity run. */
export function takePair(
  { board, marks }: MarkedField,
  pair: [number, number],
  gravity: Gravity,
): MarkedField & { opened: Obstacles } {
  const near = [...new Set([...beside(board, pair[0]), ...beside(board, pair[1])])];
  const taken = pair.map((index) => board.cells[index]);
  const opened: Obstacles = {
    crates: near.filter((index) => board.cells[index] === CRATE),
    stones: [],
    ice: near.map((index) => board.cells[index]).filter((tile) => marks.ice.includes(tile)),
    locks: marks.keys.includes(taken[0]) ? [...marks.locks] : [],
  };
  return {
    board: removeAndSettle(board, [...pair, ...opened.crates], gravity),
    marks: {
      ice: without(marks.ice, opened.ice),
      locks: opened.locks.length > 0 ? [] : marks.locks,
      faceDown: without(marks.faceDown, taken),
      keys: without(marks.keys, taken),
      clocks: without(marks.clocks, taken),
      fuses: without(marks.fuses, taken),
    },
    opened,
  };
}

function without(tiles: readonly Tile[], gone: Tile[]): readonly Tile[] {
  return gone.some((tile) => tiles.includes(tile)) ? tiles.filter((tile) => !gone.includes(tile)) : tiles;
}
