// What becomes of the copy that a tapped device sends of a value. It may add to what the host has, and no more.
import { formatValue, parseValue } from "../core/browser_value.ts";
import { LIMITS } from "../core/limits.ts";
import { VALUES } from "../value_list.ts";
import { isSameJson, type ListedValue, type PlayerValue } from "./value.ts";

type Text = { name: string; text: string };

type Reading<T> = ReturnType<typeof parseValue<T>>;

/** What has been worked out from a copy lasts as long as the copy does, so a sync pays only for what it brings. */
const readings = new WeakMap<Text, Reading<unknown>>();
/** Under the last of the copies that were merged. */
const merges = new WeakMap<Text, { copies: Text[]; merged: unknown }>();
/** The length of a merge's text. */
const lengths = new WeakMap<object, number>();

function readCopy<T>({ schema, empty }: PlayerValue<T>, copy: Text): Reading<T> {
  if (!readings.has(copy)) readings.set(copy, parseValue(schema, empty, copy.text));
  return readings.get(copy) as Reading<T>;
}

/** The merge of every copy of one value, each read as far as it can be. */
export function mergeCopies<T>(value: PlayerValue<T>, all: Text[]): T {
  const copies = all.filter(({ name }) => name === value.name);
  const last = copies[copies.length - 1];
  const known = merges.get(last);
  if (known?.copies.length === copies.length && known.copies.every((copy, index) => copy === copies[index])) {
    return known.merged as T;
  }
  const values = copies.flatMap((copy) => readCopy(value, copy) ?? []).map((read) => read.value);
  if (values.length === 0) return value.empty;
  const merged = values.reduce((sum, next) => value.merge(sum, next));
  merges.set(last, { copies, merged });
  return merged;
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
  const read = value && readCopy(value, sent);
  if (!value || !read) return null;
  const kept = mergeCopies(value, copies);
  // No one copy could hold this, even after a finished game had left it. It waits for a proved device.
  if (lengthOf(kept) > 2 * LIMITS.playerValue) return null;
  const judging = { now, keptOf: <T>(other: PlayerValue<T>) => mergeCopies(other, copies) };
  const added = value.add ? value.add(kept, read.value, judging) : value.merge(kept, read.value);
  if (added === null) return null;
  const covered = copies.filter((copy) => copy.name === sent.name && readCopy(value, copy)?.isWhole);
  if (read.isWhole && isSameJson(added, read.value)) return { text: sent.text, covered };
  return {
    text: covered.length === 1 && isSameJson(added, kept) ? covered[0].text : formatValue(added),
    covered,
  };
}

function lengthOf(merged: unknown): number {
  if (typeof merged !== "object" || merged === null) return 0;
  if (!lengths.has(merged)) lengths.set(merged, JSON.stringify(merged).length);
  return lengths.get(merged)!;
}

/** Whether merging `sent` into `kept` would change nothing. False if the host can't tell. */
export function isWithin(sent: Text, kept: Text): boolean {
  const value = VALUES.find(({ name }) => name === sent.name);
  if (!value) return false;
  const part = readCopy(value, sent);
  const whole = part?.isWhole ? readCopy(value, kept) : null;
  return Boolean(whole?.isWhole && isSameJson(value.merge(whole.value, part!.value), whole.value));
}

/** In the order of the list, which each `add` may count on. */
export function inListOrder<T extends { name: string }>(all: T[]): T[] {
  const placeOf = ({ name }: T): number => VALUES.findIndex((value) => value.name === name);
  return [...all].sort((a, b) => placeOf(a) - placeOf(b));
}
