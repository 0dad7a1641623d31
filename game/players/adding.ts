// What becomes of the copy that a tapped device sends of a value. It may add to what the host has, and no more.
import { formatValue, parseValue } from "../core/browser_value.ts";
import { VALUES } from "../value_list.ts";
import { isSameJson, type ListedValue, type PlayerValue } from "./value.ts";

type Text = { name: string; text: string };

/** The merge of every copy of one value, each read as far as it can be. */
export function mergeCopies<T>({ name, schema, empty, merge }: PlayerValue<T>, copies: Text[]): T {
  const values = copies.filter((copy) => copy.name === name)
    .flatMap(({ text }) => parseValue(schema, empty, text) ?? []).map(({ value }) => value);
  return values.length > 0 ? values.reduce((merged, value) => merge(merged, value)) : empty;
}

/**
 * The text to store, and the copies that it takes the place of. One that can't be read whole stays, for a device to
 * mend. Null if the value isn't listed, a newer version wrote it, or its rule has no room.
 */
export function addCopy<Kept extends Text>(
  sent: Text,
  copies: Kept[],
  now: number,
): { text: string; covered: Kept[] } | null {
  const value: ListedValue<unknown> | undefined = VALUES.find(({ name }) => name === sent.name);
  const read = value && parseValue(value.schema, value.empty, sent.text);
  if (!value || !read) return null;
  const kept = mergeCopies(value, copies);
  const judging = { now, keptOf: <T>(other: PlayerValue<T>) => mergeCopies(other, copies) };
  const added = value.add ? value.add(kept, read.value, judging) : value.merge(kept, read.value);
  if (added === null) return null;
  const covered = copies.filter(({ name, text }) =>
    name === sent.name && parseValue(value.schema, value.empty, text)?.isWhole
  );
  if (read.isWhole && isSameJson(added, read.value)) return { text: sent.text, covered };
  return {
    text: covered.length === 1 && isSameJson(added, kept) ? covered[0].text : formatValue(added),
    covered,
  };
}

/** Whether merging `sent` into `kept` would change nothing. False if the host can't tell. */
export function isWithin(sent: Text, kept: Text): boolean {
  const value = VALUES.find(({ name }) => name === sent.name);
  if (!value) return false;
  const [part, whole] = [sent, kept].map(({ text }) => parseValue(value.schema, value.empty, text));
  return Boolean(
    part?.isWhole && whole?.isWhole && isSameJson(value.merge(whole.value, part.value), whole.value),
  );
}

/** In the order of the list, which each `add` may count on. */
export function inListOrder<T extends { name: string }>(all: T[]): T[] {
  const placeOf = ({ name }: T): number => VALUES.findIndex((value) => value.name === name);
  return [...all].sort((a, b) => placeOf(a) - placeOf(b));
}
