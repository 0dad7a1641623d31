// The motions of special tiles: things that break into pieces, fly, spring open or go up in smoke.
import type { Drawing } from "../../art/special_tiles.ts";
import {
  type Context,
  easeOut,
  mix,
  type Point,
  prefersReducedMotion,
  progressOf,
  randomBetween,
} from "../../ui/canvas/paint.ts";
import { Sparks } from "../../ui/canvas/sparks.ts";
import type { RestingTiles } from "../link/resting_tiles.ts";
import { packLook } from "./looks.ts";

/** Where a part of a drawing is at one moment. `x` and `y` are its centre, and `turn` is in radians. */
type Pose = Point & { scale?: number; turn?: number; opacity?: number };
/** In shares of the cell. */
type Part = { left: number; top: number; width: number; height: number };
type Piece = { drawing: Drawing; part: Part; start: number; life: number; poseAt(progress: number): Pose };

const WHOLE: Part = { left: 0, top: 0, width: 1, height: 1 };

/** Until its start, a piece waits in its first pose, and so stands in for what the board has already lost. */
export class Debris {
  readonly sparks = new Sparks();
  #pieces: Piece[] = [];

  /** Breaks a drawing into so many columns and rows, which fly apart and fall. */
  shatter(drawing: Drawing, [cols, rows]: [number, number], at: Point, cell: Point, start: number): void {
    for (let index = 0; index < cols * rows; index++) {
      const [left, top] = [index % cols / cols, Math.floor(index / cols) / rows];
      const [offX, offY] = [left + 0.5 / cols - 0.5, top + 0.5 / rows - 0.5];
      const [speedX, speedY, spin] = [
        offX * randomBetween(1, 2.4),
        offY - randomBetween(0.5, 1.1),
        randomBetween(-3, 3),
      ];
      this.#add(drawing, start, randomBetween(380, 500), (progress) => ({
        x: at.x + cell.x * (offX + speedX * progress),
        y: at.y + cell.y * (offY + speedY * progress + 1.7 * progress ** 2),
        turn: spin * progress,
        scale: 1 - 0.45 * progress,
        opacity: Math.min(1, 2.5 * (1 - progress)),
      }), { left, top, width: 1 / cols, height: 1 / rows });
    }
  }

  fly(drawing: Drawing, from: Point, to: Point, start: number, life: number): void {
    this.#add(drawing, start, life, (progress) => ({
      x: mix(from.x, to.x, progress ** 2),
      y: mix(from.y, to.y, progress),
      turn: progress * 2 * Math.PI,
      scale: 0.8,
    }));
  }

  /** Stays whole until its start, and then swells and fades as it rises by so many pixels. */
  lift(drawing: Drawing, { x, y }: Point, rise: number, start: number): void {
    this.#add(drawing, start, 380, (progress) => ({
      x,
      y: y - rise * easeOut(progress),
      scale: 1 + 0.45 * easeOut(progress),
      opacity: 1 - progress,
    }));
  }

  /** Shakes a drawing in its place. */
  jolt(drawing: Drawing, at: Point, start: number): void {
    this.#add(drawing, start, 260, (progress) => ({
      ...at,
      turn: 0.12 * Math.sin(progress * 4 * Math.PI) * (1 - progress),
      scale: 1 + 0.1 * (1 - progress),
    }));
  }

  draw(context: Context, { sprites, geometry, markDirty }: RestingTiles, now: number): boolean {
    this.#pieces = this.#pieces.filter(({ start, life }) => now < start + life);
    for (const { drawing, part, start, life, poseAt } of this.#pieces) {
      const { x, y, scale = 1, turn = 0, opacity = 1 } = poseAt(progressOf(now, start, life));
      const sprite = sprites.get(packLook({ drawing }));
      const [width, height] = [
        part.width * geometry.cellWidth * scale,
        part.height * geometry.cellHeight * scale,
      ];
      const source = [part.left * sprite.width, part.top * sprite.height] as const;
      const sourceSize = [part.width * sprite.width, part.height * sprite.height] as const;
      context.save();
      context.globalAlpha = opacity;
      context.translate(x, y);
      context.rotate(turn);
      context.drawImage(sprite, ...source, ...sourceSize, -width / 2, -height / 2, width, height);
      context.restore();
      const reach = Math.hypot(width, height) / 2 + 1;
      markDirty(x, y, reach, reach);
    }
    return this.sparks.draw(context, now, markDirty) || this.#pieces.length > 0;
  }

  #add(drawing: Drawing, start: number, life: number, poseAt: Piece["poseAt"], part = WHOLE): void {
    if (!prefersReducedMotion()) this.#pieces.push({ drawing, part, start, life, poseAt });
  }
}
