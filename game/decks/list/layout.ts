// Guesses where in a table the cards are: the rows, the header, and the columns of fronts and backs.
import { LIMITS } from "../../core/limits.ts";
import { describeColumn, EAST_ASIAN, type Kind, SAMPLE } from "../../lists/kinds.ts";
import { share } from "../language.ts";
import { isHeader, isHeading, type Title, titleOf } from "./header.ts";
import type { Table } from "./table.ts";

/** Rows and columns count from 0. */
export type Layout = {
  /** The first row under any title. */
  start: number;
  /** Whether that row names the columns. */
  header: boolean;
  front: number;
  /** Null if the cards have no backs. */
  back: number | null;
  /** The columns that say which module, unit or lesson a card is of. */
  units: number[];
};

const FRONTS: Title[] = ["front", "word", "question"];
const BACKS: Title[] = ["back", "meaning", "answer"];
/** What stands beside a word and its meaning. Readings are faces only where nothing else is. */
const ASIDES: Kind[] = ["speech", "group", "code", "address", "phonetics"];
const UNIT_TITLE =
  /^(所[属屬])?(unit|lesson|module|单元|單元|模块|课次?|課次?)s?( ?(no\.?|name|名称|名稱))?$/i;
const READINGS: Kind[] = ["pinyin", "kana"];

/** `header` overrides the guess at whether there is one. */
export function guessLayout({ rows, notFaces, firstAid = Infinity }: Table, header?: boolean): Layout {
  const start = findStart(rows);
  const below = rows.slice(start + 1).filter((row) => row.length > 0).slice(0, SAMPLE);
  const first = rows[start] ?? [];
  header ??= notFaces.length === 0 && (isHeader(first) || standsApart(first, below));
  const body = header ? below : [first, ...below];
  const wide = body.filter((row) => row.length > 1);

  const width = Math.min(LIMITS.listColumns, Math.max(0, ...body.map((row) => row.length)));
  const all = Array.from(
    { length: width },
    (_, column) => describeColumn(wide.length > 0 ? wide : body, column),
  );
  const used = [...all.keys()].filter((column) => !notFaces.includes(column) && all[column].kind !== "empty");
  const titles = first.slice(0, width).map((cell) => header ? titleOf(cell) : undefined);
  const titled = (wanted: Title[]) => (column: number): boolean => wanted.includes(titles[column]!);
  let columns = narrow(used, 2, [
    (column) => titles[column] !== "other",
    (column) => all[column].filled > 0.5,
    (column) => !countsUp(all[column].cells),
    ...ASIDES.map((kind) => (column: number) =>
      all[column].kind !== kind || titled([...FRONTS, ...BACKS])(column)
    ),
    (column) => all[column].variety > 0.5,
  ]);
  // Cards that all have one back can't be told apart.
  if (used.length > 2) columns = narrow(columns, 1, [(column) => new Set(all[column].cells).size > 1]);

  const isText = (column: number): boolean => columns.length < 3 || all[column].kind !== "number";
  const front = narrow(columns, 1, [
    titled(FRONTS),
    (column) => !titled([...BACKS, "reading"])(column),
    isText,
    (column) => columns.length < 3 || all[column].kind !== "pinyin",
  ])[0] ?? 0;
  const [back = null] = narrow(columns.filter((column) => column !== front), 1, [
    titled(BACKS),
    (column) => body.filter((row) => row[column] === row[front]).length * 5 < body.length,
    (column) => titles[column] !== "reading" && !READINGS.includes(all[column].kind),
    isText,
    (column) => column < firstAid,
    (column) => all[column].script !== all[front].script,
  ]);
  const isUnit = (column: number): boolean =>
    header && UNIT_TITLE.test(first[column] ?? "") || all[column].kind === "group" ||
    all[column].cells.some(Boolean) && all[column].cells.every((cell) => !cell || isHeading(cell));
  const units = [...all.keys()].filter((column) => column !== front && column !== back && isUnit(column));
  return { start, header, front, back, units };
}

/** Applies each test in turn, skipping one that would leave too few. */
function narrow(columns: number[], least: number, tests: ((column: number) => boolean)[]): number[] {
  return tests.reduce((left, test) => left.filter(test).length >= least ? left.filter(test) : left, columns);
}

/** A title is a heading, a lone cell set off from wider rows, or anything above a header. */
function findStart(rows: string[][]): number {
  const filled = rows.flatMap((row, index) => row.length > 0 ? [index] : []).slice(0, SAMPLE);
  const cells = (index: number): number => rows[index].filter(Boolean).length;
  const header = filled.slice(0, 6).find((index, place) =>
    isHeader(rows[index]) &&
    (rows[index - 1]?.length === 0 && place < 4 ||
      filled.slice(0, place).every((above) => cells(above) < cells(index)))
  );
  if (header !== undefined) return header;
  const isWide = filled.filter((index) => cells(index) > 1).length * 3 > filled.length;
  const headed = (index: number): boolean => cells(index) < 3 && isHeading(rows[index].join(" "));
  const hasHeadings = filled.filter(headed).length * 2 < filled.length;
  const [first = 0, ...rest] = filled.filter((index) =>
    !(hasHeadings && headed(index)) && (!isWide || cells(index) > 1)
  );
  if (rest.length < 2) return first;
  // A title or a preface may hold the separator too. A blank row or a heading, and its scripts, then give it away.
  const scripts = (index: number): string =>
    rows[index].slice(0, 2).map((cell) => EAST_ASIAN.test(cell)).join();
  const usual = scripts(rest[rest.length - 1]);
  const card = [first, ...rest].find((index) => scripts(index) === usual) ?? first;
  const cards = rest.filter((index) => index >= card);
  const isSetOff = card > first && (rows[card - 1].length === 0 || headed(card - 1)) && cards[1] === card + 1;
  const isPreface = cards.length * 2 > rest.length + 1 &&
    cards.filter((index) => scripts(index) === usual).length > cards.length * 0.8;
  return isSetOff && isPreface ? card : first;
}

/** Whether a first row without known titles is still unlike the rest, in a way that no card would be. */
function standsApart(first: string[], below: string[][]): boolean {
  if (below.length < 2) return false;
  if (below.every((row) => row.length === 1)) return first.length === 1 && titleOf(first[0]) === "word";
  const titles = first.slice(0, LIMITS.listColumns).map(titleOf);
  const namesFaces = (title?: Title): boolean => title !== undefined && title !== "other";
  return titles.some((title, column) => {
    const cells = below.map((row) => row[column] ?? "");
    if (!first[column] || cells.includes(first[column])) return false;
    if (first.length > 2 && (countsUp(cells) && !/^\d/.test(first[column]))) return true;
    if (first.length > 2 && cells.length > 4 && new Set(cells).size === 1 && cells[0]) return true;
    const unlike = share(cells, EAST_ASIAN) === (EAST_ASIAN.test(first[column]) ? 0 : 1);
    const isNumbers = share(cells, /^[-\d.,]+$/) === 1;
    return titles.some(namesFaces) && unlike ||
      isNumbers && /^[\p{L} ]+$/u.test(first[column]) && (namesFaces(title) || cells.length > 2);
  });
}

function countsUp(cells: string[]): boolean {
  const numbers = cells.map((cell) => /^\d+[.、)]?$/.test(cell) ? parseInt(cell) : NaN);
  return numbers.every((number, i) => number > (numbers[i - 1] ?? -1));
}
