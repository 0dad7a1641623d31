// Sets a card's text as large as its tile allows, breaking lines only between words.
import { isWide, LINE_HEIGHT, type Size, wordsOf, wrap } from "../../../../game/decks/fit.ts";
import { directionOf } from "../../../core/direction.ts";
import { type Context, palette } from "../../../ui/canvas/paint.ts";

/** A line that is wider than `width` is narrowed to it. */
export type Lettering = { lines: string[]; size: number; width: number };

/** Text is measured once, at this size, and scaled. */
const MEASURED_AT = 100;
const STEP = 0.96;
/** A further line must make the text this much larger to be worth it. */
const LINE_COST = 1.15;
/** A lone line of letters may be narrowed to this share of its width, so that it stands higher. */
const NARROWEST = 0.86;

function fontOf(size: number): string {
  return `500 ${size}px ${palette().font}`;
}

/** A word is broken only if it is wider than the box at the `least` size, where that is a whole phone's width. */
export function letter(context: Context, text: string, box: Size, most: number, least: number): Lettering {
  context.font = fontOf(MEASURED_AT);
  const known = new Map<string, number>();
  const emsOf = (piece: string): number => {
    if (!known.has(piece)) known.set(piece, context.measureText(piece).width / MEASURED_AT);
    return known.get(piece)!;
  };
  const mayBreak = box.width > least * 20;
  const words = wordsOf(text).flatMap((word) =>
    mayBreak && emsOf(word.trimEnd()) * least > box.width ? word.match(/\P{M}\p{M}*/gu) ?? [word] : [word]
  );

  const merit = ({ lines, size }: Lettering): number =>
    size / LINE_COST ** lines.length - (size < least ? most : 0);
  let best: Lettering | null = null;
  for (let wanted = most; wanted > 1 || !best; wanted *= STEP) {
    const lines = wrap(words, box.width / wanted, emsOf);
    const widest = Math.max(...lines.map(emsOf));
    const room = lines.length === 1 && !isWide(text) ? box.width / NARROWEST : box.width;
    const size = Math.min(most, room / widest, box.height / (lines.length * LINE_HEIGHT));
    const lettering = { lines, size, width: box.width };
    if (!best || merit(lettering) > merit(best)) best = lettering;
    if (lines.length <= 1) break;
  }
  return best;
}

/** Centred on a point. */
export function write(context: Context, { lines, size, width }: Lettering, x: number, y: number): void {
  context.font = fontOf(size);
  // Every line runs the way that the whole text does, whatever it begins with.
  context.direction = directionOf(lines.join(" "));
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  // Fonts disagree about where "middle" is, but not about the baseline.
  const first = y - (lines.length - 1) / 2 * size * LINE_HEIGHT + size * 0.35;
  lines.forEach((line, i) => context.fillText(line, x, first + i * size * LINE_HEIGHT, width));
  context.direction = "inherit";
}
