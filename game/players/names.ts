// Lists of names: reading a class that was pasted, and finding a name by a few of its letters.
import { nameKey, readName, tidyName } from "../text.ts";
import type { AddedClass } from "./player.ts";

/** Such as `1.`, `12、`, `(3)`, `4 ` or a bullet. */
const NUMBERING = /^(?:[(（]?\p{Nd}+\s*[.．、)）:：]\s*|\p{Nd}+\s+|[-•*·]\s+)(?=\S)/u;
const HEADING =
  /^(?:(?:full |first |pupil'?s? |student'?s? )?names?|(?:学生|學生)?(?:姓名|名字|名单|名單))[:：]?$/i;
const SEPARATORS = /[,，、;；]/;

/**
 * A name a line, or several on the only line. Numbering goes, and so do a heading and a spreadsheet's cells that
 * hold only a number. A row's other cells make one name, as a first and a last name do.
 */
export function parseNames(pasted: string): { names: string[]; skipped: AddedClass["skipped"] } {
  const lines = pasted.split(/\r\n?|\n/);
  const isOneLine = lines.filter((line) => line.trim()).length === 1;
  const names = new Map<string, string>();
  const skipped: AddedClass["skipped"] = [];
  for (const [index, whole] of lines.entries()) {
    const cells = whole.split("\t").map(tidyName).filter((cell) => !/^[\p{Nd}.]*$/u.test(cell));
    if (names.size === 0 && cells.some((cell) => HEADING.test(cell))) continue;
    const row = cells.join(" ").replace(NUMBERING, "");
    const parts = row.split(isOneLine ? SEPARATORS : /[，、；]/);
    for (const part of isOneLine && cells.length > 2 && parts.length === 1 ? cells : parts) {
      const text = tidyName(part).replace(NUMBERING, "").replace(/[,;]$/, "");
      const name = readName(text);
      const key = "text" in name ? nameKey(name.text) : "";
      if ("text" in name && !names.has(key)) names.set(key, name.text);
      else if (text) {
        skipped.push({ line: index + 1, text: text.slice(0, 60), why: key ? "repeated" : "name-too-long" });
      }
    }
  }
  return { names: [...names.values()], skipped };
}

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
