// A Lianliankan board and its text form.
import { LIMITS } from "../core/limits.ts";

/**
 * A tile is a number whose low six bits are its kind, from 1. Higher bits tell it from others of its kind, so that one
 * array carries both what a tile shows and which tile it is through gravity and shuffles.
 */
export type Tile = number;

/** `cells` runs in reading order. */
export type Board = { readonly rows: number; readonly cols: number; readonly cells: readonly Tile[] };

export const EMPTY = 0;
/** Terrain is below zero and of no kind: it blocks lines, never pairs and never falls. */
export const STONE = -64;
export const CRATE = -128;
const SYMBOLS = ".ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const MAX_KINDS = SYMBOLS.length - 1;
const KIND_BITS = 6;

export function kindOf(tile: Tile): number {
  return tile & ((1 << KIND_BITS) - 1);
}

export function isTile(cell: number): boolean {
  return cell > EMPTY;
}

/** Tiles of one board have different serial numbers. */
export function tileOf(kind: number, serial: number): Tile {
  return (serial << KIND_BITS) | kind;
}

export function symbolOf(tile: Tile): string {
  return SYMBOLS[kindOf(tile)];
}

/** Gives every tile an identity of its own. */
export function numberTiles(board: Board): Board {
  return { ...board, cells: board.cells.map((tile, index) => tile && tileOf(kindOf(tile), index)) };
}

export function countTiles(board: Board): number {
  let count = 0;
  for (const tile of board.cells) if (isTile(tile)) count++;
  return count;
}

export function parseBoard(text: string): Board {
  return parseGrid(text, "board", SYMBOLS, `".", a letter or a digit`);
}

/** Reads rows of "#" and "." as a board whose tiles are all of one kind. */
export function parseShape(text: string): Board {
  return parseGrid(text, "shape", ".#", `"#" or "."`);
}

export function formatBoard(board: Board): string {
  checkBoard(board);
  const text = board.cells.map(symbolOf).join("");
  return Array.from({ length: board.rows }, (_, row) => text.slice(row * board.cols, (row + 1) * board.cols))
    .join("/");
}

export function checkBoard(board: Board): void {
  if (!Array.isArray(board?.cells) || board.cells.length !== board.rows * board.cols) {
    throw new TypeError("Not a board: make one with parseBoard or dealBoard");
  }
}

function parseGrid(text: string, what: string, symbols: string, expected: string): Board {
  if (typeof text !== "string") throw new TypeError(`A ${what} must be text, not ${typeof text}`);
  if (text.trim() === "") throw new SyntaxError(`The ${what} is empty`);
  const lines = text.trim().split(/\r\n|[\r\n/]/).map((line) => [...line.trim()]);
  const rows = lines.length;
  const cols = lines[0].length;
  const cells: Tile[] = [];
  lines.forEach((line, row) => {
    if (line.length === 0) throw new SyntaxError(`Row ${row + 1} of the ${what} is empty`);
    for (const symbol of line) {
      const kind = symbols.indexOf(symbol);
      if (kind < 0) {
        throw new SyntaxError(
          `Row ${row + 1} of the ${what} has the character ${JSON.stringify(symbol)}; expected ${expected}`,
        );
      }
      cells.push(kind);
    }
    if (line.length !== cols) {
      throw new SyntaxError(`Row ${row + 1} of the ${what} has length ${line.length}, but row 1 has ${cols}`);
    }
  });
  if (Math.max(rows, cols) > LIMITS.boardLongSide || Math.min(rows, cols) > LIMITS.boardShortSide) {
    throw new RangeError(
      `A ${cols}×${rows} ${what} is too large: the limit is ${LIMITS.boardLongSide}×${LIMITS.boardShortSide} either way round`,
    );
  }
  return { rows, cols, cells };
}
