// The tiles that lie still. They stay on the canvas from frame to frame: a cell is painted again only when its tile
// changes, and a part of it when something was drawn over that part.
import type { Cell } from "../../../game/core/grid.ts";
import type { Geometry } from "../../board/geometry.ts";
import type { Context, MarkDirty } from "../../ui/canvas/paint.ts";
import type { TileSprites } from "./tile_art.ts";

/** What a cell shows, if not a sprite's face. */
const BARE = -1;

/** In device pixels. */
type Box = { left: number; top: number; right: number; bottom: number };
type Slot = { box: Box; shown: number; wanted: number; dirty: Box | null };

export class RestingTiles {
  /** The cells as they are seen, in reading order. The margins round the board count as cells too. */
  readonly #slots: Slot[];
  readonly #stride: number;

  constructor(readonly geometry: Geometry, readonly sprites: TileSprites) {
    const { left, top, across, down, cellWidth, cellHeight, width, height, ratio } = geometry;
    const edges = (start: number, count: number, size: number, end: number): number[] =>
      [0, ...Array.from({ length: count + 1 }, (_, i) => start + i * size), end]
        .map((edge) => Math.round(edge * ratio));
    const [xs, ys] = [edges(left, across, cellWidth, width), edges(top, down, cellHeight, height)];
    this.#stride = across + 2;
    this.#slots = ys.slice(1).flatMap((bottom, row) =>
      xs.slice(1).map((right, col) => {
        const box = { left: xs[col], top: ys[row], right, bottom };
        return { box, shown: BARE, wanted: BARE, dirty: box };
      })
    );
  }

  /** Asks for a tile in the next painting. */
  put(cell: Cell, face: number): void {
    const { row, col } = this.geometry.seen(cell);
    this.#slots[(row + 1) * this.#stride + col + 1].wanted = face;
  }

  /** Leaves nothing on the canvas but the tiles that were put since the last time. */
  paint(context: Context): void {
    context.save();
    context.resetTransform();
    for (const slot of this.#slots) {
      const { box, shown, wanted, dirty } = slot;
      const stale = wanted !== shown && shown !== BARE ? box : dirty;
      const fresh = wanted !== shown ? box : dirty;
      if (stale) context.clearRect(stale.left, stale.top, stale.right - stale.left, stale.bottom - stale.top);
      if (fresh && wanted !== BARE) {
        const { left, top } = fresh;
        const [width, height] = [fresh.right - left, fresh.bottom - top];
        const sprite = this.sprites.get(wanted);
        context.drawImage(sprite, left - box.left, top - box.top, width, height, left, top, width, height);
      }
      slot.shown = wanted;
      slot.wanted = BARE;
      slot.dirty = null;
    }
    context.restore();
  }

  readonly markDirty: MarkDirty = (x, y, halfWidth, halfHeight) => {
    const { left, top, across, down, cellWidth, cellHeight, ratio } = this.geometry;
    const drawn = {
      left: Math.floor((x - halfWidth) * ratio),
      top: Math.floor((y - halfHeight) * ratio),
      right: Math.ceil((x + halfWidth) * ratio),
      bottom: Math.ceil((y + halfHeight) * ratio),
    };
    const firstCol = cellOf(x - halfWidth - left, cellWidth, across);
    const lastCol = cellOf(x + halfWidth - left, cellWidth, across);
    const lastRow = cellOf(y + halfHeight - top, cellHeight, down);
    for (let row = cellOf(y - halfHeight - top, cellHeight, down); row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) {
        const slot = this.#slots[row * this.#stride + col];
        slot.dirty = bothWithin(slot.dirty ?? drawn, drawn, slot.box);
      }
    }
  };
}

function cellOf(offset: number, size: number, count: number): number {
  return Math.min(Math.max(Math.floor(offset / size) + 1, 0), count + 1);
}

/** The smallest box round two others, cut to its bounds. */
function bothWithin(a: Box, b: Box, bounds: Box): Box {
  return {
    left: Math.max(bounds.left, Math.min(a.left, b.left)),
    top: Math.max(bounds.top, Math.min(a.top, b.top)),
    right: Math.min(bounds.right, Math.max(a.right, b.right)),
    bottom: Math.min(bounds.bottom, Math.max(a.bottom, b.bottom)),
  };
}
