// Turns a table's rows into cards, and gives each row that makes none its reason.
import { checkFace } from "../check.ts";
import { type Card, type Face, faceKey } from "../deck.ts";
import { guessLayout, type Layout } from "./layout.ts";
import { readTable, type Table } from "./table.ts";
import { findHeadings, findUnits } from "./units.ts";

/** Why a row makes no card. */
export type Skip = "title" | "header" | "empty" | "no-front" | "no-back" | "too-long" | "repeated";

/** A row that may become a card. `pairs` says that it needs no back. */
export type Row = {
  front: Face | null;
  back: Face | null;
  pairs: boolean;
  skip?: Skip;
  /** The row's text that is on neither face. */
  leftOut?: string[];
  /** What the headings above it and its unit columns say. */
  unit?: string;
};

/** One row for each of the table's, in order. */
export function listRows({ rows }: Table, layout: Layout, firstMeaningOnly = false): Row[] {
  const titles = layout.header ? rows[layout.start]?.join("\t") : null;
  const textFace = (text: string | undefined): Face | null => text ? { text } : null;
  const headings = findHeadings(rows, layout);
  const units = findUnits(rows, layout, headings);
  return rows.map((cells, index) => {
    const meaning = layout.back === null ? "" : cells[layout.back] ?? "";
    const back = firstMeaningOnly ? firstMeaning(meaning) : meaning;
    const others = cells.filter((_, column) =>
      ![layout.front, layout.back, ...layout.units].includes(column)
    );
    const lone = others.concat(cells[layout.front], meaning).filter(Boolean);
    const row: Row = {
      front: textFace(cells[layout.front]),
      back: textFace(back),
      pairs: layout.back === null,
      leftOut: [meaning.slice(back.length).replace(/^[\s,;，；、/]+/, ""), ...others].filter(Boolean),
      unit: units[index],
    };
    if (cells.length === 0) return row;
    // A dictionary's list has each letter of the alphabet above its words.
    const isTitle = headings[index] || lone.length === 1 && !row.pairs && /^[A-Z]$/.test(lone[0]);
    if (index < layout.start || isTitle) {
      const front = cells[layout.front] || cells.find(Boolean);
      return {
        ...row,
        front: textFace(front),
        leftOut: row.leftOut!.filter((text) => text !== front),
        skip: "title",
      };
    }
    return cells.join("\t") === titles ? { ...row, skip: "header" } : row;
  });
}

/** The card of each row, or why it has none. Only a row that repeats both faces of an earlier one in its unit is a repeat. */
export function judgeRows(rows: Row[]): (Card | Skip)[] {
  const seen = new Set<string>();
  return rows.map((row) => {
    if (row.skip) return row.skip;
    const [front, back] = [row.front, row.back].map((face) => face && judgeFace(face));
    if (front === "too-long" || back === "too-long") return "too-long";
    if (!front) return back ? "no-front" : "empty";
    if (!back && !row.pairs) return "no-back";
    const key = `${front.key}\n${back?.key}\n${row.unit}`;
    if (seen.has(key)) return "repeated";
    seen.add(key);
    return { front: front.face, ...back && { back: back.face }, ...row.unit && { unit: row.unit } };
  });
}

/** The editor judges all rows at each key press, and all faces but one are then the same objects as before. */
const judged = new WeakMap<Face, { face: Face; key: string } | "too-long" | null>();

function judgeFace(given: Face): { face: Face; key: string } | "too-long" | null {
  if (!judged.has(given)) {
    const face = checkFace(given);
    if ("refused" in face) judged.set(given, face.refused === "face-too-long" ? "too-long" : null);
    else judged.set(given, { face, key: faceKey(face) });
  }
  return judged.get(given)!;
}

/** Up to the first semicolon or comma that is outside brackets and not inside a number. */
export function firstMeaning(text: string): string {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[([（【]|[)\]）】]|[;；，、]|,(?!\d)| \/ /g)) {
    if (/[([（【]/.test(mark)) depth++;
    else if (/[)\]）】]/.test(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && index > 0) return text.slice(0, index).trim();
  }
  return text;
}

/**
 * The importer's first guess at a list's cards. Rows that the editor would flag as repeated or too long are
 * returned whole, since the caller couldn't tell why they were missing.
 */
export function parseCards(text: string): [front: string, back: string][] {
  const table = readTable(text);
  if ("refused" in table) throw new RangeError("The list is too long: split it into several");
  if (table.rows.every((row) => row.length === 0)) throw new Error("The list is empty");
  const layout = guessLayout(table);
  const cards = listRows(table, layout).flatMap(({ front, back, skip }): [string, string][] =>
    !skip && front && "text" in front && back && "text" in back ? [[front.text, back.text]] : []
  );
  if (cards.length > 0) return cards;
  if (layout.header && layout.start === table.rows.length - 1) {
    throw new Error("The list is empty under its header");
  }
  throw new Error("The cards have no backs: put a tab, comma or dash between each word and its meaning");
}
