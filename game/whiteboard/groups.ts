// Divides a class into the groups that play against each other: those of its list, or else evenly.
import { LIMITS } from "../core/limits.ts";
import { nameKey } from "../core/text.ts";

/** `group` is what the class list calls the pupil's group, if it says. */
export type Listed = { name: string; group: string | null };
/** `labels` are the list's groups that make it up, and none for one that was dealt. */
export type Group = { labels: string[]; pupils: string[] };

export const FEWEST_ZONES = 2;
const NUMERALS = "一二三四五六七八九";

/** Without groups in the list there is one for each zone. Past the limit on teams, neighbouring groups join up. */
export function divideClass(pupils: Listed[], zones: number): Group[] {
  const labels = labelsOf(pupils);
  const joined = Math.ceil(labels.length / LIMITS.teams);
  const count = joined > 0 ? Math.ceil(labels.length / joined) : Math.min(zones, pupils.length);
  const groups = Array.from({ length: count }, (_, index): Group => {
    const own = labels.slice(index * joined, (index + 1) * joined);
    return {
      labels: own,
      pupils: pupils.filter(({ group }) => own.includes(group!)).map(({ name }) => name),
    };
  });
  for (const { name } of pupils.filter(({ group }) => !labels.includes(group!))) {
    groups[smallest(groups.map(({ pupils }) => pupils.length))].pupils.push(name);
  }
  return groups;
}

/** The pupils with a list's groups and in its order, so that they are dealt as they were. Those it lacks come last. */
export function asListed(pupils: Listed[], list: Listed[]): Listed[] {
  const unlisted = new Map(pupils.map((pupil) => [nameKey(pupil.name), pupil]));
  const listed = list.flatMap(({ name, group }) => {
    const pupil = unlisted.get(nameKey(name));
    unlisted.delete(nameKey(name));
    return pupil ? { ...pupil, group } : [];
  });
  return [...listed, ...unlisted.values()];
}

/** The index of the first of the least. */
export function smallest(sizes: number[]): number {
  return sizes.indexOf(Math.min(...sizes));
}

/** In the order of their numbers. One group alone has nobody to play against, and so counts as none. */
function labelsOf(pupils: Listed[]): string[] {
  const labels = [...new Set(pupils.flatMap(({ group }) => group ?? []))];
  if (labels.length < FEWEST_ZONES) return [];
  return labels.every(numberIn) ? labels.sort((a, b) => numberIn(a) - numberIn(b)) : labels;
}

/** The 12 of `Group 12` or `第十二组`, the 2 of `B`, and otherwise 0. */
function numberIn(label: string): number {
  const digit = (numeral?: string): number => numeral ? NUMERALS.indexOf(numeral) + 1 : 0;
  const [, tens, ten, ones] =
    /(?=[一二三四五六七八九十])(?:([一二三四五六七八九])?(十))?([一二三四五六七八九])?/.exec(label) ?? [];
  const letter = /^([A-Z])[组組]?$/.exec(label)?.[1];
  if (letter) return parseInt(letter, 36) - 9;
  return Number(/\d+/.exec(label)?.[0] ?? (ten ? 10 * (digit(tens) || 1) : 0) + digit(ones));
}
