// What a board's tiles look like and are called: the player's theme, unless the round brings its own.
import { computed, type ReadonlySignal } from "@preact/signals";
import { kindOf, type Tile } from "../../../game/link/board.ts";
import { LEVELS, type LinkSetup } from "../../../game/link/levels.ts";
import type { Spec } from "../../../game/round/round.ts";
import type { Fit } from "../../board/layout.ts";
import { chooseFaces } from "./faces.ts";
import { faceName, faceSet } from "./themes.ts";
import { type Painter, paintTile } from "./tile_art.ts";

/** Faces are counted from 1. */
export type TileSet = {
  /** Becomes another when the faces must be painted anew. */
  painter: ReadonlySignal<Painter>;
  faceOf(tile: Tile): number;
  nameOf(face: number): string;
  fit?: Partial<Fit>;
  /** A pair has gone from a board that the player hears. */
  onMatch?(tile: Tile): void;
};

const themePainter = computed((): Painter => {
  const { images } = faceSet.value;
  return (context, { width, height }, face) => paintTile(context, width, height, images[face - 1] ?? null);
});

export function themeTiles({ setup, seed }: Spec): TileSet {
  const faces = chooseFaces(LEVELS[(setup as LinkSetup).level - 1].kinds, seed);
  return { painter: themePainter, faceOf: (tile) => faces[kindOf(tile)], nameOf: faceName };
}
