// Finds a name by a few of its letters.
import { nameKey } from "../core/text.ts";

/** Finds by any part of a name, whatever its case and accents. Names that start with it come first. */
export function nameFinder<T extends { name: string }>(all: T[]): (typed: string) => T[] {
  let keys: string[] | undefined;
  return (typed) => {
    const words = searchKey(typed).split(" ").filter(Boolean);
    if (words.length === 0) return all;
    keys ??= all.map(({ name }) => searchKey(name));
    const ranks: T[][] = [[], [], []];
    for (const [index, key] of keys.entries()) {
      if (!words.every((word) => key.includes(word))) continue;
      ranks[key.startsWith(words[0]) ? 0 : key.includes(` ${words[0]}`) ? 1 : 2].push(all[index]);
    }
    return ranks.flat();
  };
}

function searchKey(name: string): string {
  return nameKey(name.toLowerCase()).replace(/[\u0300-\u036f]/g, "");
}
