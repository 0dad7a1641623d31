// Tells what a cell or a whole column of a list holds, for word lists and class lists alike.

export const EAST_ASIAN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
/** Guesses look at this many rows, and at this much of a line, which keeps their patterns quick. */
export const SAMPLE = 200;
export const LINE_START = 500;

const SPEECH_NAME = "(?:n|v|v[it]|a|ad[jv]?|prep|pron|conj|num|art|int|interj|aux|modal(?: v)?|det|abbr|" +
  "excl|pl|phr|pref|suf|link-?v|mw)";
/** The source of a pattern for `n.`, `vt.&vi.`, `(adj)` and `（名）`. */
export const SPEECH = `(?:${SPEECH_NAME}[.．](?: ?[&/,]? ?${SPEECH_NAME}[.．]){0,4}|` +
  `[(（](?:${SPEECH_NAME}\\.?|[名动動形副量代介连連助数數叹][词詞]?)[)）])`;
const SPEECH_IN_FULL = `${SPEECH_NAME}|noun|verb|adjective|adverb|pronoun|preposition|conjunction|phrase|` +
  "(?:名|[自他]?[动動]|形容?|副|量|代|介|连|連|助|数|數|叹|冠)[词詞]|[名动動形副量代介连連助]";

const ACCENT = "(?:(?:[英美]|UK|US|BrE|N?AmE)[:：]? ?)?";
const SOUNDS = "[^\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\t/[\\]［］{}]{1,80}";
const TRANSCRIPT = `${ACCENT}(?:[[［{]${SOUNDS}[\\]］}]{1,2}|/${SOUNDS}/)`;
/** The source of a pattern for `[kæt]`, `/kæt/` and `英[dɒɡ] 美[dɔːɡ]`. It takes the `u` flag. */
export const PHONETICS = `${TRANSCRIPT}(?:[ ,;，；]{0,3}${TRANSCRIPT}){0,3}`;
/** Letters and marks that only phonetic script has. */
export const IPA = /[\u0250-\u02af\u02c8\u02cc\u02d0]/;

const SYLLABLE = /(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouv]{1,3}(?:(?:ng?r?|r)(?![aeiouv]))?[1-5]?['’-]?/g;
export const TONE = /[āēīōūǖǎěǐǒǔǚǘǜàèìòùáéíóú]|[a-z][1-5]/i;

/** How many syllables of pinyin a word is, or 0 if it is none. */
export function syllables(word: string): number {
  const bare = word.slice(0, LINE_START).normalize("NFD").toLowerCase().replace(/\p{M}|[,.!?…]/gu, "");
  const found = bare.match(SYLLABLE) ?? [];
  return found.join("") === bare ? found.length : 0;
}

const whole = (source: string, flags = "u"): RegExp => new RegExp(`^(?:${source})$`, flags);
const COUNT = "[\\d一二三四五六七八九十]{1,3}";
const PATTERNS = {
  /** Dates and telephone numbers too. */
  number: whole("[\\p{P}+\\s]*\\p{Nd}[\\p{Nd}\\p{P}\\s年月日号號人]*|[①-⑳]"),
  /** A part of a list or of a school, such as `Unit 3`, `第一组` and `五(2)班`. */
  group: whole(
    "(?:starter )?(?:unit|lesson|chapter|week|module|(?:word )?list|class|grade|year|group|team|room) ?\\d.{0,3}|" +
      `第?${COUNT}(?:课|課|单元|單元|周|週|章|小?[组組]|排|年[级級])|.{0,8}${COUNT}[)）]?班`,
    "iu",
  ),
  phonetics: whole(`${PHONETICS}|[^\\p{sc=Han}]{0,40}${IPA.source}[^\\p{sc=Han}]{0,40}`),
  speech: whole(`(?:${SPEECH}|${SPEECH_IN_FULL})(?: ?[&/,、] ?(?:${SPEECH}|${SPEECH_IN_FULL})){0,3}`),
  /** Such as `G2026001` and `3B`. */
  code: whole("[A-Za-z]{0,4}[-_]?\\d{3,}[-\\dA-Za-z]*|\\d{1,2}[A-Z]|[A-Z]\\d{1,2}"),
  address: whole("[^\\s@]+@[^\\s@.]+\\.\\S+|https?://\\S+"),
  sex: whole("[男女][生性]?|[MFmf]|[Mm]ale|[Ff]emale|[Bb]oy|[Gg]irl"),
  kana: whole("[\\u3040-\\u30ff～ ]+"),
};
export type Kind = keyof typeof PATTERNS | "pinyin" | "text" | "empty";

export function kindOf(cell: string): Kind {
  if (!cell) return "empty";
  if (cell.length > LINE_START) return "text";
  const known = (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).find((kind) =>
    PATTERNS[kind].test(cell)
  );
  return known ?? (TONE.test(cell) && cell.split(/[ /]+/).every(syllables) ? "pinyin" : "text");
}

/** Latin letters and East Asian scripts, and all others as one. */
export type Script = "eastern" | "latin" | "other" | "none";

export function scriptOf(text: string): Script {
  if (EAST_ASIAN.test(text)) return "eastern";
  return /\p{sc=Latin}/u.test(text) ? "latin" : /\p{L}/u.test(text) ? "other" : "none";
}

/** `filled` is the share of rows that have a cell here, and `variety` the share of those that differ. */
export type Column = {
  cells: string[];
  kind: Kind;
  script: Script;
  filled: number;
  variety: number;
  meanLength: number;
};

/** A column is what most of its cells are, so that the word `art` is no part of speech, nor `café` pinyin. */
export function describeColumn(rows: string[][], column: number): Column {
  const some = rows.slice(0, SAMPLE);
  const cells = some.map((row) => row[column] ?? "").filter(Boolean);
  return {
    cells,
    kind: cells.length > 0 ? mostly(cells.map(kindOf)) ?? "text" : "empty",
    script: mostly(cells.map(scriptOf)) ?? "none",
    filled: cells.length / some.length,
    variety: new Set(cells).size / cells.length,
    meanLength: cells.join("").length / cells.length,
  };
}

/** The value that over half of them are. */
function mostly<T>(values: T[]): T | undefined {
  return [...new Set(values)].find((value) => most(values, (other) => other === value));
}

export function most<T>(items: T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** The line that a Markdown table has under its header. */
export function isRule(cells: string[]): boolean {
  return cells.every((cell) => /^(:?-+:?)?$/.test(cell));
}
