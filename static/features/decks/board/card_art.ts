// Paints one side of a card as a tile. A front is light with round corners, and a back is dark with cut ones.
import type { Side } from "../../../../game/decks/deck.ts";
import { PADDING, SMALLEST_TEXT } from "../../../../game/decks/fit.ts";
import { type Context, palette, roundedBox } from "../../../ui/canvas/paint.ts";
import { ICON_PATHS } from "../../../ui/icon.tsx";
import { ivory, paintBody, type TileSize } from "../../../puzzles/link/tile_art.ts";
import { letter, type Lettering, write } from "./lettering.ts";

/** A photo fills its tile, where a drawing has room round it. */
export type Picture = { image: HTMLImageElement; isPhoto: boolean };

/** A tile that is sound only shows a speaker and this number. */
export type Speaker = { number: number };

const BACK = { face: "#2f3d8f", shade: "#252f73", side: "#8f9be0", base: "#171d4a", ink: "#ffffff" };
/** Pixels on a tile of 64. They grow more slowly than the tile, which leaves a large one its room for words. */
const GAP = 1.5;
const THICKNESS = 4;
const CORNER = 9;
const FRAME = 1.5;
/** The share of a tile's height that one line may take. */
const TALLEST_TEXT = 0.62;
/** Text keeps this many times the least margin. */
const MARGIN = 1.15;
/** Below this many pixels, text takes the room that would otherwise be its margin. */
const COMFORTABLE_TEXT = 20;

/** Icons are drawn on a square of this many units. */
const ICON_SIZE = 24;

function unitOf({ width, height, ratio }: TileSize): number {
  const side = Math.min(width, height) / ratio / 64;
  return ratio * Math.min(side, Math.sqrt(side));
}

/** As large as the tile allows, up to `most`. */
export function letterTile(context: Context, size: TileSize, text: string, most = Infinity): Lettering {
  const { width, height, ratio } = size;
  const within = (padding: number): Lettering => {
    const box = { width: width - PADDING.width * padding, height: height - PADDING.height * padding };
    return letter(context, text, box, Math.min(most, height * TALLEST_TEXT), SMALLEST_TEXT * ratio);
  };
  const unit = unitOf(size);
  const roomy = within(unit * MARGIN);
  return roomy.size >= COMFORTABLE_TEXT * ratio ? roomy : within(Math.min(unit, ratio));
}

/** Fills a cell at the origin. */
export function paintCard(
  context: Context,
  size: TileSize,
  side: Side,
  content: Lettering | Picture | Speaker,
): void {
  const { width, height } = size;
  const colours = side === "back" ? BACK : { ...ivory(), ink: palette()["tile-ink"] };
  const outline = side === "back" ? cutBox : roundedBox;
  const unit = unitOf(size);
  const gap = GAP * unit;
  const shape = { gap, thickness: THICKNESS * unit, corner: CORNER * unit, outline };
  const top = paintBody(context, width, height, shape, colours);
  if (side === "back") {
    context.strokeStyle = colours.side;
    context.lineWidth = unit;
    context.stroke();
  }

  const [x, y] = [width / 2, gap + top / 2];
  context.fillStyle = colours.ink;
  if ("lines" in content) return write(context, content, x, y);
  if ("number" in content) return paintSpeaker(context, content, x, y, Math.min(width * 0.4, top * 0.62));
  const length = Math.min(width - 2 * gap, top) - 2 * FRAME * unit;
  context.save();
  outline(context, x - length / 2, y - length / 2, length, length, (CORNER - FRAME) * unit);
  // A dark drawing would be lost on a back.
  context.fillStyle = palette().ivory;
  if (side === "back") context.fill();
  context.clip();
  const drawn = content.isPhoto ? length : length * 0.9;
  context.imageSmoothingQuality = "high";
  context.drawImage(content.image, x - drawn / 2, y - drawn / 2, drawn, drawn);
  context.restore();
}

/** The speaker is `length` wide, and the number stands beside it. */
function paintSpeaker(context: Context, { number }: Speaker, x: number, y: number, length: number): void {
  context.save();
  context.translate(x, y);
  context.scale(length / ICON_SIZE, length / ICON_SIZE);
  context.translate(-ICON_SIZE - (number > 9 ? 2 : -2), -ICON_SIZE / 2);
  Object.assign(context, {
    strokeStyle: context.fillStyle,
    lineWidth: 2,
    lineCap: "round",
    lineJoin: "round",
  });
  context.stroke(new Path2D(ICON_PATHS.speaker));
  Object.assign(context, {
    font: `700 18px ${palette().font}`,
    textAlign: "left",
    textBaseline: "middle",
    direction: "ltr",
  });
  context.fillText(String(number), ICON_SIZE + 3, ICON_SIZE / 2 + 1);
  context.restore();
}

function cutBox(context: Context, x: number, y: number, width: number, height: number, cut: number): void {
  const [right, bottom] = [x + width, y + height];
  context.beginPath();
  context.moveTo(x + cut, y);
  context.lineTo(right - cut, y);
  context.lineTo(right, y + cut);
  context.lineTo(right, bottom - cut);
  context.lineTo(right - cut, bottom);
  context.lineTo(x + cut, bottom);
  context.lineTo(x, bottom - cut);
  context.lineTo(x, y + cut);
  context.closePath();
}
