// Draws Memory's tiles as they turn over, turn back and are taken. It takes no input and never holds the game up.
import { cellAt } from "../../../game/core/grid.ts";
import type { Geometry } from "../../board/geometry.ts";
import { MINIATURE } from "../../puzzles/link/link_scene.ts";
import { CORNER, TileSprites } from "../../puzzles/link/tile_art.ts";
import type { TileSet } from "../../puzzles/link/tile_set.ts";
import {
  type Context,
  easeOut,
  palette,
  prefersReducedMotion,
  progressOf,
  roundedBox,
  wipe,
} from "../../ui/canvas/paint.ts";
import { Sparks } from "../../ui/canvas/sparks.ts";
import { paintBack } from "./tile_back.ts";

export const FLIP_TIME = 260;
const PRESS_TIME = 140;
const POP_TIME = 260;
/** How much larger a tile is halfway through its flip, as it comes towards the eye. */
const RISE = 0.14;
export const BACK = 0;

/** What a place shows: a face, its `BACK`, or null for nothing. A tile in play has a frame of its player's `colour`. */
export type Look = { face: number | null; colour?: string };

/** A taken tile shows until it `leavesAt`. */
type Slot = Look & { from: number | null; flippedAt: number; pressedAt: number; leavesAt?: number };

export class MemoryScene {
  readonly #slots: Slot[];
  readonly #sparks = new Sparks();

  constructor(private readonly tiles: TileSet, looks: Look[]) {
    this.#slots = looks.map((look) => ({ ...look, from: null, flippedAt: -Infinity, pressedAt: -Infinity }));
  }

  show(index: number, { face, colour }: Look): void {
    const slot = this.#slots[index];
    if (slot.leavesAt !== undefined) return;
    if (face !== slot.face) Object.assign(slot, { from: slot.face, flippedAt: performance.now() });
    Object.assign(slot, { face, colour });
  }

  /** Answers a tap before the host has said what the tile is. */
  press(index: number): void {
    this.#slots[index].pressedAt = performance.now();
  }

  /** The tile stays for so long, to be seen, and then bursts. */
  take(index: number, look: Look, stay: number, geometry: Geometry | null): void {
    this.show(index, look);
    const leavesAt = this.#slots[index].leavesAt = performance.now() + stay;
    // A hidden page draws no frames, so its sparks would pile up.
    if (!geometry || geometry.cellSize < MINIATURE || document.hidden) return;
    const centre = geometry.centre(cellAt(geometry.fit, index));
    this.#sparks.burst(centre, geometry.cellSize, leavesAt, 12, look.colour);
  }

  /** Returns whether anything still moves. A board this small is simply drawn whole. */
  draw(context: Context, geometry: Geometry, now: number, covered = false): boolean {
    const { cellWidth, cellHeight, ratio } = geometry;
    const size = { width: Math.round(cellWidth * ratio), height: Math.round(cellHeight * ratio), ratio };
    const [faces, backs] = [this.tiles.painter.value, paintBack].map((each) => TileSprites.for(each, size));
    const isCalm = prefersReducedMotion();
    let isMoving = false;
    wipe(context);

    // Tiles that have just turned are drawn last, since they rise over their neighbours.
    for (
      const [index, slot] of [...this.#slots.entries()].sort((a, b) => a[1].flippedAt - b[1].flippedAt || 0)
    ) {
      const pop = progressOf(now, slot.leavesAt ?? Infinity, POP_TIME);
      if (slot.face === null || pop === 1 || (covered && slot.leavesAt !== undefined)) continue;
      const flip = covered ? 1 : progressOf(now, slot.flippedAt, FLIP_TIME);
      const press = progressOf(now, slot.pressedAt, PRESS_TIME);
      isMoving ||= flip < 1 || press < 1 || slot.leavesAt !== undefined;
      const { x, y } = geometry.centre(cellAt(geometry.fit, index));
      const put = (face: number, opacity: number, scale = 1, shareOfWidth = 1): void => {
        const [width, height] = [cellWidth * scale * shareOfWidth, cellHeight * scale];
        const box = [x - width / 2, y - height / 2, width, height] as const;
        context.globalAlpha = opacity;
        context.drawImage(face === BACK ? backs.get(1) : faces.get(face), ...box);
        if (slot.colour && face !== BACK) outline(context, ...box, slot.colour);
      };
      const [from, to] = covered ? [BACK, BACK] : [slot.from ?? BACK, slot.face];
      if (isCalm) {
        // One side fades into the other, and nothing moves.
        if (flip < 1) put(from, 1);
        put(to, flip * (1 - pop) * (0.7 + 0.3 * press));
      } else {
        const swell = RISE * Math.sin(flip * Math.PI) - 0.08 * (1 - press) + 0.3 * easeOut(pop);
        put(flip < 0.5 ? from : to, 1 - pop, 1 + swell, Math.abs(Math.cos(flip * Math.PI)));
      }
    }
    context.globalAlpha = 1;
    return this.#sparks.draw(context, now, () => {}) || isMoving;
  }
}

/** It keeps to the tile's edge, since all of the face is to be remembered. */
function outline(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  const side = Math.min(width, height);
  roundedBox(context, x, y, width, height, side * CORNER);
  for (const [stroke, share] of [[palette()["tile-ink"], 0.085], [colour, 0.055]] as const) {
    context.strokeStyle = stroke;
    context.lineWidth = side * share;
    context.stroke();
  }
}
