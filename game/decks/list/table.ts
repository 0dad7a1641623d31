// Turns a word list as it was typed, pasted or exported into rows of cells.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { LIMITS } from "../../core/limits.ts";
import type { Refusal } from "../../core/puzzle.ts";
import { normalized } from "../../core/text.ts";
import { share } from "../language.ts";
import { isHeader, isHeading } from "./header.ts";
import { plainText, readPreamble } from "./preamble.ts";
import {
  delimiterOf,
  divide,
  divideAnyhow,
  EAST_ASIAN,
  guessSeparator,
  type Separator,
} from "./separators.ts";

/** Blank rows are kept, so that a row's number is the one that a spreadsheet or an editor shows. */
export type Table = { separator: Separator; rows: string[][]; notFaces: number[] };

/** Guesses look at this many rows. */
export const SAMPLE = 200;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const NUMBERING = /^ *(?:[(（]?(\d{1,5})(?:[.．](?!\d)|[、)）])|[•·●①-⑳]|[-*](?= )) *(?=[^\s,;|])/;
/** These may as well be a list's first column, as in `1 一`. */
const BARE_NUMBERING = /^ *(\d{1,5})(?:[.)]\t| +)/;

export function isTooLong(text: string): boolean {
  return text.length > LIMITS.listLength ||
    text.trimEnd().split(LINE_BREAK, LIMITS.listRows + 1).length > LIMITS.listRows;
}

export function readTable(text: string, chosen?: Separator): Table | Refusal<"list-too-long"> {
  if (isTooLong(text)) return { refused: "list-too-long" };
  const all = text.replace(/^\ufeff/, "").trimEnd().split(LINE_BREAK);
  const preamble = readPreamble(all);
  const body = all.slice(preamble.length);
  const lines = preamble.length > 0
    ? body
    : withoutNumbering(chosen === "none" ? body : pairUp(unfold(body)));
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
  }
  return {
    separator,
    rows: [...all.slice(0, preamble.length).map(() => []), ...rows.map(tidy)],
    notFaces: preamble.notFaces,
  };
}

/** Rows of cells as the text that `readTable` reads back. */
export function formatTable(rows: string[][]): string {
  return Papa.unparse(rows.map(tidy), { delimiter: "\t", newline: "\n" });
}

/** A guess needs only the start of a line, which also keeps its patterns quick on an endless one. */
function sample(lines: string[]): string[] {
  const some = lines.filter((line) => /[^\s,;|]/.test(line)).slice(0, SAMPLE).map((line) =>
    line.slice(0, 500)
  );
  const cards = some.filter((line) => !isHeading(line));
  return cards.length * 2 > some.length ? cards : some;
}

/** Quizlet can put all cards on one line, with semicolons between them. */
function unfold(lines: string[]): string[] {
  const pieces = lines.length === 1 ? lines[0].split(/[;；]/, LIMITS.listRows + 1).filter(Boolean) : [];
  const isList = pieces.length > 1 && pieces.length <= LIMITS.listRows && sample(pieces).every(divideAnyhow);
  return isList ? pieces : lines;
}

/** Text copied from a document may have each word on one line and its meaning, in another script, on the next. */
function pairUp(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const first = EAST_ASIAN.test(filled[0] ?? "");
  const alternates = filled.length >= 4 && filled.length % 2 === 0 &&
    filled.every((line, i) => EAST_ASIAN.test(line) === (i % 2 === 0 ? first : !first));
  if (!alternates || sample(filled).filter(divideAnyhow).length * 2 >= sample(filled).length) return lines;
  return filled.flatMap((line, i) => i % 2 === 0 ? `${line}\t${filled[i + 1]}` : []);
}

/** Numbers that count the lines are dropped, and so are bullets. Those that don't count up belong to the cards. */
function withoutNumbering(lines: string[]): string[] {
  const some = sample(lines);
  for (const pattern of [NUMBERING, BARE_NUMBERING]) {
    const numbers = some.flatMap((line) => pattern.exec(line)?.slice(1) ?? []).map(Number);
    const steps = numbers.filter((number, i) => i === 0 || isNaN(number) || number === numbers[i - 1] + 1);
    if (numbers.length * 2 < some.length || steps.length < numbers.length * 0.7) continue;
    const stripped = lines.map((line) => line.replace(pattern, ""));
    if (pattern === NUMBERING) return stripped;
    const rest = sample(stripped);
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

/** In a list of two columns, a further comma that nobody quoted is part of the meaning. */
function rejoinMeanings(rows: string[][], delimiter: string): string[][] {
  const some = rows.filter((row) => row.length > 1 && row.some((cell) => cell.trim())).slice(0, SAMPLE);
  const header = some.slice(0, 5).map(tidy).find(isHeader);
  const isPair = (row: string[]): boolean =>
    row.length === 2 || row[1][0] !== " " && row.slice(2).every((cell) => cell[0] === " ");
  if (header ? header.length > 2 : some.filter(isPair).length * 3 < some.length) return rows;
  return rows.map((row) => {
    const end = tidy(row).length;
    return end > 2 && row[0].trim() ? [row[0], row.slice(1, end).join(delimiter)] : row;
  });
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
  return cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell)) ? [] : cells;
}
