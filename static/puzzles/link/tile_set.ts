// What a board's tiles look like and are called: the player's theme, unless the round brings its own.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { StoredTerms } from "../../../game/core/terms.ts";
import { kindOf, type Tile } from "../../../game/link/board.ts";
import { LEVELS, type LinkSetup } from "../../../game/link/levels.ts";
import { isGentleHere } from "../../board/gentle.ts";
import type { Fit } from "../../board/geometry.ts";
import type { Context } from "../../ui/canvas/paint.ts";
import { chooseFaces } from "./faces.ts";
import type { RestingTiles } from "./resting_tiles.ts";
import { faceName, faceSet } from "./themes.ts";
import { type Painter, paintTile } from "./tile_art.ts";

/** What a board draws besides its tiles. */
export type Scenery = {
  putTerrain(resting: RestingTiles): void;
  /** For a tile that is being turned over: the face that shows, and the share of its width that is seen. */
  turnOf(tile: Tile, now: number): { face: number; width: number } | null;
  /** Draws over the tiles, and returns whether anything still moves. */
  draw(context: Context, resting: RestingTiles, now: number): boolean;
};

/** Faces are counted from 1. */
export type TileSet = {
  /** Changes when the faces must be painted anew. */
  painter: ReadonlySignal<Painter>;
  faceOf(tile: Tile): number;
  nameOf(face: number): string;
  fit?: Partial<Fit>;
  scenery?: Scenery;
  /** Called when a pair goes, except on another player's board. */
  onMatch?(tile: Tile): void;
};

const themePainter = computed((): Painter => {
  const { images } = faceSet.value;
  return (context, { width, height }, face) => paintTile(context, width, height, images[face - 1] ?? null);
});

type Deal = { setup: LinkSetup; terms: StoredTerms; seed: number };

export function levelTiles(deal: Deal): TileSet {
  return themeTiles(LEVELS[deal.setup.level - 1].kinds, deal);
}

export function themeTiles(kinds: number, deal: Deal): TileSet {
  const faces = chooseFaces(kinds, deal.seed, isGentleHere(deal));
  return { painter: themePainter, faceOf: (tile) => faces[kindOf(tile)], nameOf: faceName };
}
