// Gravity: how the tiles pack after a removal, keeping their order.
import { type Board, checkBoard, EMPTY, type Tile } from "./board.ts";

/** `start` is up or left. A shear sends the first half of the lines one way and the rest the other way. */
type Toward = "start" | "end" | "middle" | "edges" | "start-then-end" | "end-then-start";
type Pass = readonly [lines: "rows" | "columns", toward: Toward];

const PASSES = {
  "none": [],
  "up": [["columns", "start"]],
  "down": [["columns", "end"]],
  "left": [["rows", "start"]],
  "right": [["rows", "end"]],
  "centre": [["columns", "middle"], ["rows", "middle"]],
  "corner": [["columns", "end"], ["rows", "start"]],
  "outward": [["columns", "edges"], ["rows", "edges"]],
  "together-vertical": [["columns", "middle"]],
  "together-horizontal": [["rows", "middle"]],
  "apart-vertical": [["columns", "edges"]],
  "apart-horizontal": [["rows", "edges"]],
  "shear-horizontal": [["rows", "start-then-end"]],
  "shear-vertical": [["columns", "end-then-start"]],
} satisfies Record<string, Pass[]>;

export type Gravity = keyof typeof PASSES;
export const GRAVITIES = Object.freeze(Object.keys(PASSES) as Gravity[]);

export function checkGravity(gravity: Gravity): void {
  if (!GRAVITIES.includes(gravity)) {
    throw new RangeError(
      `Unknown gravity ${JSON.stringify(gravity)}; expected one of ${GRAVITIES.join(", ")}`,
    );
  }
}

export function settle(board: Board, gravity: Gravity): Board {
  checkBoard(board);
  checkGravity(gravity);
  return removeAndSettle(board, [], gravity);
}

/** The board after the cells at these indices are emptied and gravity has run. */
export function removeAndSettle(board: Board, indices: number[], gravity: Gravity): Board {
  const { rows, cols } = board;
  const cells = board.cells.slice();
  for (const index of indices) cells[index] = EMPTY;
  for (const [lines, toward] of PASSES[gravity] as Pass[]) {
    const [count, length, nextLine, stride] = lines === "rows"
      ? [rows, cols, cols, 1]
      : [cols, rows, 1, cols];
    const half = length >> 1;
    for (let line = 0; line < count; line++) {
      const first = line * nextLine;
      const last = first + (length - 1) * stride;
      if (toward === "middle") {
        pack(cells, first + (half - 1) * stride, -stride, half);
        pack(cells, first + half * stride, stride, length - half);
      } else if (toward === "edges") {
        pack(cells, first, stride, half);
        pack(cells, last, -stride, length - half);
      } else if (packsToStart(toward, line < count >> 1)) pack(cells, first, stride, length);
      else pack(cells, last, -stride, length);
    }
  }
  return { rows, cols, cells };
}

function packsToStart(toward: Toward, inFirstHalf: boolean): boolean {
  return toward === "start" || toward === (inFirstHalf ? "start-then-end" : "end-then-start");
}

/** Packs the `length` cells that run from `floor` in steps of `stride` against `floor`, or the terrain on their way. */
function pack(cells: Tile[], floor: number, stride: number, length: number): void {
  let free = floor;
  for (let i = 0, from = floor; i < length; i++, from += stride) {
    const tile = cells[from];
    if (tile === EMPTY) continue;
    if (tile < EMPTY) free = from;
    cells[from] = EMPTY;
    cells[free] = tile;
    free += stride;
  }
}
