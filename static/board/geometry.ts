// Where a board's cells lie on the screen. The board may be seen turned a quarter clockwise, and mirrored.
import type { Cell } from "../../game/core/grid.ts";
import { isPortrait } from "../ui/media.ts";
import type { Point } from "../ui/canvas/paint.ts";

export type Direction = "up" | "down" | "left" | "right";
export const STEPS: Record<Direction, Cell> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** Whether the screen, as it is held, turns a board of this size. */
export function mayTurn({ rows, cols }: { rows: number; cols: number }): boolean {
  return cols > rows && isPortrait();
}

export type Fit = {
  rows: number;
  cols: number;
  /** The space round the board, in cells. */
  margin: number;
  /** How far a cell may depart from a square in order to fill the space. */
  stretch: number;
  largestCell: number;
  mirrored: boolean;
  /** Whether a drawing is upright when turned. It is shown upright wherever its cells are then large enough. */
  isUprightTurned?: boolean;
  /** What a cell must hold. It then keeps that shape, not a square's, and the board turns whichever way has more room. */
  cell?: Size;
  /** How well such a cell shows what it holds, where its size alone can't say which way to turn the board. */
  meritOf?(cell: Size): number;
  /** Whether the board turns in a tall box on a wide screen too. */
  turnsFreely?: boolean;
};

export function filling(fit: Fit): Fit {
  return { ...fit, largestCell: Infinity, turnsFreely: true };
}

type Size = { width: number; height: number };
type Arrangement = { turned: boolean; cell: Size };

/** The margin round cells that aren't square, as a share of their shorter side. The longer would waste room. */
const SHAPED_MARGIN = 0.026;
/** How many times its needed size a shaped cell may grow. */
const LARGEST_SCALE = 5;
/** In pixels. A finger would miss smaller cells, which is worse than a drawing on its side. */
const SMALLEST_UPRIGHT_CELL = 30;

function arrangeSquares(fit: Fit, width: number, height: number): Arrangement {
  const turns = fit.turnsFreely ? fit.cols > fit.rows : mayTurn(fit);
  const usual = squaresFor(fit, turns && height > width, width, height);
  if (fit.isUprightTurned === undefined) return usual;
  const upright = squaresFor(fit, fit.isUprightTurned, width, height);
  const sideOf = ({ cell }: Arrangement): number => Math.min(cell.width, cell.height);
  return sideOf(upright) >= Math.min(SMALLEST_UPRIGHT_CELL, sideOf(usual)) ? upright : usual;
}

function squaresFor(fit: Fit, turned: boolean, width: number, height: number): Arrangement {
  const { rows, cols, margin, stretch, largestCell } = fit;
  const widest = width / ((turned ? rows : cols) + 2 * margin);
  const tallest = height / ((turned ? cols : rows) + 2 * margin);
  const side = Math.min(widest, tallest, largestCell);
  const cell = {
    width: Math.min(widest, side * stretch, largestCell),
    height: Math.min(tallest, side * stretch),
  };
  return { turned, cell };
}

function arrangeShaped(
  { rows, cols, stretch, meritOf }: Fit,
  needed: Size,
  width: number,
  height: number,
): Arrangement {
  const margins = 2 * SHAPED_MARGIN * Math.min(width, height);
  const [upright, turned] = [false, true].map((turned) => {
    const widest = (width - margins) / (turned ? rows : cols);
    const tallest = (height - margins) / (turned ? cols : rows);
    const scale = Math.min(widest / needed.width, tallest / needed.height, LARGEST_SCALE);
    const cell = {
      width: Math.min(widest, needed.width * scale * stretch),
      height: Math.min(tallest, needed.height * scale * stretch),
    };
    return { turned, cell, merit: meritOf?.(cell) ?? scale };
  });
  return turned.merit > upright.merit ? turned : upright;
}

export class Geometry {
  readonly turned: boolean;
  /** The size of the board as seen. */
  readonly across: number;
  readonly down: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly left: number;
  readonly top: number;

  /** Cells start and end on whole device pixels, which keeps the tiles sharp. */
  constructor(readonly fit: Fit, readonly width: number, readonly height: number, readonly ratio: number) {
    const { rows, cols } = fit;
    const snap = (length: number): number => Math.floor(length * ratio) / ratio;
    const { turned, cell } = fit.cell
      ? arrangeShaped(fit, fit.cell, width, height)
      : arrangeSquares(fit, width, height);
    this.turned = turned;
    [this.across, this.down] = this.turned ? [rows, cols] : [cols, rows];
    this.cellWidth = Math.max(1, snap(cell.width));
    this.cellHeight = Math.max(1, snap(cell.height));
    this.left = snap((width - this.across * this.cellWidth) / 2);
    this.top = snap((height - this.down * this.cellHeight) / 2);
  }

  get cellSize(): number {
    return Math.min(this.cellWidth, this.cellHeight);
  }

  /** A cell's row and column as the player sees them. */
  seen({ row, col }: Cell): Cell {
    const cell = this.turned ? { row: col, col: this.fit.rows - 1 - row } : { row, col };
    if (this.fit.mirrored) cell.col = this.across - 1 - cell.col;
    return cell;
  }

  /** The cell that the player sees next to this one, or null at the edge. */
  neighbour(cell: Cell, direction: Direction): Cell | null {
    const seen = this.seen(cell);
    const row = seen.row + STEPS[direction].row;
    const seenCol = seen.col + STEPS[direction].col;
    if (row < 0 || row >= this.down || seenCol < 0 || seenCol >= this.across) return null;
    const col = this.fit.mirrored ? this.across - 1 - seenCol : seenCol;
    return this.turned ? { row: this.fit.rows - 1 - col, col: row } : { row, col };
  }

  /** Takes fractions, for a tile in motion. The ring is drawn close to the board, in the middle of the margin. */
  centre(cell: Cell): Point {
    const { row, col } = this.seen(cell);
    return {
      x: along(col, this.across, this.left, this.cellWidth),
      y: along(row, this.down, this.top, this.cellHeight),
    };
  }
}

function along(index: number, count: number, start: number, size: number): number {
  const ring = Math.min(start, size * 0.6) / 2;
  return start + Math.min(Math.max((index + 0.5) * size, -ring), count * size + ring);
}
