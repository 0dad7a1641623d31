// A layout: a board drawn in characters, with its special tiles but without faces.
import { LIMITS } from "../../core/limits.ts";
import { type Board, countTiles, CRATE, EMPTY, STONE } from "../board.ts";
import { type MarkedField, marksBy } from "./rules.ts";

export const LAYOUT_CHARACTERS = {
  tile: "#",
  empty: ".",
  stones: "X",
  crates: "=",
  ice: "*",
  faceDown: "?",
  clocks: "C",
  fuses: "F",
  keys: "K",
  locks: "L",
} as const;

/** Why a layout can't be dealt. */
export type Cause =
  | "character"
  | "ragged"
  | "too-large"
  | "no-tiles"
  | "odd"
  | "key-count"
  | "walled-in"
  | "ice"
  | "keys"
  | "no-partner";

/**
 * `cells` are those to blame, by their index in reading order. A fault in the text has a `row`, from 1, instead.
 * `explainLayout` adds `gaveUp` where the cause is only a guess.
 */
export type LayoutFault = { cause: Cause; cells: number[]; row?: number; character?: string; gaveUp?: true };

const KNOWN: string[] = Object.values(LAYOUT_CHARACTERS);
const FIXED: Record<string, number> = {
  [LAYOUT_CHARACTERS.empty]: EMPTY,
  [LAYOUT_CHARACTERS.stones]: STONE,
  [LAYOUT_CHARACTERS.crates]: CRATE,
};

/** Rows end at a slash or a line's end. Small letters and the full-width characters of a Chinese keyboard will do. */
export function rowsOf(layout: string): string[] {
  return layout.normalize("NFKC").replace(/[a-z]/g, (letter) => letter.toUpperCase()).replace(/。/g, ".")
    .split(/[\r\n/]/).map((row) => row.trim()).filter(Boolean);
}

/** The layout's blanks: each tile is the index of its cell plus one, and has no kind yet. */
export function readLayout(layout: string): MarkedField | LayoutFault {
  const lines = rowsOf(layout);
  const [rows, cols] = [lines.length, lines[0]?.length ?? 0];
  for (const [index, line] of lines.entries()) {
    const character = [...line].find((each) => !KNOWN.includes(each));
    if (character) return { cause: "character", cells: [], row: index + 1, character };
    if (line.length !== cols) return { cause: "ragged", cells: [], row: index + 1 };
  }
  if (Math.max(rows, cols) > LIMITS.boardLongSide || Math.min(rows, cols) > LIMITS.boardShortSide) {
    return { cause: "too-large", cells: [] };
  }
  const characters = [...lines.join("")];
  const board: Board = { rows, cols, cells: characters.map((each, index) => FIXED[each] ?? index + 1) };
  const marks = marksBy((mark) => board.cells.filter((_, i) => characters[i] === LAYOUT_CHARACTERS[mark]));
  return { board, marks };
}

/**
 * Gives back the dots that a chat program has cut off the end of a layout's link. One cell is missing for sure if the
 * tiles then pair up. Several are if other rows agree on the width, and they can't as well have been ice.
 */
export function withLostDots(layout: string): string {
  const { empty, ice } = LAYOUT_CHARACTERS;
  const rows = rowsOf(layout);
  const last = rows[rows.length - 1] ?? "";
  const lost = empty.repeat(Math.max(0, (rows[0]?.length ?? 0) - last.length));
  const field = readLayout(layout + lost);
  if ("cause" in field || countTiles(field.board) % 2 === 1) return layout;
  const isSure = lost.length === 1 || (rows.length > 2 && (!layout.includes(ice) || last.startsWith(lost)));
  return isSure ? layout + lost : layout;
}
