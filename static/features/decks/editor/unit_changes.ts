// The changes of a draft that move a card to another unit, or rename a unit.
import { unitKey } from "../../../../game/decks/units.ts";
import type { Draft } from "./draft.ts";
import { type Entry, type List, textOf } from "./reading.ts";

export function moveEntry({ cards, edits }: Draft, { source }: Entry, unit?: string): Partial<Draft> {
  if (typeof source === "number") {
    return { cards: cards.map((card, index) => index === source ? { ...card, unit } : card) };
  }
  const before = edits[source];
  const edit = { ...before === "removed" ? {} : before, unit: unit ? { text: unit } : null };
  return { edits: { ...edits, [source]: edit } };
}

/** Rows that are typed under its heading later get the new name too. Another unit's name joins the two. */
export function renameUnit(draft: Draft, list: List | null, from: string, to: string): Partial<Draft> {
  const isIt = (name?: string): boolean => name !== undefined && unitKey(name) === unitKey(from);
  const names = new Map(draft.renamed);
  for (const listed of new Set(list?.rows.map(({ unit }) => unit))) {
    if (listed && isIt(names.get(listed) ?? listed)) names.set(listed, to);
  }
  const edits = Object.entries(draft.edits).map(([key, edit]) =>
    [key, edit !== "removed" && isIt(textOf(edit.unit)) ? { ...edit, unit: { text: to } } : edit] as const
  );
  return {
    renamed: [...names],
    edits: Object.fromEntries(edits),
    cards: draft.cards.map((card) => isIt(card.unit) ? { ...card, unit: to } : card),
  };
}
