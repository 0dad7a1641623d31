// The tiles of a board with special tiles: the player's theme, dressed as the position says.
import { type Cell, cellAt } from "../../../game/core/grid.ts";
import { CRATE, kindOf, type Tile } from "../../../game/link/board.ts";
import type { LinkPosition } from "../../../game/link/position.ts";
import { expectSource } from "../../../game/link/source.ts";
import { KEY_KIND, MOST_KINDS } from "../../../game/link/special/deal.ts";
import { fuseOf } from "../../../game/link/special/timers.ts";
import type { Drawing } from "../../art/special_tiles.ts";
import type { RoundOf } from "../../board/game.ts";
import { type Context, prefersReducedMotion, progressOf } from "../../ui/canvas/paint.ts";
import type { RestingTiles } from "../link/resting_tiles.ts";
import { faceName } from "../link/themes.ts";
import { type Scenery, themeTiles, type TileSet } from "../link/tile_set.ts";
import { Debris } from "./debris.ts";
import { type Look, lookPainter, packLook, unpackLook } from "./looks.ts";
import { specialOf } from "./specials.ts";
import { t } from "../../core/language.ts";

const FLIP_TIME = 170;
/** A fuse with no more pairs than this to go turns red. */
export const SHORT_FUSE = 3;
const DRAWN_OVER = { ice: "ice", locks: "lock", clocks: "clock" } as const;
const OVERLAID = ["ice", "locks", "clocks"] as const;

export class SpecialTiles implements TileSet, Scenery {
  readonly painter = lookPainter;
  readonly scenery = this;
  readonly debris = new Debris();
  position: LinkPosition;
  readonly #theme: TileSet;
  /** Every frame asks for each tile's look, and only a move or a peek changes one. */
  readonly #looks = new Map<Tile, number>();
  /** One for each player who has a tile selected. */
  readonly #peeked: Tile[] = [];
  /** When each face-down tile that is still turning began to. */
  readonly #flips = new Map<Tile, number>();

  constructor({ spec, position }: RoundOf<"link">) {
    const { kinds } = expectSource("layout", spec.setup);
    this.position = position;
    this.#theme = themeTiles(Math.min(kinds ?? Math.ceil(position.total / 4), MOST_KINDS), spec);
  }

  follow(position: LinkPosition): void {
    this.position = position;
    this.#looks.clear();
  }

  /** Turns this tile's face up if it lies face down, and the player's `former` one back. */
  peek(tile: Tile | null, former: Tile | null): void {
    for (const each of [former, tile]) {
      if (each === null || specialOf(this.position, each) !== "faceDown") continue;
      this.#looks.delete(each);
      if (!prefersReducedMotion()) this.#flips.set(each, performance.now());
    }
    if (former !== null && this.#peeked.includes(former)) {
      this.#peeked.splice(this.#peeked.indexOf(former), 1);
    }
    if (tile !== null) this.#peeked.push(tile);
  }

  faceOf(tile: Tile): number {
    if (!this.#looks.has(tile)) this.#looks.set(tile, packLook(this.#lookOf(tile)));
    return this.#looks.get(tile)!;
  }

  nameOf(look: number): string {
    const { face, drawing, count } = unpackLook(look);
    if (!face) return t.specialNames.faceDown;
    const name = face === KEY_KIND ? t.specialNames.keys : faceName(face);
    if (count) return t.fusedName(name, count);
    const mark = OVERLAID.find((each) => DRAWN_OVER[each] === drawing);
    return mark ? t.markedNames[mark](name) : name;
  }

  /** For the first half of a flip a tile still shows the side that it is turning from. */
  turnOf(tile: Tile, now: number): { face: number; width: number } | null {
    const start = this.#flips.get(tile);
    if (start === undefined || !this.position.marks?.faceDown.includes(tile)) return null;
    const progress = progressOf(now, start, FLIP_TIME);
    const look = this.#lookOf(tile, this.#peeked.includes(tile) === progress >= 0.5);
    return { face: packLook(look), width: Math.max(0.05, Math.abs(Math.cos(progress * Math.PI))) };
  }

  putTerrain(resting: RestingTiles): void {
    const { board } = this.position;
    board.cells.forEach((terrain, index) => {
      if (terrain >= 0) return;
      const cell = cellAt(board, index);
      resting.put(cell, packLook({ drawing: terrainDrawing(terrain, cell) }));
    });
  }

  draw(context: Context, resting: RestingTiles, now: number): boolean {
    const isFlipping = this.#flips.size > 0;
    for (const [tile, start] of this.#flips) if (now >= start + FLIP_TIME) this.#flips.delete(tile);
    return this.debris.draw(context, resting, now) || isFlipping;
  }

  #lookOf(tile: Tile, isUp = this.#peeked.includes(tile)): Look {
    if (specialOf(this.position, tile) === "faceDown" && !isUp) return { drawing: "faceDown" };
    const face = kindOf(tile) === KEY_KIND ? KEY_KIND : this.#theme.faceOf(tile);
    const mark = OVERLAID.find((each) => this.position.marks?.[each].includes(tile));
    const count = fuseOf(this.position, tile);
    if (count !== null) return { face, drawing: count <= SHORT_FUSE ? "shortFuse" : "fuse", count };
    return { face, drawing: mark && DRAWN_OVER[mark] };
  }
}

/** Stones face two ways, so that a wall of them doesn't look repeated. */
export function terrainDrawing(terrain: number, { row, col }: Cell): Drawing {
  return terrain === CRATE ? "crate" : (row * 2 + col + (row * col >> 1)) % 3 === 0 ? "otherStone" : "stone";
}
