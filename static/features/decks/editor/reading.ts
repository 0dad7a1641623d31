// Works out a draft's table and cards, and turns a change in the table back into a change of the draft.
import type { Card, Face, Side } from "../../../../game/decks/deck.ts";
import { guessLayout, type Layout } from "../../../../game/decks/list/layout.ts";
import { judgeRows, listRows, type Row, type Skip } from "../../../../game/decks/list/rows.ts";
import { readTable, type Table } from "../../../../game/decks/list/table.ts";
import type { Draft } from "./draft.ts";

/** The list as it is read, before any change in the table. `keys` name its rows for `Draft.edits`. */
export type List = {
  table: Table;
  layout: Layout;
  /** The column that each side comes from, after any swap. */
  columns: Record<Side, number | null>;
  /** The list has other columns, and none of them is to be the back, so its cards are equal pairs. */
  pairs: boolean;
  /** One heading stands above all its cards. */
  hasLoneTitle: boolean;
  rows: Row[];
  keys: string[];
};

/** A row of the editor's table. `source` is its key in the list, or its place among the draft's own cards. */
export type Entry = Row & { number: number; source: string | number; verdict: Card | Skip };
export type Reading = { entries: Entry[]; cards: Card[]; outOfRange: number };

/** Null if the list is longer than the limits allow. */
export function readList({ text, choices }: Pick<Draft, "text" | "choices">): List | null {
  const table = readTable(text, choices.separator, choices.unfold);
  if ("refused" in table) return null;
  if (table.rows.every((row) => row.length === 0)) table.rows = [];
  const guess = guessLayout(table, choices.header);
  const { front = guess.front, back = guess.back } = choices;
  const layout = {
    ...guess,
    front,
    back,
    units: guess.units.filter((unit) => unit !== front && unit !== back),
  };
  const rows = listRows(table, layout, choices.firstMeaning);
  const units = new Set(rows.filter(({ front, skip }) => front && !skip).map(({ unit }) => unit));
  const swapped = choices.swapped && back !== null;
  const seen = new Map<string, number>();
  return {
    table,
    layout,
    columns: swapped ? { front: back, back: front } : { front, back },
    pairs: back === null &&
      (choices.back === null || table.rows.some((row) => row.filter(Boolean).length > 2)),
    hasLoneTitle: layout.units.length === 0 && units.size === 1,
    rows: rows
      .map((row) => swapped && row.skip !== "title" ? { ...row, front: row.back, back: row.front } : row),
    keys: table.rows.map((cells) => {
      const content = cells.join("\t");
      seen.set(content, (seen.get(content) ?? 0) + 1);
      return `${seen.get(content)}\t${content}`;
    }),
  };
}

export function readDraft({ cards, choices, edits, pairs, renamed }: Draft, list: List | null): Reading {
  const names = new Map(renamed);
  // A list's only heading is its title, unless the list adds to a deck that has units.
  const isTitled = list?.hasLoneTitle && !cards.some(({ unit }) => unit);
  const { from = 1, to = Infinity } = choices;
  const isPair = (front: Face | null): boolean => pairs || front !== null && !("text" in front);
  const rows: Omit<Entry, "verdict">[] = [];
  let outOfRange = 0;
  list?.rows.forEach((row, index) => {
    const [number, source] = [index + 1, list.keys[index]];
    const edit = edits[source];
    if (number < from || number > to) return void outOfRange++;
    if (edit === "removed") return;
    const [front, back] = (["front", "back"] as const).map((side) => {
      const edited = edit?.[`${list.columns[side]}`];
      return edited === undefined ? row[side] : edited;
    });
    rows.push({
      front,
      back,
      pairs: list.pairs || isPair(front),
      skip: edit ? undefined : row.skip,
      leftOut: row.leftOut,
      unit: edit?.unit !== undefined
        ? textOf(edit.unit)
        : isTitled
        ? undefined
        : names.get(row.unit!) ?? row.unit,
      number,
      source,
    });
  });
  const listed = list?.rows.length ?? 0;
  const own = cards.map((card, source) => ({
    ...card,
    pairs: isPair(card.front),
    number: listed + source + 1,
    source,
  }));
  const all = [...rows, ...own];
  const verdicts = judgeRows(all);
  return {
    entries: all.map((row, index) => ({ ...row, verdict: verdicts[index] })),
    cards: verdicts.filter((verdict) => typeof verdict !== "string"),
    outOfRange,
  };
}

export function textOf(face: Face | null | undefined): string | undefined {
  return face && "text" in face ? face.text : undefined;
}

/** With no faces given, this only makes a card of a row that was taken for a title or a header. */
export function changeEntry(
  draft: Draft,
  list: List | null,
  { source }: Entry,
  faces: Partial<Record<Side, Face | null>>,
): Partial<Draft> {
  if (typeof source === "number") {
    return { cards: draft.cards.map((card, index) => index === source ? { ...card, ...faces } : card) };
  }
  const before = draft.edits[source];
  const byColumn = Object.entries(faces).map(([side, face]) => [list?.columns[side as Side], face]);
  const edit = { ...before === "removed" ? {} : before, ...Object.fromEntries(byColumn) };
  return { edits: { ...draft.edits, [source]: edit } };
}

export function removeEntry({ cards, edits }: Draft, { source }: Entry): Partial<Draft> {
  return typeof source === "number"
    ? { cards: cards.filter((_, index) => index !== source) }
    : { edits: { ...edits, [source]: "removed" } };
}
