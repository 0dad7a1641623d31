// Turns a word list as it was typed, pasted or exported into rows of cells.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { LIMITS } from "../../core/limits.ts";
import type { Refusal } from "../../core/puzzle.ts";
import { normalized } from "../../core/text.ts";
import { describeColumn, EAST_ASIAN, isRule, most, SAMPLE } from "../../lists/kinds.ts";
import { share } from "../language.ts";
import { withAidsApart } from "./aids.ts";
import { pairUp, unfoldColumns, unfoldLine, unfoldTyped } from "./folds.ts";
import { isHeader, isHeading } from "./header.ts";
import { plainText, readPreamble } from "./preamble.ts";
import { divideAtGap } from "./runs.ts";
import { delimiterOf, divide, divideAnyhow, guessSeparator, sample, type Separator } from "./separators.ts";

/** Blank rows are kept, so that a row's number is the one that a spreadsheet or an editor shows. */
export type Table = {
  separator: Separator;
  rows: string[][];
  notFaces: number[];
  /** The columns from this one on hold what was taken out of the others, such as examples. */
  firstAid?: number;
  /** Whether cards stood side by side, and have each been given a row. */
  unfolded: boolean;
};

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const NUMBERING = /^ *(?:[(（]?(\d{1,5})(?:[.．](?!\d)|[、)）])|[•·●①-⑳]|[-*](?= )) *(?=[^\s,;|])/;
/** These may as well be a list's first column, as in `1 一`. */
const BARE_NUMBERING = /^ *(\d{1,5})(?:[.)]\t| +)/;

export function isTooLong(text: string): boolean {
  return text.length > LIMITS.listLength ||
    text.trimEnd().split(LINE_BREAK, LIMITS.listRows + 1).length > LIMITS.listRows;
}

/** Without `unfold`, a line is never taken for several cards. */
export function readTable(text: string, chosen?: Separator, unfold = true): Table | Refusal<"list-too-long"> {
  if (isTooLong(text)) return { refused: "list-too-long" };
  const all = text.replace(/^\ufeff/, "").trimEnd().split(LINE_BREAK);
  const preamble = readPreamble(all);
  const body = all.slice(preamble.length);
  const isTyped = preamble.length === 0 && chosen !== "none";
  const folded = isTyped ? pairUp(unfoldLine(body)) : body;
  const single = isTyped && unfold ? unfoldTyped(folded) : folded;
  if (single.length > LIMITS.listRows) return { refused: "list-too-long" };
  const lines = preamble.length > 0 ? body : withoutNumbering(single);
  const separator = chosen ?? preamble.separator ?? guessSeparator(sample(lines));

  const delimiter = delimiterOf(separator);
  // Where most lines look like headings they are really cards, and only then does the sample keep them.
  const hasHeadings = !sample(lines).some(isHeading);
  const divideTyped = (line: string): string[] =>
    hasHeadings && isHeading(line) ? [line] : divide(line, separator) ?? [line];
  let rows = delimiter ? readColumns(lines, delimiter) : lines.map(divideTyped);
  if (preamble.length > 0) rows = rows.map((row) => row.map((cell) => plainText(cell, preamble.html)));
  else if (separator !== "none") {
    if (delimiter && separator !== "tab" && separator !== "bar") rows = rejoinMeanings(rows, delimiter);
    rows = divideStragglers(separator === "tab" ? closeGaps(rows) : rows);
    if (separator === "space") rows = divideAfterPinyin(rows);
  }
  const cells = rows.map(tidy);
  const cards = isTyped && unfold ? unfoldColumns(cells).map(tidy) : cells;
  if (cards.length > LIMITS.listRows) return { refused: "list-too-long" };
  return {
    separator,
    rows: [...all.slice(0, preamble.length).map(() => []), ...withAidsApart(cards)],
    notFaces: preamble.notFaces,
    firstAid: cards.reduce((width, row) => Math.max(width, row.length), 0),
    unfolded: single.length > folded.length || cards.length > cells.length,
  };
}

/** Rows of cells as the text that `readTable` reads back. */
export function formatTable(rows: string[][]): string {
  return Papa.unparse(rows.map(tidy), { delimiter: "\t", newline: "\n" });
}

/** Numbers that count the lines are dropped, and so are bullets. Those that don't count up belong to the cards. */
function withoutNumbering(lines: string[]): string[] {
  const some = sample(lines);
  for (const pattern of [NUMBERING, BARE_NUMBERING]) {
    const numbers = some.flatMap((line) => pattern.exec(line)?.slice(1) ?? []).map(Number);
    // Cards that stood side by side may be numbered down the columns.
    const known = new Set(numbers);
    const least = Math.min(...numbers);
    const steps = numbers.filter((number) => number === least || isNaN(number) || known.has(number - 1));
    if (numbers.length * 2 < some.length || steps.length < numbers.length * 0.7) continue;
    const stripped = lines.map((line) => line.replace(pattern, ""));
    if (pattern === NUMBERING) return stripped;
    const rest = sample(stripped);
    // Only their numbers tell `2 x 2` and `3 x 2` apart.
    const fronts = rest.flatMap((line) => divideAtGap(line.trim())?.[0].trim() ?? []);
    if (new Set(fronts).size * 2 <= fronts.length) continue;
    if (share(rest, /^\p{L}/u) > 0.5 && guessSeparator(rest, false) === "space") return stripped;
  }
  return lines;
}

