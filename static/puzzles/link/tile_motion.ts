// Where each tile is drawn while it catches up with the board. The board itself is always final.
import { type Cell, cellAt } from "../../../game/core/grid.ts";
import { type Board, isTile, type Tile } from "../../../game/link/board.ts";
import { easeOut, mix, prefersReducedMotion, progressOf } from "../../ui/canvas/paint.ts";

export type Manner = "fall" | "swirl" | "appear";
export type Motion = { from: Cell; to: Cell; manner: Manner; start: number; duration: number };
/** `cell` may lie between cells. */
export type Pose = { cell: Cell; scale: number };

const FALL_TIME = 210;
const FALL_TIME_PER_CELL = 35;
const SWIRL_TIME = 460;
const APPEAR_TIME = 220;
const DEAL_WAVE = 260;
/** The share of a fall that is spent on the way down; the rest is the bounce. */
const LANDING = 0.72;
const BOUNCE = 0.09;

export class TileMotions {
  byTile = new Map<Tile, Motion>();
  /** When the last tile comes to rest. */
  restsAt = 0;

  /** Sends each tile from wherever it is drawn to its cell. Returns how long until one lands, if any falls. */
  follow(board: Board, manner: Manner, now: number, delay: number): number | null {
    const isDeal = this.byTile.size === 0;
    const reducedMotion = prefersReducedMotion();
    const next = new Map<Tile, Motion>();
    let landing: number | null = null;
    board.cells.forEach((tile, index) => {
      if (!isTile(tile)) return;
      const to = cellAt(board, index);
      const before = this.byTile.get(tile);
      if (before && before.to.row === to.row && before.to.col === to.col) return void next.set(tile, before);

      let motion: Motion;
      if (before) {
        const from = poseOf(before, now).cell;
        const distance = Math.hypot(to.row - from.row, to.col - from.col);
        const duration = manner === "swirl"
          ? SWIRL_TIME
          : FALL_TIME + FALL_TIME_PER_CELL * Math.min(distance, 5);
        motion = { from, to, manner, start: now + delay, duration };
        if (manner === "fall") landing ??= delay + duration * LANDING;
      } else {
        const wave = isDeal ? DEAL_WAVE * (to.row + to.col) / (board.rows + board.cols) : 0;
        motion = { from: to, to, manner: "appear", start: now + wave, duration: APPEAR_TIME };
      }
      if (reducedMotion) motion.duration = 0;
      else this.restsAt = Math.max(this.restsAt, motion.start + motion.duration);
      next.set(tile, motion);
    });
    this.byTile = next;
    return landing;
  }
}

export function poseOf({ from, to, manner, start, duration }: Motion, now: number): Pose {
  const progress = progressOf(now, start, duration);
  if (progress === 1) return { cell: to, scale: 1 };
  if (manner === "appear") return { cell: to, scale: mix(0.3, 1, easeOut(progress)) };

  let along: number;
  if (manner === "swirl") along = progress * progress * (3 - 2 * progress);
  else if (progress < LANDING) along = (progress / LANDING) ** 2;
  else {
    const distance = Math.max(1, Math.hypot(to.row - from.row, to.col - from.col));
    along = 1 - BOUNCE / distance * Math.sin(Math.PI * (progress - LANDING) / (1 - LANDING));
  }
  const cell = { row: mix(from.row, to.row, along), col: mix(from.col, to.col, along) };
  return { cell, scale: manner === "swirl" ? 1 - 0.3 * Math.sin(Math.PI * progress) : 1 };
}
