// Draws the sliding puzzle: pieces gliding to their cells, numbers, a hint, and the picture made whole.
import { type Cell, cellAt } from "../../../game/core/grid.ts";
import { GAP, isSolved } from "../../../game/slide/board.ts";
import type { BoardOptions } from "../../board/game.ts";
import type { Geometry } from "../../board/geometry.ts";
import {
  type Context,
  easeOut,
  mix,
  palette,
  prefersReducedMotion,
  progressOf,
  roundedBox,
  wipe,
} from "../../ui/canvas/paint.ts";

const GLIDE_TIME = 130;
const HEAL_TIME = 400;
const SHAKE_TIME = 260;
/** Shares of a cell. */
const SEAM = 0.014;
const CORNER = 0.06;
const SMALLEST_NUMBERED = 28;

type Glide = { from: Cell; to: Cell; start: number };

export class SlideScene {
  pressed: number[] = [];
  readonly #glides = new Map<number, Glide>();
  #gap: Cell = { row: 0, col: 0 };
  #solvedAt: number | null = null;
  #shake = { piece: GAP, start: -Infinity };
  #restsAt = 0;

  constructor(private readonly size: number) {}

  show(tiles: number[]): void {
    const now = performance.now();
    tiles.forEach((piece, index) => {
      const to = cellAt({ cols: this.size }, index);
      const before = this.#glides.get(piece);
      if (piece === GAP) this.#gap = to;
      else if (before?.to.row !== to.row || before.to.col !== to.col) {
        // Starting half a frame in makes the very next frame show the move.
        this.#glides.set(piece, { from: before ? placeOf(before, now) : to, to, start: now - 8 });
      }
    });
    this.#solvedAt = isSolved(tiles) ? this.#solvedAt ?? now + GLIDE_TIME : null;
    this.#restsAt = now + GLIDE_TIME + (this.#solvedAt === null ? 0 : HEAL_TIME);
  }

  shake(piece: number): void {
    this.#shake = { piece, start: performance.now() };
  }

  draw(
    context: Context,
    geometry: Geometry,
    now: number,
    { picture, covered, numbers, pointAt }: BoardOptions,
  ): boolean {
    const { left, top, cellSize } = geometry;
    const side = cellSize * this.size;
    const rim = side * 0.016;
    wipe(context);
    roundedBox(context, left - rim, top - rim, side + 2 * rim, side + 2 * rim, cellSize * CORNER + rim);
    context.fillStyle = "rgba(0, 0, 0, 0.3)";
    context.fill();

    const shake = prefersReducedMotion() ? 1 : progressOf(now, this.#shake.start, SHAKE_TIME);
    for (const [piece, glide] of this.#glides) {
      const { row, col } = placeOf(glide, now);
      const wobble = piece === this.#shake.piece
        ? Math.sin(shake * 4 * Math.PI) * (1 - shake) * cellSize * 0.04
        : 0;
      const [x, y] = [left + col * cellSize + wobble, top + row * cellSize];
      this.#drawPiece(context, piece, x, y, cellSize, covered ? undefined : picture);
      if (covered) continue;
      if ((numbers || !picture) && cellSize >= SMALLEST_NUMBERED) drawNumber(context, piece, x, y, cellSize);
      if (pointAt?.includes(piece)) {
        drawHint(context, x, y, cellSize, this.#gap.col - col, this.#gap.row - row);
      }
    }

    if (this.#solvedAt !== null && picture && !covered) {
      context.globalAlpha = prefersReducedMotion() ? 1 : progressOf(now, this.#solvedAt, HEAL_TIME);
      context.drawImage(picture, left, top, side, side);
      context.globalAlpha = 1;
    }
    return now < this.#restsAt || shake < 1;
  }

  #drawPiece(
    context: Context,
    piece: number,
    x: number,
    y: number,
    size: number,
    picture?: HTMLCanvasElement,
  ): void {
    const seam = Math.max(0.5, size * SEAM);
    context.save();
    roundedBox(context, x + seam, y + seam, size - 2 * seam, size - 2 * seam, size * CORNER);
    context.clip();
    if (picture) {
      const cut = picture.width / this.size;
      const { row, col } = cellAt({ cols: this.size }, piece - 1);
      context.drawImage(picture, col * cut, row * cut, cut, cut, x, y, size, size);
    } else {
      context.fillStyle = palette()["tile-back"];
      context.fill();
    }
    context.fillStyle = "rgba(255, 255, 255, 0.3)";
    context.fillRect(x, y, size, this.pressed.includes(piece) ? size : seam * 2);
    context.fillStyle = "rgba(0, 0, 0, 0.25)";
    context.fillRect(x, y + size - seam * 3, size, seam * 3);
    context.restore();
  }
}

function placeOf({ from, to, start }: Glide, now: number): Cell {
  const along = prefersReducedMotion() ? 1 : easeOut(progressOf(now, start, GLIDE_TIME));
  return { row: mix(from.row, to.row, along), col: mix(from.col, to.col, along) };
}

function drawNumber(context: Context, piece: number, x: number, y: number, size: number): void {
  const radius = Math.min(20, Math.max(9, size * 0.16));
  const inset = radius + size * 0.05;
  context.beginPath();
  context.arc(x + inset, y + inset, radius, 0, 2 * Math.PI);
  context.fillStyle = palette().ivory;
  context.fill();
  context.font = `700 ${Math.round(radius * 1.2)}px ${palette().font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = palette()["tile-ink"];
  context.fillText(String(piece), x + inset, y + inset + radius * 0.06);
}

/** A frame round the piece, and an arrow towards the gap. */
function drawHint(context: Context, x: number, y: number, size: number, dx: number, dy: number): void {
  context.lineCap = context.lineJoin = "round";
  roundedBox(context, x + size * 0.045, y + size * 0.045, size * 0.91, size * 0.91, size * CORNER);
  context.save();
  context.translate(x + size / 2, y + size / 2);
  context.rotate(Math.atan2(dy, dx));
  context.moveTo(-size * 0.07, -size * 0.16);
  context.lineTo(size * 0.1, 0);
  context.lineTo(-size * 0.07, size * 0.16);
  context.restore();
  for (const [width, colour] of [[0.075, palette()["tile-ink"]], [0.05, palette().gold]] as const) {
    context.lineWidth = size * width;
    context.strokeStyle = colour;
    context.stroke();
  }
}
