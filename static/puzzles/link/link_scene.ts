// Draws a Lianliankan board and animates what happens on it. It takes no input and never holds the game up.
import type { Cell } from "../../../game/core/grid.ts";
import { type Board, type Tile } from "../../../game/link/board.ts";
import { wayOf } from "../../../game/link/pair.ts";
import type { LinkEffect } from "../../../game/link/position.ts";
import type { BoardOptions } from "../../board/game.ts";
import type { Geometry } from "../../board/geometry.ts";
import {
  type Context,
  easeOut,
  palette,
  type Point,
  prefersReducedMotion,
  progressOf,
  roundedBox,
} from "../../ui/canvas/paint.ts";
import { Sparks } from "../../ui/canvas/sparks.ts";
import { drawDottedLine, drawGlowingLine, markLineDirty } from "./link_line.ts";
import { RestingTiles } from "./resting_tiles.ts";
import { CORNER, FOGGED, TileSprites } from "./tile_art.ts";
import { poseOf, TileMotions } from "./tile_motion.ts";
import type { TileSet } from "./tile_set.ts";

export const LINE_TIME = 120;
const POP_TIME = 170;
const LINE_FADE = 260;
const SHAKE_TIME = 320;
const PULSE_TIME = 1400;
const LIFT = 0.07;
/** Below this many pixels a board is a miniature, too small for words and sparks. */
export const MINIATURE = 26;

type Removal = { tiles: Tile[]; line: Cell[]; start: number; colour?: string };

export class LinkScene {
  selected: Tile | null = null;
  readonly #motions = new TileMotions();
  readonly #sparks = new Sparks();
  #resting: RestingTiles | null = null;
  #removals: Removal[] = [];
  #shake: { tiles: Tile[]; start: number } | null = null;
  #hint: { tiles: Tile[]; line: Cell[]; start: number } | null = null;

  constructor(private readonly tiles: TileSet) {}

  /** Returns how long until a falling tile lands, if one falls. `colour` is that of another player who moved. */
  show(board: Board, effects: LinkEffect[], geometry: Geometry | null, colour?: string): number | null {
    const now = performance.now();
    let delay = 0;
    for (const effect of effects) {
      // A hidden page draws no frames, so its animations would pile up.
      if (effect.is !== "removed" || !geometry || document.hidden) continue;
      this.#removals.push({ tiles: effect.tiles, line: effect.line, start: now, colour });
      delay = LINE_TIME;
      if (geometry.cellSize >= MINIATURE) this.#celebrate(effect, geometry, now + LINE_TIME, colour);
    }
    const shuffled = effects.some(({ is }) => is === "shuffled");
    return this.#motions.follow(board, shuffled ? "swirl" : "fall", now, delay);
  }

  /** Shows a pair and its line, pulsing anew if it is another pair. */
  pointAt(board: Board, tiles: Tile[] | null): void {
    const line = tiles?.every((tile) => board.cells.includes(tile)) && wayOf(board, [tiles[0], tiles[1]]);
    if (!tiles || !line) return void (this.#hint = null);
    const same = this.#hint?.tiles.join() === tiles.join();
    this.#hint = { tiles, line, start: same ? this.#hint!.start : performance.now() };
  }

  shake(tiles: Tile[]): void {
    this.#shake = { tiles, start: performance.now() };
  }

  draw(
    context: Context,
    geometry: Geometry,
    now: number,
    { covered, fogged, selections }: BoardOptions,
  ): boolean {
    const { cellSize } = geometry;
    const resting = this.#restingIn(geometry);
    const { scenery } = this.tiles;
    const turnOf = (tile: Tile): { face: number; width: number } | null =>
      !covered && scenery ? scenery.turnOf(tile, now) : null;
    const spriteOf = (tile: Tile): number =>
      (covered ? 0 : turnOf(tile)?.face ?? this.tiles.faceOf(tile)) +
      (fogged && tile !== this.selected ? FOGGED : 0);
    const place = (tile: Tile, cell: Cell, scale: number, outline?: string, dx = 0, dy = 0): void => {
      const { x, y } = geometry.centre(cell);
      drawLoose(
        context,
        resting,
        spriteOf(tile),
        { x: x + dx, y: y + dy },
        scale,
        outline,
        turnOf(tile)?.width,
      );
    };
    const trace = (line: Cell[]): Point[] => {
      const points = line.map((cell) => geometry.centre(cell));
      markLineDirty(resting.markDirty, points, cellSize);
      return points;
    };

    const reducedMotion = prefersReducedMotion();
    const hint = covered ? null : this.#hint;
    const pulse = hint && !reducedMotion ? progressOf(now, hint.start, PULSE_TIME) : 1;
    const shake = this.#shake ? progressOf(now, this.#shake.start, SHAKE_TIME) : 1;

    // Tiles that move are drawn over those that rest, and tiles that stand out over both.
    const moving: (() => void)[] = [];
    const raised: (() => void)[] = [];
    for (const [tile, motion] of this.#motions.byTile) {
      const { cell, scale } = poseOf(motion, now);
      const isSelected = tile === this.selected;
      const isHinted = hint?.tiles.includes(tile);
      const isShaking = shake < 1 && this.#shake!.tiles.includes(tile);
      if (covered || !(isSelected || isHinted || isShaking || selections?.has(tile))) {
        const isInCell = Number.isInteger(cell.row) && Number.isInteger(cell.col);
        if (isInCell && scale === 1 && !turnOf(tile)) resting.put(cell, spriteOf(tile));
        else moving.push(() => place(tile, cell, scale));
        continue;
      }
      const outline = isSelected || isShaking ? palette().vermilion : selections?.get(tile) ?? palette().gold;
      const swell = isSelected ? 1.1 : isHinted ? 1.06 + 0.12 * Math.abs(Math.sin(pulse * 3 * Math.PI)) : 1;
      const dx = isShaking && !reducedMotion
        ? Math.sin(shake * 6 * Math.PI) * (1 - shake) * cellSize * 0.14
        : 0;
      raised.push(() => place(tile, cell, scale * swell, outline, dx, isSelected ? -cellSize * LIFT : 0));
    }
    scenery?.putTerrain(resting);
    resting.paint(context);
    for (const draw of moving) draw();
    if (hint) drawDottedLine(context, trace(hint.line), cellSize);
    for (const draw of raised) draw();

    this.#removals = this.#removals.filter(({ start }) => now < start + LINE_TIME + LINE_FADE && !covered);
    for (const { tiles, line, start, colour } of this.#removals) {
      context.globalAlpha = 1 - progressOf(now, start + LINE_TIME, LINE_FADE) ** 2;
      const share = reducedMotion ? 1 : Math.max(0.15, progressOf(now, start, LINE_TIME));
      drawGlowingLine(context, trace(line), cellSize, share, colour);
      const pop = progressOf(now, start + LINE_TIME, POP_TIME);
      context.globalAlpha = 1 - pop;
      const scale = reducedMotion ? 1 : 1.08 + 0.3 * easeOut(pop);
      const ends = pop < 1 ? [line[0], line[line.length - 1]] : [];
      ends.forEach((cell, end) => place(tiles[end], cell, scale, colour ?? palette().gold));
      context.globalAlpha = 1;
    }

    const isLively = scenery?.draw(context, resting, now) ?? false;
    const sparkling = this.#sparks.draw(context, now, resting.markDirty) || isLively;
    return sparkling || this.#removals.length > 0 || now < this.#motions.restsAt || pulse < 1 || shake < 1;
  }

  #restingIn(geometry: Geometry): RestingTiles {
    const { cellWidth, cellHeight, ratio } = geometry;
    const size = { width: Math.round(cellWidth * ratio), height: Math.round(cellHeight * ratio), ratio };
    const sprites = TileSprites.for(this.tiles.painter.value, size);
    const fits = this.#resting?.geometry === geometry && this.#resting.sprites === sprites;
    return this.#resting = fits ? this.#resting! : new RestingTiles(geometry, sprites);
  }

