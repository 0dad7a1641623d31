// One size for all the words of a board, at which Latin letters and Chinese characters look equally high.
import { isWide, SMALLEST_TEXT, widthOf } from "./fit.ts";

/** A Chinese character fills its line, and a Latin letter three quarters of it. */
const WIDE_SCALE = 0.86;
/** Pixels. Below this a character's strokes run together, so it is not made smaller to match the letters. */
const SMALLEST_WIDE_TEXT = 20;
/** A text that is wider than so many times its size is a phrase, or a very long word. */
const LONG = 8;
/** At most this share of a board's texts, or one card's two, may be smaller than the rest. */
const MOST_SMALLER = 1 / 6;
/** The rest give up no more than this share of their size to be even with those. */
const MOST_GIVEN_UP = 0.1;

/** A text, and the largest size at which it fits its tile. */
export type Fitted = { text: string; size: number };

/** The board's size, as that of its Latin letters. It is Infinity for a board without words. */
export function evenSize(texts: Fitted[]): number {
  const sorted = texts.map(({ text, size }) => ({ text, size: size / scaleOf(text) }))
    .sort((a, b) => a.size - b.size);
  const most = Math.min(sorted.length - 1, Math.max(2, Math.floor(sorted.length * MOST_SMALLER)));
  const usual = sorted.find(({ text }, index) => index >= most || widthOf(text) <= LONG * SMALLEST_TEXT);
  return usual ? sorted.find(({ size }) => size >= usual.size * (1 - MOST_GIVEN_UP))!.size : Infinity;
}

/** The size for one text on a board of this even size, where its tile has room. `ratio` is pixels to one of the page's. */
export function sizeFor(text: string, even: number, ratio: number): number {
  return Math.max(even * scaleOf(text), (isWide(text) ? SMALLEST_WIDE_TEXT : SMALLEST_TEXT) * ratio);
}

function scaleOf(text: string): number {
  return isWide(text) ? WIDE_SCALE : 1;
}
