// Reads a class's names as people paste them: a list, a sentence of names, or the rows of a register.
import type { AddedClass } from "./player.ts";
import { LIMITS } from "../core/limits.ts";
import { nameKey, readName } from "../core/text.ts";
import { type Column, describeColumn, type Kind, kindOf, most, SAMPLE, scriptOf } from "../lists/kinds.ts";
import { findGroups, type Grouping } from "./class_groups.ts";
import { readRows, type Row } from "./class_rows.ts";
import { type LeftOut, sumUp, type Unused } from "./left_out.ts";

const WHOLE_NAME =
  /^(?:(?:full|nick|(?:pupil|student|player|child)'?s?)?names?|pupils?|students?|(?:学生|學生|学员|學員|幼儿|中文)?(?:姓名|名字|名单|名單)|学生|學生|氏名)$/;
const GIVEN_NAME = /^(?:(?:first|given)name|forename|名)$/;
const FAMILY_NAME = /^(?:(?:last|family)name|surname|姓)$/;
/** Words that a title or a label has, and a name hasn't. */
const TITLE =
  /姓名|性[别別]|[学學序编編座][号號]|^[学學]生$|名单|名單|名册|名冊|[学學][校年期]|[小中][学學].|年[级級]|班级|班主任|登记|合计|[共计]\d|..[班表组組]$|[:：]$|\b(?:class|roster|register|school|list|total|names?|teacher|(?:year|grade) \d+)\b/i;
/** What else a cell may look like and still be someone's name. */
const NAMES: Kind[] = ["text", "pinyin", "kana", "speech", "phonetics"];
const HAN = /^\p{sc=Han}*$/u;
/** A heading may come after a title, but not after this many lines. */
const HEADING_WITHIN = 6;

/** The columns of one row that make each of its names, in the order in which they are said. */
type Picker = (row: Row) => number[][];

export type ClassList = {
  names: string[];
  skipped: AddedClass["skipped"];
  /** The text that is no part of a name. */
  leftOut: LeftOut[];
};

export function parseNames(pasted: string): ClassList {
  const { groups: _, ...list } = readClass(readRows(pasted));
  return list;
}

/** The same names, and for each the small group that the list gives, if any. */
export function parseGroupedNames(pasted: string): ClassList & { groups: (string | null)[] } {
  const rows = readRows(pasted);
  return readClass(rows, findGroups(rows));
}

function readClass(rows: Row[], grouping?: Grouping): ClassList & { groups: (string | null)[] } {
  // A teacher who wants no real names lists codes or teams, one to a line.
  const areLabels = rows.every(({ cells }) =>
    cells.length === 1 && ["code", "group"].includes(kindOf(cells[0]))
  );
  // Among plain names, a few such as `Jay123` are nicknames.
  const coded = rows.filter(({ cells }) => kindOf(cells[0]) === "code" && /^[a-z]{2}/i.test(cells[0]));
  const isPlain = rows.every(({ cells }) => cells.length === 1) && coded.length * 5 <= rows.length * 2;
  const nicknames = new Set(isPlain ? coded : []);
  const pick = underHeading(rows) ?? withoutHeading(rows);
  const names = new Map<string, string>();
  const skipped: ClassList["skipped"] = [];
  const unused: Unused[] = [];
  const groups: (string | null)[] = [];
  for (const row of rows) {
    const { line, cells } = row;
    const picked = areLabels || nicknames.has(row)
      ? [[0]]
      : pick(row).map((columns) => columns.filter((column) => isName(cells[column] ?? "")));
    for (const columns of picked.filter((columns) => columns.length > 0)) {
      const text = joinName(columns.map((column) => cells[column]));
      const name = readName(text);
      const key = "text" in name ? nameKey(name.text) : "";
      if ("text" in name && !names.has(key)) {
        names.set(key, name.text);
        groups.push(areLabels ? null : grouping?.groupOf(row, columns[0]) ?? null);
      } else skipped.push({ line, text: text.slice(0, 60), why: key ? "repeated" : "name-too-long" });
    }
    const used = new Set(picked.flat());
    for (const [column, text] of cells.entries()) {
      if (!text || used.has(column) || grouping?.isUsed(row, column)) continue;
      unused.push({ line, text, ...used.size > 0 && { column } });
    }
  }
  return { names: [...names.values()], groups, skipped, leftOut: sumUp(unused) };
}

function isName(cell: string): boolean {
  return /[^\p{P}\s]/u.test(cell) && NAMES.includes(kindOf(cell)) && !TITLE.test(cell);
}

/** The columns that a heading calls names. Null if there is no heading. */
function underHeading(rows: Row[]): Picker | null {
  for (const [index, heading] of rows.slice(0, HEADING_WITHIN).entries()) {
    const heads = heading.cells.slice(0, LIMITS.listColumns).map((cell) =>
      cell.slice(0, 60).toLowerCase().replace(/[(（].*[)）]|[\s*_:：]/g, "")
    );
    const columns = (kind: RegExp): number[] =>
      [...heads.keys()].filter((column) => kind.test(heads[column]));
    const [wholes, given, family] = [WHOLE_NAME, GIVEN_NAME, FAMILY_NAME].map(columns);
    // In `Names: Ann, Bo` the word is a label, and no heading.
    if (
      wholes.length + given.length + family.length === 0 ||
      heads.length > 1 && /[:：]$/.test(heading.cells[0])
    ) {
      continue;
    }
    // A heading is repeated on each page of a printed register.
    const repeated = heading.cells.join();
    const below = rows.slice(index + 1).filter(({ cells }) => cells.join() !== repeated);
    if (
      !below.some(({ cells }) =>
        [...wholes, ...given, ...family].some((column) => isName(cells[column] ?? ""))
      )
    ) {
      continue;
    }
    const isBelow = new Set(below);
    const pick: Picker = heads.length === 1 ? withoutHeading(below) : ({ cells }) => {
      if (wholes.length === 0 || wholes.length === 1 && family.length > 0 && given.length === 0) {
        const parts = [...wholes, ...given, ...family];
        return [parts.every((column) => HAN.test(cells[column] ?? "")) ? parts.reverse() : parts];
      }
      // Cells beyond the last heading belong to it, as a last name does under "Name".
      return wholes.map((column) =>
        column === heads.length - 1 && !HAN.test(cells[column] ?? "")
          ? [...cells.keys()].slice(column)
          : [column]
      );
    };
    return (row) => isBelow.has(row) ? pick(row) : [];
  }
  return null;
}

/** Every cell that can be a name is one, but for titles and for the columns that say something about a pupil. */
function withoutHeading(all: Row[]): Picker {
  const hasDetails = ({ cells, keepsDetail }: Row): boolean =>
    keepsDetail || cells.some(isName) && cells.some((cell) => cell && !isName(cell));
  const start = all.findIndex(hasDetails);
  const isRegister = start > 0 && all.length > start * 2 + 1 && all.slice(start).every(hasDetails);
  // Where rows begin with the name, a line above them that is no longer than the names is a pupil without details.
  const firsts = all.slice(start).map(({ cells }) => cells[0]);
  const longest = most(firsts, isName) ? firsts.reduce((most, name) => Math.max(most, name.length), 0) : 0;
  const titles = new Set(
    isRegister ? all.slice(0, start).filter(({ cells }) => cells.join().length > longest) : [],
  );
  const rows = all.filter((row) => !titles.has(row) && row.cells.some(isName)).slice(0, SAMPLE);
  const table = rows.map(({ cells }) => cells);
  const width = Math.min(LIMITS.listColumns, Math.max(0, ...table.map((cells) => cells.length)));
  const details = findDetails(Array.from({ length: width }, (_, column) => describeColumn(table, column)));
  const named = ({ cells }: Row): number[] =>
    [...cells.keys()].filter((column) =>
      isName(cells[column]) && (cells.length === 1 || !details.has(column))
    );

  const parts = rows.map((row) => named(row).map((column) => row.cells[column]));
  const isSplit = rows.length > 1 && parts.every((cells) => cells.length <= 2) &&
    most(rows, (row) => named(row).length === 2 && named(row)[1] === named(row)[0] + 1) &&
    most(parts.flat(), (cell) => /^[^\s\p{sc=Han}]+$/u.test(cell));
  return (row) => {
    if (titles.has(row)) return [];
    if (!isSplit) return named(row).map((column) => [column]);
    return [row.hasSpacedComma ? named(row).reverse() : named(row)];
  };
}

/** Columns of text that hold no pupils: those that repeat, a name in another script, and a parent past the pupil's sex. */
function findDetails(columns: Column[]): Set<number> {
  const texts = [...columns.keys()].filter((column) => NAMES.includes(columns[column].kind));
  const isSpaced = ({ cells }: Column): boolean => most(cells, (cell) => cell.includes(" "));
  // First and last names repeat by chance, and whole ones seldom do.
  const repeats = ({ cells, variety, script }: Column): boolean =>
    most(cells, (cell) => /.族$/.test(cell)) || cells.length > 2 &&
      (script === "eastern" || columns.some(isSpaced)
        ? variety < 0.7
        : new Set(cells).size <= Math.max(1, cells.length / 4));
  const varied = texts.filter((column) => !repeats(columns[column]));
  if (varied.length === 0) return new Set();
  const sexes = [...columns.keys()].filter((column) => columns[column].kind === "sex");
  const end = sexes.length === 1 && sexes[0] > varied[0] ? sexes[0] : Infinity;
  const isOtherName = (column: number): boolean =>
    columns[column].cells.length > 1 &&
    columns[column].cells.every((cell) => scriptOf(cell) !== columns[varied[0]].script);
  return new Set(
    texts.filter((column) =>
      !varied.includes(column) || column > end || column > varied[0] && isOtherName(column)
    ),
  );
}

/** `Miller, Ben` in one cell is Ben Miller. */
function joinName(parts: string[]): string {
  const said = parts.length === 1 && parts[0].split(",").length === 2 ? parts[0].split(",").reverse() : parts;
  return said.map((part) => part.trim()).join(said.every((part) => HAN.test(part)) ? "" : " ");
}
