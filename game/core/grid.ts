// Places on a board of rows and columns.

/** Counted from 0. The ring just outside the board is at -1 and at `rows` or `cols`. */
export type Cell = { row: number; col: number };

/** The cell at this index in reading order. */
export function cellAt(board: { cols: number }, index: number): Cell {
  return { row: Math.floor(index / board.cols), col: index % board.cols };
}
