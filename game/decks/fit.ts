// Fits a board to its cards' faces. Everyone in a room has the same board, so it must suit a small phone. The rules
// can't measure a font, so they assume letters as wide as those of the broadest common one.
import { type Card, type Face, facesOf } from "./deck.ts";

/** Pixels. What a 360×640 phone leaves for the tiles in a match, under its browser's own bars. */
const PHONE = { width: 340, height: 400 };
export const SMALLEST_TEXT = 14;
export const SMALLEST_PICTURE = 56;
export const LINE_HEIGHT = 1.2;
/** What a tile's gaps, edges and thickness take from its cell. */
export const PADDING = { width: 14, height: 16 };
const PICTURE_CELL = { width: SMALLEST_PICTURE + 6, height: SMALLEST_PICTURE + 10 };
/** Room for a finger. */
const SMALLEST_CELL = 48;
const MOST_ACROSS = 5;

const WIDE = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef\u{1f000}-\u{3ffff}]/u;
/** Up to this many Chinese characters are taken for one word or idiom. */
const LONGEST_WIDE_WORD = 5;
/** A short text without letters, such as a sum, is read as a whole. */
const SUM = /^\P{L}{1,15}$/u;
const OPENING = /[（「『《“‘(\[]$/;
const CLOSING = /^[，。、；：？！）」』》”’…,.;:?!)\]]/;

export type Size = { width: number; height: number };

/** Whether it has Chinese characters, or others that are as large. */
export function isWide(text: string): boolean {
  return WIDE.test(text);
}

/** The pieces of a text that stay on one line. Each keeps the space that follows it. */
export function wordsOf(text: string): string[] {
  if (SUM.test(text)) return [text];
  const phrases = text.match(/[^ ，；、／/]*[ ，；、／/]*/g)!.filter(Boolean);
  return phrases.flatMap((phrase) => {
    const characters = [...phrase];
    if (characters.filter((each) => WIDE.test(each)).length <= LONGEST_WIDE_WORD) return [phrase];
    const pieces = [characters[0]];
    characters.slice(1).forEach((each, before) => {
      const mayBreak = (WIDE.test(each) || WIDE.test(characters[before])) && each !== " " &&
        !CLOSING.test(each) && !OPENING.test(characters[before]) && characters[before] !== "\u200d";
      if (mayBreak) pieces.push(each);
      else pieces[pieces.length - 1] += each;
    });
    return pieces;
  });
}

/** Fills each line in turn. A word wider than `width` gets a line to itself, which is then too wide. */
export function wrap(words: string[], width: number, measure: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]}${word}`;
    if (lines.length > 0 && measure(longer.trimEnd()) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** Pixels at the smallest size. */
export function widthOf(text: string): number {
  let ems = 0;
  for (const each of text.normalize("NFD")) {
    if (/[\u0300-\u036f]/.test(each)) continue;
    else if (/[ ijlI.,:;'’!|]/.test(each)) ems += 0.34;
    else if (/[frt()/-]/.test(each)) ems += 0.42;
    else if (/[a-ln-vx-z\d]/.test(each)) ems += 0.64;
    else if (/[A-LN-VX-Z]/.test(each)) ems += 0.78;
    else ems += WIDE.test(each) ? 1.1 : 1;
  }
  return ems * SMALLEST_TEXT;
}

/** The smallest cell for a face, on a board with so many cells across the phone. */
function cellFor(face: Face, across: number): Size {
  if (!("text" in face)) return PICTURE_CELL;
  const room = PHONE.width / across - PADDING.width;
  const widths = wrap(wordsOf(face.text), room, widthOf).map(widthOf);
  // A word wider than the whole phone has to be broken after all.
  const isBroken = across === 1;
  const lines = widths.reduce((sum, width) => sum + (isBroken ? Math.ceil(width / room) : 1), 0);
  return {
    width: Math.max(SMALLEST_CELL, Math.min(Math.max(...widths), isBroken ? room : Infinity) + PADDING.width),
    height: Math.max(SMALLEST_CELL, lines * SMALLEST_TEXT * LINE_HEIGHT + PADDING.height),
  };
}

/** The smallest cell that holds every face of some cards, for 1, 2, 3… cells across. */
export type Cells = Size[];

export function cellsFor(cards: Card[], others: Cells = []): Cells {
  return Array.from({ length: MOST_ACROSS }, (_, i) => {
    const held = [...cards.flatMap(facesOf).map((face) => cellFor(face, i + 1)), ...others.slice(i, i + 1)];
    const most = (side: keyof Size): number => Math.max(...held.map((cell) => cell[side]));
    return { width: most("width"), height: most("height") };
  });
}

/** The grid that shows so many pairs largest, and whether that is large enough. A phone shows it turned. */
export function gridFor(cells: Cells, pairs: number): { rows: number; cols: number; fits: boolean } {
  const grids = cells.map(({ width, height }, i) => {
    const [rows, cols] = [i + 1, Math.ceil(2 * pairs / (i + 1))];
    const scale = Math.min(PHONE.width / rows / width, PHONE.height / cols / height);
    const fits = scale >= 1 - 1e-9;
    const filled = 2 * pairs / (rows * cols);
    return { rows, cols, fits, merit: Number(fits) + scale * filled ** 2 };
  });
  const { rows, cols, fits } =
    grids.filter(({ rows, cols }) => rows <= cols).sort((a, b) => b.merit - a.merit)[0];
  return { rows, cols, fits };
}
