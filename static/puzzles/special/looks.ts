// A look: all that decides how one cell is painted, packed into the number by which its sprite is kept.
import { computed, signal } from "@preact/signals";
import { KEY_KIND } from "../../../game/link/special/deal.ts";
import { type Drawing, DRAWING_NAMES, FUSE_COUNT, specialSvg } from "../../art/special_tiles.ts";
import { loadImage, svgUrl } from "../../core/built_in.ts";
import { type Context, palette } from "../../ui/canvas/paint.ts";
import { faceSet } from "../link/themes.ts";
import { type Painter, paintTile, type TileSize, TileSprites } from "../link/tile_art.ts";

/** A tile's `face`, which is the theme's or the key, a `drawing` over that or alone, and a fuse's `count`. */
export type Look = { face?: number; drawing?: Drawing; count?: number };

export function packLook({ face = 0, drawing, count = 0 }: Look): number {
  return face | (drawing ? DRAWING_NAMES.indexOf(drawing) + 1 : 0) << 6 | count << 11;
}

export function unpackLook(look: number): Look {
  return { face: look & 63, drawing: DRAWING_NAMES[(look >> 6 & 31) - 1], count: look >> 11 };
}

/** Null for the moment that they take to decode. */
const drawings = signal<HTMLImageElement[] | null>(null);
Promise.all(DRAWING_NAMES.map((name) => loadImage(svgUrl(specialSvg(name)))))
  .then((images) => drawings.value = images);

export const lookPainter = computed((): Painter => {
  const [{ images }, decoded] = [faceSet.value, drawings.value];
  return function paintLook(context, size, look): void {
    const { face, drawing, count } = unpackLook(look);
    if (count) {
      // Each move gives every fuse a new count, so what lies under that comes from a sprite.
      context.drawImage(TileSprites.for(paintLook, size).get(packLook({ face, drawing })), 0, 0);
      return writeCount(context, size, String(count));
    }
    const { width, height } = size;
    const paint = (name: Drawing): void =>
      decoded ? context.drawImage(decoded[DRAWING_NAMES.indexOf(name)], 0, 0, width, height) : undefined;
    if (face === KEY_KIND) paint("key");
    else if (face) paintTile(context, width, height, images[face - 1] ?? null);
    if (drawing) paint(drawing);
  };
});

function writeCount(context: Context, { width, height }: TileSize, text: string): void {
  context.scale(width / 100, height / 100);
  context.font = `800 ${FUSE_COUNT.size}px ${palette().font}`;
  context.textAlign = "center";
  context.fillStyle = "#fff";
  context.fillText(text, FUSE_COUNT.x, FUSE_COUNT.y + FUSE_COUNT.size * 0.33, FUSE_COUNT.size * 1.15);
  context.resetTransform();
}
