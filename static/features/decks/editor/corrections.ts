// Keeps the changes made in the table with their rows while the list's text is edited.
import { type Side, SIDES } from "../../../../game/decks/deck.ts";
import type { Row } from "../../../../game/decks/list/rows.ts";
import type { Draft } from "./draft.ts";
import { type List, readList } from "./reading.ts";

type Edit = Draft["edits"][string];

/** Adds the corrections to the changes that typing makes. Those of a row that is gone wait, since it may be pasted back. */
export function keepingCorrections(draft: Draft, changes: Partial<Draft>): Partial<Draft> {
  if (Object.keys(draft.edits).length === 0) return changes;
  const [before, after] = [readList(draft), readList({ ...draft, ...changes })];
  if (!before || !after) return { ...changes, edits: draft.edits };
  const edits = { ...draft.edits };
  const moves = pairRows(before, after, (index) => before.keys[index] in edits)
    .map(([from, to]) => ({ from, to, edit: carry(draft.edits[before.keys[from]], before, from, after, to) }))
    .filter(({ to, edit }) => edit || !isInPieces(after.rows[to]));
  for (const { from } of moves) delete edits[before.keys[from]];
  for (const { to, edit } of moves) if (edit) edits[after.keys[to]] = edit;
  return { ...changes, edits };
}

function textOf(row: Row, side: Side): string {
  const face = row[side];
  return face && "text" in face ? face.text : "";
}

/** While a word or a separator is typed anew, the other word is read as another side, or as part of one. */
function isInPieces({ front, back }: Row): boolean {
  return !front || !back;
}

function wholeOf(row: Row): string {
  return (textOf(row, "front") + textOf(row, "back")).replace(/\s/g, "");
}

/** Where each wanted row now is: in its place, or among the changed rows by its content, by a side, or by its turn. */
function pairRows(before: List, after: List, isWanted: (index: number) => boolean): [number, number][] {
  const [old, now] = [before, after].map(({ rows }) => rows.map(wholeOf));
  const shorter = Math.min(old.length, now.length);
  const grown = now.length - old.length;
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  const found = new Map<number, number>();
  const free = new Set([...now.keys()].slice(head, now.length - tail));
  const wanted = [...old.keys()].filter(isWanted);
  for (const from of wanted) {
    if (from < head || from >= old.length - tail) found.set(from, from < head ? from : from + grown);
  }
  const known = new Set(old);
  const sharesSide = (from: number, to: number): boolean =>
    SIDES.some((side) => {
      const text = textOf(before.rows[from], side);
      return text !== "" && text === textOf(after.rows[to], side);
    });
  const likenesses = [
    (from: number, to: number) => old[from] === now[to],
    (from: number, to: number) => !known.has(now[to]) && sharesSide(from, to),
    (from: number, to: number) => !known.has(now[to]) && grown === 0 && from === to,
  ];
  for (const isLike of likenesses) {
    for (const from of wanted.filter((from) => !found.has(from))) {
      const to = [...free].find((to) => isLike(from, to));
      if (to !== undefined && free.delete(to)) found.set(from, to);
    }
  }
  return [...found];
}

/** A correction gives way only to typing in the very side that it corrected. */
function carry(edit: Edit, before: List, from: number, after: List, to: number): Edit | undefined {
  const [old, now] = [before.rows[from], after.rows[to]];
  const holds = (row: Row, text: string): boolean =>
    text !== "" && wholeOf(row).includes(text.replace(/\s/g, ""));
  const isUntouched = (side: Side): boolean =>
    textOf(old, side) === textOf(now, side) ||
    (isInPieces(now) && holds(now, textOf(old, side))) || (isInPieces(old) && holds(old, textOf(now, side)));
  const isSameRow = SIDES.some((side) => old[side] && isUntouched(side));
  if (edit === "removed" || Object.keys(edit).length === 0) return isSameRow ? edit : undefined;
  const kept = Object.entries(edit).flatMap(([column, face]) => {
    const side = SIDES.find((side) => `${before.columns[side]}` === column);
    if (!side) return isSameRow ? [[column, face]] : [];
    return isUntouched(side) && (old[side] || isSameRow) ? [[`${after.columns[side]}`, face]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
