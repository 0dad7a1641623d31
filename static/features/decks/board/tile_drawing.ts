// The drawing of a built-in tile that a card names.
import { findTile } from "../../../../game/decks/tiles.ts";
import type { Face } from "../../../art/tiles/face.ts";
import { loadFaces } from "../../../puzzles/link/themes.ts";

/** Undefined for an unknown tile, or while its theme can't be fetched. */
export async function loadTileDrawing(tile: string): Promise<Face | undefined> {
  const found = findTile(tile);
  return found ? (await loadFaces(found.theme))?.[found.index] : undefined;
}
