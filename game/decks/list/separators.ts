// The separators that word lists use, how each divides one line, and which one a list most likely has.
import { LINE_START, most, SAMPLE } from "../../lists/kinds.ts";
import { share } from "../language.ts";
import { isHeading } from "./header.ts";
import { divideAtGap, findTurn, masked } from "./runs.ts";

/** Those that make columns, whose cells may be quoted. */
export const DELIMITERS = {
  tab: "\t",
  bar: "|",
  semicolon: ";",
  comma: ",",
  "wide-semicolon": "；",
  "wide-comma": "，",
} as const;

/** Those that people type, which divide a line in two where they first occur. */
const MARKS = {
  equals: /[=＝](?!>)/,
  dash: /\s[-–—]+\s|——|\s?(?:--+>?|->|=>|→)\s?|[–—]|[-－](?=\s*\p{Script=Han})/u,
  colon: /：|:(?!\d\d|\/\/)/,
} as const;

export const SEPARATORS = [
  ...Object.keys(DELIMITERS) as (keyof typeof DELIMITERS)[],
  ...Object.keys(MARKS) as (keyof typeof MARKS)[],
  "space",
  "none",
] as const;
export type Separator = typeof SEPARATORS[number];

/** Where two separators divide as many lines, one of these beats one that is also common inside a meaning. */
const UNMISTAKABLE: Separator[] = ["tab", "bar", "equals", "dash"];

export function delimiterOf(separator: Separator): string | undefined {
  return (DELIMITERS as Record<string, string>)[separator];
}

/** The parts before and after a line's first separator, or null if it has none. */
export function divide(line: string, separator: Separator): [string, string] | null {
  if (separator === "none") return null;
  if (separator === "space") return divideAtGap(line.trim()) ?? divideTwoWords(line.trim());
  const delimiter = delimiterOf(separator);
  const bare = masked(line.slice(0, LINE_START));
  const found = delimiter
    ? { index: bare.indexOf(delimiter), 0: delimiter }
    : MARKS[separator as keyof typeof MARKS].exec(bare);
  if (!found || found.index < 0) return null;
  return [line.slice(0, found.index), line.slice(found.index + found[0].length)];
}

/** The start of the first lines that may be cards. Where most look like headings, they are really cards. */
export function sample(lines: string[]): string[] {
  const some = lines.filter((line) => /[^\s,;|]/.test(line)).slice(0, SAMPLE).map((line) =>
    line.slice(0, LINE_START)
  );
  const cards = some.filter((line) => !isHeading(line));
  return cards.length * 2 > some.length ? cards : some;
}

/** The separator that divides most of these lines. A lone space counts only where nothing else does. */
export function guessSeparator(lines: string[], loneSpace = true): Separator {
  if (share(lines, /\S.*\t.*\S/) >= 0.5) return "tab";
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, "_"));
  // A gap at which the script changes says more than a comma inside a sentence.
  const hasTurns = most(bare, (line) => findTurn(masked(line)) > 0);
  const [best] = SEPARATORS.map((separator) => {
    const fronts = bare.flatMap((line) => {
      const parts = separator === "space" ? divideAtGap(line.trim()) : divide(line, separator);
      return parts && /[^\s,;]/.test(parts[1]) ? [parts[0].length] : [];
    });
    const start = fronts.reduce((sum, length) => sum + length, 0) / fronts.length;
    const isPlain = UNMISTAKABLE.includes(separator) || separator === "space" && hasTurns;
    return { separator, count: fronts.length, start: isPlain ? 0 : start || 0 };
  }).sort((a, b) => b.count - a.count || a.start - b.start);
  // Among single words, `ice cream` is one front.
  const hasSingles = lines.slice(1).some((line) => !/\s/.test(line.trim()) && !divideAnyhow(line));
  const spaced = loneSpace && !hasSingles ? lines.filter((line) => divide(line, "space")).length : 0;
  if (best.count * 2 < lines.length && spaced > lines.length * 0.6) return "space";
  const divided = bare.filter((line) => divideAnyhow(line)).length;
  return best.count > 0 && divided * 3 > lines.length ? best.separator : "none";
}

/** Divides a line by whatever it has, for lists that were typed with several separators. */
export function divideAnyhow(line: string): [string, string] | null {
  const found = SEPARATORS.map((separator) =>
    separator === "space" ? divideAtGap(line.trim()) : divide(line, separator)
  );
  return found.flatMap((parts) => parts ? [parts] : []).sort((a, b) => a[0].length - b[0].length)[0] ?? null;
}

function divideTwoWords(line: string): [string, string] | null {
  const words = line.split(/\s+/);
  return words.length === 2 && !/[，：=]/.test(line) ? [words[0], words[1]] : null;
}
