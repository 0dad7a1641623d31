// The separators that word lists use, how each divides one line, and which one a list most likely has.
import { share } from "../language.ts";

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

export const EAST_ASIAN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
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
  const found = delimiter
    ? { index: line.indexOf(delimiter), 0: delimiter }
    : MARKS[separator as keyof typeof MARKS].exec(line);
  if (!found || found.index < 0) return null;
  return [line.slice(0, found.index), line.slice(found.index + found[0].length)];
}

/** The separator that divides most of these lines. A lone space counts only where nothing else does. */
export function guessSeparator(lines: string[], loneSpace = true): Separator {
  if (share(lines, /\S.*\t.*\S/) >= 0.5) return "tab";
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, "_"));
  const [best] = SEPARATORS.map((separator) => {
    const fronts = bare.flatMap((line) => {
      const parts = separator === "space" ? divideAtGap(line.trim()) : divide(line, separator);
      return parts && /[^\s,;]/.test(parts[1]) ? [parts[0].length] : [];
    });
    const start = fronts.reduce((sum, length) => sum + length, 0) / fronts.length;
    return { separator, count: fronts.length, start: UNMISTAKABLE.includes(separator) ? 0 : start || 0 };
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

/** Where the script changes, between words or as in `apple苹果` and `apple（苹果）`, or else at a run of spaces. */
function divideAtGap(line: string): [string, string] | null {
  const [, word, gloss] = /^([^(（]+)[(（]([^()（）]+)[)）]$/.exec(line) ?? [];
  if (gloss && (EAST_ASIAN.test(gloss) ? !EAST_ASIAN.test(word) : /^\p{Script=Han}+ ?$/u.test(word))) {
    return [word, gloss];
  }
  const joined =
    /^([A-Za-z][a-z' -]*[a-z])[、/]?(\p{Script=Han}.*)$|^(\p{Script=Han}+)[、/]?([a-zà-ǜ]{2}.*)$/u.exec(
      line,
    );
  if (joined) return [joined[1] ?? joined[3], joined[2] ?? joined[4]];
  const words = line.split(/\s+/);
  const first = EAST_ASIAN.test(words[0]);
  const turn = words.findIndex((word) => EAST_ASIAN.test(word) !== first && /[\p{L}\p{N}]/u.test(word));
  const front = words.slice(0, Math.max(0, turn)).join(" ");
  // A mark near the gap is the separator itself, as in `apple, 苹果` and `ice cream：冰淇淋`.
  if (turn > 0 && /^[a-z\d]+[-–—,，;；:：=|]/i.test(words[turn]) && !first) return null;
  if (turn > 0) return /[-–—,，;；:：=|>→]$/.test(front) ? null : [front, words.slice(turn).join(" ")];
  const gap = /\s\s+|\u3000/.exec(line);
  return gap && [line.slice(0, gap.index), line.slice(gap.index)];
}

function divideTwoWords(line: string): [string, string] | null {
  const words = line.split(/\s+/);
  return words.length === 2 && !/[，：=]/.test(line) ? [words[0], words[1]] : null;
}
