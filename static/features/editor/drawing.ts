// A drawing: the whole 16×9 field of layout characters, and how it becomes a layout and back.
import type { Gravity } from "../../../game/link/gravity.ts";
import { levelSetup, type LinkSetup } from "../../../game/link/levels.ts";
import { LAYOUT_CHARACTERS, readLayout, rowsOf } from "../../../game/link/special/layout.ts";

export const COLS = 16;
export const ROWS = 9;
const { empty, keys } = LAYOUT_CHARACTERS;

/** `cells` has one character for each cell, in reading order. Without `kinds` there are four tiles of each. */
export type Drawing = { cells: string; gravity: Gravity; kinds: number | null };
export const BLANK: Drawing = { cells: empty.repeat(COLS * ROWS), gravity: "none", kinds: null };

/** Which of the field's axes a stroke is repeated across. */
export type Mirror = { cols: boolean; rows: boolean };

export function paint(cells: string, indexes: number[], character: string, mirror: Mirror): string {
  const painted = [...cells];
  // A layout has two keys, so a key gets one twin at most.
  const onlyOpposite = character === keys && mirror.cols && mirror.rows;
  for (const index of indexes) {
    const [row, col] = [Math.floor(index / COLS), index % COLS];
    const [twinRow, twinCol] = [mirror.rows ? ROWS - 1 - row : row, mirror.cols ? COLS - 1 - col : col];
    painted[index] = painted[twinRow * COLS + twinCol] = character;
    if (!onlyOpposite) painted[row * COLS + twinCol] = painted[twinRow * COLS + col] = character;
  }
  return painted.join("");
}

/** The cells that a quick stroke has passed over, from the one after `from` up to `to`. */
export function cellsBetween(from: number, to: number): number[] {
  const [row, col] = [Math.floor(from / COLS), from % COLS];
  const [down, across] = [Math.floor(to / COLS) - row, to % COLS - col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from(
    { length: steps },
    (_, i) => Math.round(row + down * (i + 1) / steps) * COLS + Math.round(col + across * (i + 1) / steps),
  );
}

/**
 * The field's cells that make the board, in rows: the least box round all that is drawn. It is kept wider than
 * tall, since only such a board is turned on a phone, as the field is. A cell beyond the edge is -1.
 */
export function frameOf(cells: string): number[][] {
  const drawn = [...cells].flatMap((cell, index) => cell === empty ? [] : index);
  if (drawn.length === 0) return [];
  const [rows, cols] = [drawn.map((index) => Math.floor(index / COLS)), drawn.map((index) => index % COLS)];
  const [top, first] = [Math.min(...rows), Math.min(...cols)];
  const [height, drawnWidth] = [Math.max(...rows) + 1 - top, Math.max(...cols) + 1 - first];
  const width = Math.max(drawnWidth, height + 1);
  const left = first - Math.floor((width - drawnWidth) / 2);
  const indexOf = (row: number, col: number): number => col < 0 || col >= COLS ? -1 : row * COLS + col;
  return Array.from(
    { length: height },
    (_, row) => Array.from({ length: width }, (_, col) => indexOf(top + row, left + col)),
  );
}

export function setupOf({ cells, gravity, kinds }: Drawing): LinkSetup & { layout: string } {
  const layout = frameOf(cells).map((row) => row.map((index) => cells[index] ?? empty).join("")).join("/");
  return { ...levelSetup(1), layout, gravity, kinds };
}

/** The layout in the middle of the field, or null if it is no layout or doesn't fit. */
export function drawingOf(
  { layout, gravity, kinds }: Pick<LinkSetup, "layout" | "gravity" | "kinds">,
): Drawing | null {
  const field = readLayout(layout ?? "");
  if ("cause" in field || field.board.rows > ROWS || field.board.cols > COLS) return null;
  const { rows, cols } = field.board;
  const before = empty.repeat(Math.floor((ROWS - rows) / 2) * COLS + Math.floor((COLS - cols) / 2));
  const cells = before + rowsOf(layout ?? "").join(empty.repeat(COLS - cols));
  return { cells: cells.padEnd(COLS * ROWS, empty), gravity, kinds: kinds ?? null };
}

export function countTiles(cells: string): number {
  const { stones, crates } = LAYOUT_CHARACTERS;
  return [...cells].filter((cell) => cell !== empty && cell !== stones && cell !== crates).length;
}
