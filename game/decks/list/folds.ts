// Gives each card a row of its own, where a list has several on a line or one on several lines.
import { LIMITS } from "../../core/limits.ts";
import {
  type Column,
  describeColumn,
  EAST_ASIAN,
  kindOf,
  LINE_START,
  most,
  SAMPLE,
  scriptOf,
  SPEECH,
} from "../../lists/kinds.ts";
import { isHeader, isHeading } from "./header.ts";
import { divideAtGap, findPhonetics, findTurn, masked } from "./runs.ts";
import { divide, divideAnyhow, sample } from "./separators.ts";

const LABEL = /^ *(\p{L}{1,10}) ?\d* ?[:：] *(?=\S)/u;
const ANY_SPEECH = new RegExp(`(^|[^A-Za-z])${SPEECH}`, "gu");
const NUMBER = "[(（]?\\d{1,5}(?:[.．、)）](?!\\d)| )";
/** Where a card may begin after a meaning in East Asian script, and after one in another. */
const AFTER_EASTERN = new RegExp(`([^\\0-\\u2fff][_….!?,;]*\\s+)(?=(?:${NUMBER} *)?\\*?[A-Za-zÀ-ӿ])`, "g");
const AFTER_OTHER = new RegExp(`([A-Za-zÀ-ӿ][_.!?,;，；]*\\s+)(?=(?:${NUMBER} *)?[\\u3040-\\ud7af])`, "g");
const WIDE_GAP = /\s{2,}|[\t\u3000]/;
const SENTENCE_END = /[.!?。！？]\s*$/;

/** Quizlet can put all cards on one line, with semicolons between them. */
export function unfoldLine(lines: string[]): string[] {
  const pieces = lines.length === 1 ? lines[0].split(/[;；]/, LIMITS.listRows + 1).filter(Boolean) : [];
  const isList = pieces.length > 1 && pieces.length <= LIMITS.listRows && sample(pieces).every(divideAnyhow);
  return isList ? pieces : lines;
}

/** Fronts and backs may take turns, told apart by labels such as `Q:` and `A:` or by their scripts. */
export function pairUp(lines: string[]): string[] {
  const filled: string[] = [];
  for (const line of lines.filter((line) => line.trim())) {
    if (filled.length > 0 && kindOf(line.trim()) === "phonetics") filled[filled.length - 1] += ` ${line}`;
    else filled.push(line);
  }
  const headings = new Set(most(filled, isHeading) ? [] : filled.filter(isHeading));
  const body = filled.filter((line) => !headings.has(line));
  const takeTurns = (marks: unknown[]): boolean =>
    marks.length >= 4 && marks.length % 2 === 0 && marks[0] !== marks[1] &&
    marks.every((mark, i) => mark !== undefined && mark === marks[i % 2]);
  const isLabelled = takeTurns(body.map((line) => LABEL.exec(line)?.[1]));
  if (!isLabelled) {
    if (!takeTurns(body.map((line) => EAST_ASIAN.test(masked(line))))) return lines;
    const isCard = (line: string): boolean => !findPhonetics(line) && divideAnyhow(line) !== null;
    if (most(sample(body.filter((_, i) => i % 2 === 0)), isCard)) return lines;
  }
  let front: string | null = null;
  return filled.flatMap((line) => {
    if (headings.has(line)) return [line];
    const face = isLabelled ? line.replace(LABEL, "") : line;
    const card = front === null ? [] : [`${front}\t${face}`];
    front = front === null ? face : null;
    return card;
  });
}

/** Typed cards side by side. Where few lines have them, it takes a wide gap or phonetics to tell one from a remark. */
export function unfoldTyped(lines: string[]): string[] {
  const some = sample(lines);
  const [isUsual, hasGaps] = [cardsAtTurns, cardsAtGaps].map((cardsOf) =>
    some.map(cardsOf).filter((cards) => cards && !echoes(cards)).length * 2 >= some.length
  );
  if (!hasGaps && most(some, (line) => line.includes("\t"))) return lines;
  return lines.flatMap((line) => {
    if (isHeading(line)) return [line];
    const cards = cardsAtTurns(line);
    if (cards && (isUsual || cards.every(findPhonetics) || cardsAt(WIDE_GAP, line))) return cards;
    return hasGaps && cardsAtGaps(line) || [line];
  });
}

/** A back may repeat a piece of its front, as in `play the CD 播放 CD 唱片` and `2x=6  x=3`, and only look like a card. */
function echoes([first, ...others]: string[]): boolean {
  const words = (card: string): string[] => divideAnyhow(card)?.[0].match(/[A-Za-z]+/g) ?? [];
  const said = words(first);
  return others.map(words).some((own) => own.length > 0 && own.every((word) => said.includes(word)));
}

