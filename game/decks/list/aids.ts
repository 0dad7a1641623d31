// Moves phonetics, readings and the like out of the cells that they share with a word or a meaning.
import { LIMITS } from "../../core/limits.ts";
import { IPA, kindOf, LINE_START, most, SAMPLE, SPEECH, syllables, TONE } from "../../lists/kinds.ts";
import { findPhonetics } from "./runs.ts";

type Parts = { text: string; aid: string };
type Aid = {
  /** `before` is the cell on the left. */
  part(cell: string, before: string): Parts | null;
  /** Whether the aids that were found show what the column is. Otherwise most of its cells must have one. */
  proves?(aids: string[], cells: number): boolean;
  /** What one cell at least must show, however many have the shape. */
  needs?(parts: Parts): boolean;
};

const HAN = /\p{sc=Han}/gu;
/** Words after brackets, as in `I [go] to school`. */
const GOES_ON = new RegExp(`^ (?!${SPEECH})[A-Za-z][^\\p{sc=Han}]*$`, "u");
const isPhonetic = (aid: string): boolean => IPA.test(aid) || aid.includes("æ");
const AIDS: Aid[] = [
  {
    part(cell) {
      const found = findPhonetics(cell);
      if (!found) return null;
      const parts = cut(cell, found.start, found.end);
      const isInSentence = /[a-z_] $/i.test(cell.slice(0, found.start)) &&
        GOES_ON.test(cell.slice(found.end));
      return isInSentence && !isPhonetic(parts.aid) ? null : parts;
    },
    proves: (aids) => aids.some(isPhonetic),
  },
  // The star with which an exam's list marks its harder words.
  {
    part: (cell) =>
      /^\*[A-Za-z][^*]+$/.test(cell) ? cut(cell, 0, 1) : ending(cell, /\*$/, /^[^*]*[a-z]{2}\*$/),
    proves: (aids) => aids.length > 1,
  },
  // The traditional form after the simplified.
  {
    part(cell, before) {
      const [, simplified, traditional] = /^(\p{sc=Han}+) (\p{sc=Han}+)$/u.exec(cell) ?? [];
      return !before && simplified && simplified.length === traditional.length
        ? cut(cell, simplified.length)
        : null;
    },
    // Many characters are the same in both, which tells them from two words.
    needs: ({ text, aid }) => [...text].some((character, i) => character === aid[i]),
  },
  // An example after the meaning, with or without its translation.
  {
    part: (cell, before) =>
      before ? ending(cell, / [A-Z][a-z']* [ -~’]+[.!?].*$/, /^[^A-Z]*\p{sc=Han}/u) : null,
  },
  // A textbook's page, as in `尺子 p.2`.
  { part: (cell) => ending(cell, /[ (（][pP]\.? ?\d{1,3}[)）]?$/) },
  { part: (cell) => ending(cell, new RegExp(` ${SPEECH}$`, "u")) },
  {
    part: (cell) => cell.match(HAN) && ending(cell, / [ぁ-ゖー]+$|[(（【[][ぁ-ヿ]+[)）】\]]$/),
    proves: (aids, cells) => aids.length * 2 >= cells && !most(aids, (aid) => /^(です|ます|する)/.test(aid)),
  },
  { part: partPinyin, proves: (aids, cells) => aids.filter((aid) => TONE.test(aid)).length * 2 > cells },
];

/** Each kind of aid that a column holds becomes a column of its own, on the right, so that the others keep their places. */
export function withAidsApart(given: string[][]): string[][] {
  const rows = given.map((row) => [...row]);
  const wide = rows.filter((row) => row.length > 1);
  let width = wide.reduce((most, row) => Math.max(most, row.length), 0);
  if (width > LIMITS.listColumns) return given;
  for (const column of Array(width).keys()) {
    for (const { part, proves, needs } of AIDS) {
      const partsOf = (row: string[]): Parts | null => {
        const parts = row[column] && row[column].length < LINE_START &&
          part(row[column], row[column - 1] ?? "");
        return parts && parts.text ? parts : null;
      };
      const some = wide.slice(0, SAMPLE).filter((row) => row[column]);
      const found = some.flatMap((row) => partsOf(row) ?? []);
      if (needs && !found.some(needs)) continue;
      const aids = found.map(({ aid }) => aid);
      const isCommon = part !== partPinyin && aids.length * 2 > some.length;
      if (aids.length === 0 || !isCommon && !proves?.(aids, some.length)) continue;
      for (const row of wide) {
        const parts = partsOf(row);
        if (!parts) continue;
        row[column] = parts.text;
        row.push(...Array(width - row.length).fill(""), parts.aid);
      }
      width++;
    }
  }
  return rows;
}

function cut(cell: string, start: number, end = cell.length): Parts {
  const rest = [cell.slice(0, start), cell.slice(end).replace(/^ ?([-–—] |[,，;；:：])/, "")];
  return { text: rest.map((part) => part.trim()).join(" ").trim(), aid: cell.slice(start, end).trim() };
}

function ending(cell: string, pattern: RegExp, shape = /^/): Parts | null {
  const found = shape.test(cell) ? pattern.exec(cell) : null;
  return found && cut(cell, found.index);
}

/** Pinyin follows its characters, in their cell or at the start of the next, and has a syllable for each. */
function partPinyin(cell: string, before: string): Parts | null {
  const own = /^(\p{sc=Han}[^a-zA-ZÀ-ǜ(（]*)[(（]?([^()（）]+)[)）]?$/u.exec(cell);
  if (own && own[2].trim().split(" ").every(syllables)) return cut(cell, own[1].length);
  let left = kindOf(before) === "text" ? before.match(HAN)?.length ?? 0 : 0;
  let end = 0;
  for (const { 0: word, index } of cell.matchAll(/\S+/g)) {
    const bare = word.replace(/[()（）:：]/g, "");
    const count = syllables(bare);
    if (count === 0 || left <= 0) break;
    left -= count + (/[儿兒]/.test(before) && /[^eéěè]r\d?$/.test(bare) ? 1 : 0);
    end = index + word.length;
  }
  return end > 0 ? cut(cell, 0, end) : null;
}
