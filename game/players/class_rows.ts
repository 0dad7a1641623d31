// Cuts a pasted class list into rows of cells, at its separators and where one kind of text gives way to another.
import { tidyName } from "../core/text.ts";
import { isRule, kindOf, most } from "../lists/kinds.ts";

/**
 * `hasSpacedComma` is how `Miller, Ben` differs from a spreadsheet's `Ben,Miller`.
 * `keepsDetail` is for namesakes such as `Tom 3A` and `Tom 3B`, in a list whose other lines lose theirs.
 */
export type Row = { line: number; cells: string[]; hasSpacedComma: boolean; keepsDetail: boolean };

/** Such as `1.`, `(3)` and the `01` of `01张伟`, at the start of a word. */
const NUMBERING = /(^|\s)([(（]?\p{Nd}{1,20}(?: ?[-.．)）:：](?=\s?\p{L})|[号號]?(?=\p{sc=Han}{2}))|[①-⑳])/gu;
/** A line that names the class or its teacher is one run, whatever follows. */
const ABOUT_THE_CLASS = /^(?:(?:班主任|teacher)[:：]|(?:year|grade|class) \d[^:：]*$)/i;
const BULLET = /^[-•*·]\s+/;
const HAN = /\p{sc=Han}/u;
/** What tells two pupils of one name apart, as in `Ben M` and `王伟 2`, unless most lines have it. */
const SUFFIX = /^(?:\d{1,4}(?:-\d{1,3})?|[A-Z]\d{0,3}|\d[A-Z])$/;
const DETAIL_AT_END = /\d[-\d]{0,20}[A-Z]?$|\s[MF]$/;

/** Each line is read by itself, so that a stray quote can't swallow the rest. */
export function readRows(pasted: string): Row[] {
  const lines = pasted.split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim());
  const delimiter = pasted.includes("\t") ? "\t" : most(filled, (line) => line.includes("|")) ? "|" : ",";
  const mark = `[${delimiter}]`;
  const cell = new RegExp(`${mark}(?: *"((?:[^"]|"")*)"(?=${mark}|$)|([^${delimiter}]*))`, "g");
  // Without their numbers, `Pupil 1` and `Pupil 2` would be one name.
  const stemOf = (line: string): string => line.trim().replace(DETAIL_AT_END, "").trim();
  const stems = filled.filter((line) => DETAIL_AT_END.test(line.trim())).map(stemOf);
  const counts = new Map<string, number>();
  for (const line of new Set(filled.map((line) => line.trim()))) {
    counts.set(stemOf(line), (counts.get(stemOf(line)) ?? 0) + 1);
  }
  const endsInDetail = stems.length > 1 && stems.length * 2 > filled.length &&
    new Set(stems).size > stems.length * 0.8;
  return lines.map((text, index) => {
    const line = delimiter === "," ? text.replace(/[，、;；]/g, ",") : text;
    const cells = [...(delimiter + line).matchAll(cell)].map(([, quoted, plain]) =>
      tidyName(quoted?.replaceAll('""', '"') ?? plain).replace(BULLET, "")
    );
    const keepsDetail = endsInDetail && counts.get(stemOf(text))! > 1;
    return {
      line: index + 1,
      cells: cells.flatMap((cell) => runsOf(cell, endsInDetail && cells.length === 1 && !keepsDetail)),
      keepsDetail,
      hasSpacedComma: /\p{L}, \p{L}/u.test(text) && delimiter === ",",
    };
  }).filter(({ cells }) => !isRule(cells) && !/^sep=/.test(cells[0]));
}

/** Words make one name until a number or another detail comes. Chinese names hold no spaces, but `王 伟` is one. */
function runsOf(cell: string, endsInDetail: boolean): string[] {
  if (kindOf(cell) !== "text" || ABOUT_THE_CLASS.test(cell)) return [cell];
  const spaced = (endsInDetail ? cell.replace(/(\p{sc=Han})(\d{1,2})$/u, "$1 $2") : cell).replace(
    /[(（]([男女])[)）]$/,
    " $1",
  );
  const words = spaced.replace(NUMBERING, "$1$2 ").replace(/([:：])(?=\p{L})/gu, "$1 ").split(/\s+/).filter(
    Boolean,
  );
  const runs: string[] = [];
  let isOpen = false;
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? "";
    const isSuffix = SUFFIX.test(word) && !endsInDetail &&
      (index === words.length - 1 || /^[A-Z]$/.test(word));
    const isWord = !["number", "code", "address", "sex", "group"].includes(kindOf(word));
    const isSpacedOut = isOpen && runs[runs.length - 1].length === 1 && /^\p{sc=Han}$/u.test(word);
    const goesOn = isWord && !(HAN.test(before) && HAN.test(word) && runs[runs.length - 1].length > 1);
    // `Class 3B` and `Group 1` stay whole.
    const isGroup = kindOf(`${before} ${word}`) === "group" && !HAN.test(word);
    if (isOpen && (isSuffix || goesOn || isSpacedOut || isGroup)) {
      runs[runs.length - 1] += isSpacedOut && HAN.test(before) ? word : ` ${word}`;
      isOpen = !isGroup && !/[:：]$/.test(word);
    } else {
      runs.push(word);
      isOpen = isWord && !/[:：]$/.test(word);
    }
  }
  return runs;
}
