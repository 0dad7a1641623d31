// Finds where the word ends in a typed line, from its runs: scripts, brackets, phonetics and parts of speech.
import { EAST_ASIAN, IPA, LINE_START, PHONETICS, scriptOf, SPEECH } from "../../lists/kinds.ts";

const TRANSCRIBED = new RegExp(PHONETICS, "gu");
const BRACKETED = /[(（【][^()（）【】\t]{1,80}[)）】]/g;
const PART_OF_SPEECH = new RegExp(` ${SPEECH}(?=[^a-z]|[a-z]{2})`, "u");
const MARK = /[-–—,，;；:：=|>→]/;

/** The first phonetics in a text. Slashes also part alternatives, as in `he/she/it`, and brackets hold `a[1]`. */
export function findPhonetics(text: string): { start: number; end: number } | null {
  for (const { 0: run, index: start } of text.slice(0, LINE_START).matchAll(TRANSCRIBED)) {
    const isSetOff = !/[\p{L}\d]/u.test(text[start - 1] ?? "") && !/\/ .* \//.test(run);
    const isPlain = /^[^{]*[a-z]/.test(run) && (isSetOff || /[a-z]{2}.*[\]］]$/.test(run));
    if (isPlain || IPA.test(run) || /[æθðŋ]/.test(run)) return { start, end: start + run.length };
  }
  return null;
}

/** The line with its phonetics and brackets blanked out, since no mark or script inside them divides it. */
export function masked(line: string): string {
  const blank = (run: string): string => "_".repeat(run.length);
  return line.replace(
    TRANSCRIBED,
    (run) => /[,;]/.test(run) && run[0] === "/" && !IPA.test(run) ? run : blank(run),
  )
    .replace(BRACKETED, blank);
}

/** Where the first letter stands that is in another script than the line's first, or -1. */
export function findTurn(bare: string): number {
  let first: boolean | undefined;
  for (const { 0: letter, index } of bare.slice(0, LINE_START).matchAll(/\p{L}/gu)) {
    first ??= EAST_ASIAN.test(letter);
    if (EAST_ASIAN.test(letter) !== first && letter !== "ー") return index;
  }
  return -1;
}

/** Before phonetics or a part of speech, where the script changes, or else at a run of spaces. */
export function divideAtGap(line: string): [string, string] | null {
  const at = (index: number): [string, string] => [line.slice(0, index), line.slice(index)];
  const start = line.slice(0, LINE_START);
  const bare = masked(start);
  const turn = findTurn(bare);
  // A mark at the gap is the separator itself, as in `apple, 苹果` and `cat [kæt]: 猫`.
  if (turn > 0 && MARK.test(/\P{L}*$/u.exec(bare.slice(0, turn))![0])) return null;

  const speech = PART_OF_SPEECH.exec(start)?.index ?? Infinity;
  const aid = Math.min(findPhonetics(start)?.start ?? Infinity, bare[speech] === " " ? speech : Infinity);
  if (aid > 0 && aid < (turn > 0 ? turn : Infinity)) {
    return MARK.test(line.slice(0, aid).trimEnd().slice(-1)) ? null : at(aid);
  }

  const [, word, gloss] = /^([^(（]+)[(（]([^()（）]+)[)）]$/.exec(line) ?? [];
  if (
    turn < 0 && gloss && (EAST_ASIAN.test(gloss) ? !EAST_ASIAN.test(word) : /^\p{sc=Han}+ ?$/u.test(word))
  ) {
    return [word, gloss];
  }
  const joined = /^([A-Za-z][a-z' -]*[a-z])[、/]?(\p{sc=Han}.*)$|^(\p{sc=Han}+)[、/]?([a-zà-ǜ]{2}.*)$/u.exec(
    line,
  );
  if (joined) return [joined[1] ?? joined[3], joined[2] ?? joined[4]];

  const words = [...bare.matchAll(/\S+/g)];
  const first = scriptOf(words[0]?.[0] ?? "").replace("none", "latin");
  const other = words.find(([word]) => ![first, "none"].includes(scriptOf(word))) ??
    words.find(([word]) => first === "eastern" && !EAST_ASIAN.test(word) && /\p{N}/u.test(word));
  if (other) return MARK.test(line.slice(0, other.index).trimEnd().slice(-1)) ? null : at(other.index);
  const gap = /\s\s+|\u3000/.exec(line);
  return gap && at(gap.index);
}
