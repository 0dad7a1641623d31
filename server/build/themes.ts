// Builds the four tile themes, each 36 faces as standalone SVG documents with their spoken names.
import emojiSet from "@iconify-json/fluent-emoji-flat/icons.json" with { type: "json" };
import { ANIMALS } from "../../static/art/tiles/animals.ts";
import { FESTIVAL } from "../../static/art/tiles/festival.ts";
import { FOOD } from "../../static/art/tiles/food.ts";
import { MAHJONG } from "../../static/art/tiles/mahjong.ts";
import type { Face, Kind, Theme } from "../../static/art/tiles/face.ts";

/** Firefox won't draw an SVG on a canvas unless it states a size. Browsers still scale it as vectors. */
const NOMINAL_SIZE = 128;
/** The emoji sit in a 32-unit square with a margin, part of which a small tile can't spare. */
const EMOJI_BOX = "1 1 30 30";
const MAHJONG_BOX = "0 0 100 100";

/** Each theme lists its most distinct faces first, because easy levels draw only from those. */
export function buildThemes(): Record<Theme, Face[]> {
  return {
    animals: faces(ANIMALS, emojiSvg),
    food: faces(FOOD, emojiSvg),
    festival: faces(FESTIVAL, emojiSvg),
    mahjong: faces(MAHJONG, (drawing) => svgDocument(MAHJONG_BOX, drawing)),
  };
}

export function emojiSvg(name: string): string {
  const icons: Record<string, { body: string } | undefined> = emojiSet.icons;
  const icon = icons[name];
  if (!icon) throw new Error(`@iconify-json/fluent-emoji-flat has no icon named "${name}".`);
  return svgDocument(EMOJI_BOX, icon.body);
}

function faces(kinds: readonly Kind[], toSvg: (art: string) => string): Face[] {
  return kinds.map(([art, en, simplified, traditional]) => ({
    svg: toSvg(art),
    names: { en, "zh-Hans": simplified, "zh-Hant": traditional },
  }));
}

function svgDocument(viewBox: string, body: string): string {
  const size = `width="${NOMINAL_SIZE}" height="${NOMINAL_SIZE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${size}>${body}</svg>`;
}