  #celebrate(
    effect: LinkEffect & { is: "removed" },
    geometry: Geometry,
    start: number,
    colour?: string,
  ): void {
    const { line, points, combo, bomb } = effect;
    const { cellSize, width } = geometry;
    const ends = [geometry.centre(line[0]), geometry.centre(line[line.length - 1])];
    for (const end of ends) {
      this.#sparks.burst(end, cellSize * (bomb ? 2 : 1), start, bomb ? 18 : 7 + Math.min(combo, 5), colour);
      if (bomb) this.#sparks.ring(end, cellSize * 2.2, start, palette().vermilion);
    }
    if (colour) return;
    const size = Math.min(34, Math.max(17, cellSize * 0.42));
    const { x, y } = ends[1];
    this.#sparks.word(`+${points}`, { x, y }, size, start, palette().ivory, width);
  }
}

/** A tile that isn't resting. At its own size it goes on whole device pixels, which is many times faster. */
function drawLoose(
  context: Context,
  { geometry: { cellWidth, cellHeight, ratio }, sprites, markDirty }: RestingTiles,
  face: number,
  { x, y }: Point,
  scale: number,
  outline?: string,
  shareOfWidth = 1,
): void {
  const isWhole = scale === 1 && shareOfWidth === 1;
  const [width, height] = [cellWidth * scale * shareOfWidth, cellHeight * scale];
  const [left, top] = [x - width / 2, y - height / 2];
  if (isWhole) {
    const [column, line] = [Math.round(left * ratio), Math.round(top * ratio)];
    context.resetTransform();
    context.drawImage(sprites.get(face), column, line);
    context.scale(ratio, ratio);
    // Without a margin, so that a falling tile doesn't dirty the cells beside it.
    markDirty(column / ratio + width / 2, line / ratio + height / 2, (width - 0.01) / 2, (height - 0.01) / 2);
  } else context.drawImage(sprites.get(face), left, top, width, height);
  if (outline) frame(context, left, top, width, height, outline);
  if (outline || !isWhole) markDirty(x, y, width * 0.54 + 1, height * 0.54 + 1);
}

function frame(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  const side = Math.min(width, height);
  roundedBox(
    context,
    x + side * 0.03,
    y + side * 0.03,
    width - side * 0.06,
    height - side * 0.06,
    side * CORNER,
  );
  // Without the dark edge a light colour would be lost among the ivory tiles.
  context.strokeStyle = palette()["tile-ink"];
  context.lineWidth = side * 0.135;
  context.stroke();
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = Math.max(1.5, side * 0.085);
  context.stroke();
  const opacity = context.globalAlpha;
  context.globalAlpha = opacity * 0.18;
  context.fill();
  context.globalAlpha = opacity;
}
