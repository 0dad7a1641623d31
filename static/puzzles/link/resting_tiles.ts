// The tiles that lie still. They stay on the canvas from frame to frame, and a cell is painted again only when
// its tile changes or something was drawn over it.
import type { Cell } from "../../../game/grid.ts";
import type { Layout } from "../../board/layout.ts";
import type { Context, MarkDirty } from "../../ui/canvas/paint.ts";
import type { TileSprites } from "./tile_art.ts";

/** What a cell shows is a sprite's face, or one of these. */
const BARE = -1;
const DIRTY = -2;

export class RestingTiles {
  /** The cells' edges in device pixels. The margins round the board count as cells too. */
  readonly #xs: number[];
  readonly #ys: number[];
  readonly #stride: number;
  readonly #shown: Int32Array;
  readonly #wanted: Int32Array;

  constructor(readonly layout: Layout, readonly sprites: TileSprites) {
    const { left, top, across, down, cellWidth, cellHeight, width, height, ratio } = layout;
    const edges = (start: number, count: number, size: number, end: number): number[] =>
      [0, ...Array.from({ length: count + 1 }, (_, i) => start + i * size), end]
        .map((edge) => Math.round(edge * ratio));
    this.#xs = edges(left, across, cellWidth, width);
    this.#ys = edges(top, down, cellHeight, height);
    this.#stride = across + 2;
    this.#shown = new Int32Array(this.#stride * (down + 2)).fill(DIRTY);
    this.#wanted = new Int32Array(this.#shown.length).fill(BARE);
  }

  /** Asks for a tile in the next painting. */
  put(cell: Cell, face: number): void {
    const { row, col } = this.layout.seen(cell);
    this.#wanted[(row + 1) * this.#stride + col + 1] = face;
  }

  /** Leaves nothing on the canvas but the tiles that were put since the last time. */
  paint(context: Context): void {
    context.save();
    context.resetTransform();
    this.#wanted.forEach((face, index) => {
      if (face === this.#shown[index]) return;
      const [row, col] = [Math.floor(index / this.#stride), index % this.#stride];
      const [x, y] = [this.#xs[col], this.#ys[row]];
      if (this.#shown[index] !== BARE) context.clearRect(x, y, this.#xs[col + 1] - x, this.#ys[row + 1] - y);
      if (face !== BARE) context.drawImage(this.sprites.get(face), x, y);
    });
    context.restore();
    this.#shown.set(this.#wanted);
    this.#wanted.fill(BARE);
  }

  readonly markDirty: MarkDirty = (x, y, halfWidth, halfHeight) => {
    const { left, top, across, down, cellWidth, cellHeight } = this.layout;
    const firstCol = cellOf(x - halfWidth - left, cellWidth, across);
    const lastCol = cellOf(x + halfWidth - left, cellWidth, across);
    const lastRow = cellOf(y + halfHeight - top, cellHeight, down);
    for (let row = cellOf(y - halfHeight - top, cellHeight, down); row <= lastRow; row++) {
      this.#shown.fill(DIRTY, row * this.#stride + firstCol, row * this.#stride + lastCol + 1);
    }
  };
}

function cellOf(offset: number, size: number, count: number): number {
  return Math.min(Math.max(Math.floor(offset / size) + 1, 0), count + 1);
}