/** A stray quote would swallow the rows after it, so a list that has one is read a line at a time. */
function readColumns(lines: string[], delimiter: string): string[][] {
  const parse = (text: string): Papa.ParseResult<string[]> => Papa.parse(text, { delimiter, newline: "\n" });
  // People type a space between a comma and the quote that opens the next cell.
  const typed = (line: string): string =>
    delimiter === "," ? line.replace(/, +"([^"]*)"(?=,|$)/g, ',"$1"') : line;
  const { data, errors } = parse(lines.map(typed).join("\n"));
  const swallows = (cell: string): boolean =>
    cell.includes("\n") && cell.split("\n").slice(1).every((part) => part.includes(delimiter));
  if (errors.length === 0 && !data.some((row) => row.some(swallows))) return data;
  return lines.map((line) => {
    const alone = line.includes('"') ? parse(typed(line)) : null;
    return alone?.errors.length === 0 ? alone.data[0] : line.split(delimiter);
  });
}

/** People line meanings up with as many tabs as it takes. */
function closeGaps(rows: string[][]): string[][] {
  const closed = rows.map((row) => row.filter((cell, column) => column === 0 || cell.trim()));
  const pairs = closed.filter((row) => row.length > 1);
  const places = new Set(rows.map((row) => row.findIndex((cell, column) => column > 0 && cell.trim())));
  places.delete(-1);
  const isAligned = places.size > 1 && pairs.every((row) => row.length === 2 && row[0].trim()) &&
    share(pairs.map((row) => row[1]), EAST_ASIAN) % 1 === 0;
  return isAligned ? closed : rows;
}

/** In a list of two columns, a further comma that nobody quoted is part of the side whose script it has. */
function rejoinMeanings(rows: string[][], delimiter: string): string[][] {
  const some = rows.filter((row) => row.length > 1 && row.some((cell) => cell.trim())).slice(0, SAMPLE);
  const header = some.slice(0, 5).map(tidy).find(isHeader);
  const isPair = (row: string[]): boolean =>
    row.length === 2 || row[1][0] !== " " && row.slice(2).every((cell) => cell[0] === " ");
  if (header ? header.length > 2 : some.filter(isPair).length * 3 < some.length) return rows;
  const pairs = some.filter((row) => row.length === 2);
  const [front, back] = [0, 1].map((column) => most(pairs, (row) => EAST_ASIAN.test(row[column])));
  return rows.map((row) => {
    const end = tidy(row).length;
    if (end <= 2 || !row[0].trim()) return row;
    const turn = front === back ? 1 : row.slice(0, end).findIndex((cell) => EAST_ASIAN.test(cell) === back);
    return [row.slice(0, Math.max(1, turn)), row.slice(Math.max(1, turn), end)].map((side) =>
      side.join(delimiter)
    );
  });
}

/** In `māo 猫 cat` the first gap comes before the word, and not after it. */
function divideAfterPinyin(rows: string[][]): string[][] {
  const pairs = rows.filter((row) => row.length === 2).slice(0, SAMPLE).map(tidy);
  if (describeColumn(pairs, 0).kind !== "pinyin" || !most(pairs, (row) => divideAtGap(row[1] ?? ""))) {
    return rows;
  }
  return rows.map((row) => row.length === 2 ? [row[0], ...divideAtGap(row[1].trim()) ?? [row[1]]] : row);
}

/** A line with another separator than the rest is a card too, if its halves are in the same scripts as theirs. */
function divideStragglers(rows: string[][]): string[][] {
  const pairs = rows.filter((row) => row.length > 1).slice(0, SAMPLE);
  if (pairs.some((row) => row.length > 2)) return rows;
  const eastern = [0, 1].map((column) => share(pairs.map((row) => row[column]), EAST_ASIAN) > 0.5);
  const first = rows.findIndex((row) => row.length > 1);
  return rows.map((row, index) => {
    const parts = row.length === 1 && !isHeading(row[0]) ? divideAnyhow(row[0]) : null;
    if (!parts || index < first && eastern[0] === eastern[1]) return row;
    return parts.every((part, column) => EAST_ASIAN.test(part) === eastern[column]) ? parts : row;
  });
}

/** Evens out spaces, and drops the empty cells at a row's end and the rule under a Markdown table's header. */
function tidy(row: string[]): string[] {
  const cells = row.map((cell) =>
    cell && normalized(cell.replace(/[\u200b\ufeff]/g, "").replace(/[\s\p{Cc}]+/gu, " ").trim())
  );
  while (cells[cells.length - 1] === "") cells.pop();
  return isRule(cells) ? [] : cells;
}