/** A new card begins where the script changes back to that of the line's first word. */
function cardsAtTurns(line: string): string[] | null {
  if (line.length > LINE_START * 20 || !EAST_ASIAN.test(line)) return null;
  const bare = masked(line).replace(ANY_SPEECH, (run, before) => before.padEnd(run.length, "_"));
  const isEastern = EAST_ASIAN.test(/\p{L}/u.exec(bare)?.[0] ?? "");
  const starts = [...bare.matchAll(isEastern ? AFTER_OTHER : AFTER_EASTERN)].map((gap) =>
    gap.index + gap[0].length
  );
  if (starts.length === 0) return null;
  const cards = [0, ...starts].map((start, i) => line.slice(start, starts[i]).trim());
  const fronts = cards.map((card) =>
    findTurn(masked(card)) > 0 && divideAnyhow(card.replace(/^\P{L}+/u, ""))?.[0]
  );
  const [first, ...others] = fronts;
  return first && others.every((other) => other && !isExample(other, first)) ? cards : null;
}

/** One space is gap enough between cards that hold none, as in `大—小 多—少`. */
function cardsAtGaps(line: string): string[] | null {
  return cardsAt(WIDE_GAP, line) ?? cardsAt(/\s+/, line);
}

function cardsAt(gap: RegExp, line: string): string[] | null {
  const cards = line.trim().split(gap);
  if (cards.length < 2 || line.length > LINE_START) return null;
  const shapes = cards.map((card) => {
    const parts = divide(card, "dash") ?? divide(card, "equals") ??
      (findTurn(masked(card)) > 0 && divideAtGap(card));
    return parts && parts.every((part) => part.trim()) && parts.map(scriptOf).join();
  });
  return shapes.every((shape) => shape && shape === shapes[0]) ? cards : null;
}

function isExample(text: string, word: string): boolean {
  return SENTENCE_END.test(text) && !SENTENCE_END.test(word) && text.length > word.length * 2;
}

/** Columns side by side, known by a header that repeats or else by what they hold. */
export function unfoldColumns(rows: string[][]): string[][] {
  const wide = rows.filter((row) => row.filter(Boolean).length > 1).slice(0, SAMPLE);
  const width = Math.max(0, ...wide.map((row) => row.length));
  if (width < 4 || width > LIMITS.listColumns) return rows;
  const header = wide.slice(0, 5).find(isHeader);
  const body = wide.slice(header ? wide.indexOf(header) + 1 : 0);
  const columns = Array.from({ length: width }, (_, column) => describeColumn(body, column));
  const used = [...columns.keys()].filter((column) => header?.[column] || columns[column].kind !== "empty");
  const title = (column: number): string => header?.[column]?.replace(/\d/g, "") ?? "";
  const repeats = (size: number): boolean =>
    used.length % size === 0 &&
    used.every((column, i) =>
      header ? title(column) === title(used[i % size]) : areAlike(columns[column], columns[used[i % size]])
    ) && (header !== undefined || holdsCards(used.slice(0, size).map((column) => columns[column])));
  const size = [2, 3, 4, 5, 6].find((size) => size < used.length && repeats(size));
  if (!size) return rows;
  return rows.flatMap((row) => {
    const cards = Array.from(
      { length: used.length / size },
      (_, card) => used.slice(card * size, (card + 1) * size).map((column) => row[column] ?? ""),
    ).filter((cells) => cells.some(Boolean));
    // A cell outside the columns that were sampled must not go unseen.
    if (cards.flat().filter(Boolean).length !== row.filter(Boolean).length) return [row];
    return cards.length === 0 ? [[]] : row === header ? [cards[0]] : cards;
  });
}

/** An example and its translation are in the same scripts as a word and its meaning, but far longer. */
function areAlike(one: Column, first: Column): boolean {
  const areSentences = ({ cells }: Column): boolean => most(cells, (cell) => SENTENCE_END.test(cell));
  return one.kind === first.kind && one.script === first.script && one.meanLength < first.meanLength * 2.5 &&
    areSentences(one) === areSentences(first) && (one.variety > 0.5) === (first.variety > 0.5);
}

function holdsCards(columns: Column[]): boolean {
  const isNumbered = columns.length > 2 && columns[0].kind === "number";
  return isNumbered || new Set(columns.map(({ script }) => script)).size > 1;
}
