// Reads a class's names as people paste them: a list, a sentence of names, or the rows of a spreadsheet.
import type { AddedClass } from "./player.ts";
import { LIMITS } from "../core/limits.ts";
import { nameKey, readName, tidyName } from "../core/text.ts";

/** Such as `1.`, `12、`, `(3)`, `4 ` or a bullet. */
const NUMBERING = /^(?:[(（]?\p{Nd}+\s*[.．)）:：]\s*|\p{Nd}+\s+|[-•*·]\s+)(?=\S)/u;
const WHOLE_NAME =
  /^(?:(?:full |nick ?|(?:pupil|student|player)'?s? )?names?|pupils?|students?|(?:学生|學生)?(?:姓\s*名|名字|名单|名單))[:：]?$/i;
const PART_OF_NAME = /^(?:(?:first|given|last|family)[ _]?name|surname|forename|姓|名)$/i;
/** A number, a date, an address or a sex, which a register has beside the names. */
const NO_NAME = /^(?:[\p{Nd}\p{P}\s]*|[^\s@]+@[^\s@.]+\.\S+|[男女MF]|male|female)$/iu;
const ONE_WORD = /^[^\s\p{sc=Han}]+$/u;
const CHINESE_NAMES = /^\p{sc=Han}{2,4}(?:\s+\p{sc=Han}{2,4})+$/u;
/** A heading may come after a title, but not after this many lines. */
const HEADING_WITHIN = 6;

type Row = { line: number; cells: string[] };

export function parseNames(pasted: string): { names: string[]; skipped: AddedClass["skipped"] } {
  const rows = readRows(pasted);
  const names = new Map<string, string>();
  const skipped: AddedClass["skipped"] = [];
  for (const { line, cells } of underHeading(rows) ?? withoutHeading(rows)) {
    for (const text of cells.filter((cell) => !NO_NAME.test(cell)).flatMap(splitChinese)) {
      const name = readName(text);
      const key = "text" in name ? nameKey(name.text) : "";
      if ("text" in name && !names.has(key)) names.set(key, name.text);
      else skipped.push({ line, text: text.slice(0, 60), why: key ? "repeated" : "name-too-long" });
    }
  }
  return { names: [...names.values()], skipped };
}

/** Each line is read by itself, so that a stray quote can't swallow the rest. */
function readRows(pasted: string): Row[] {
  const delimiter = pasted.includes("\t") ? "\t" : ",";
  const cell = new RegExp(`${delimiter}(?: *"((?:[^"]|"")*)"(?=${delimiter}|$)|([^${delimiter}]*))`, "g");
  return pasted.split(/\r\n?|\n/).map((text, index) => {
    const line = delimiter === "," ? text.replace(/[，、;；]/g, ",") : text;
    const cells = [...(delimiter + line).matchAll(cell)].map(([, quoted, plain]) =>
      quoted?.replaceAll('""', '"') ?? plain
    );
    return { line: index + 1, cells: cells.map((cell) => tidyName(cell).replace(NUMBERING, "")) };
  }).filter(({ cells }) => cells.some(Boolean) && !/^sep=/.test(cells[0]));
}

/** The columns that a heading calls names. Null if there is no heading. */
function underHeading(rows: Row[]): Row[] | null {
  for (const [index, { cells: heads }] of rows.slice(0, HEADING_WITHIN).entries()) {
    const columns = (kind: RegExp): number[] =>
      heads.flatMap((head, column) => kind.test(head) ? [column] : []).slice(0, LIMITS.listColumns);
    const [wholes, parts] = [columns(WHOLE_NAME), columns(PART_OF_NAME)];
    if (wholes.length + parts.length === 0) continue;
    // A heading is repeated on each page of a printed register.
    const heading = heads.join();
    const below = rows.slice(index + 1).filter(({ cells }) => cells.join() !== heading);
    if (heads.length === 1) return withoutHeading(below);
    return below.map(({ line, cells }) => {
      // Cells beyond the last heading belong to it, as a last name does under "Name".
      const cellAt = (column: number): string =>
        column === heads.length - 1 ? joinName(cells.slice(column)) : cells[column] ?? "";
      const pick = (columns: number[]): string[] => columns.map(cellAt);
      return { line, cells: wholes.length > 0 ? pick(wholes) : [joinName(pick(parts))] };
    });
  }
  return null;
}

/** Every cell is a name, except a column that never changes, and two columns that are a first and a last name. */
function withoutHeading(all: Row[]): Row[] {
  const isConstant = (all[0]?.cells ?? []).map((cell, column, first) =>
    all.length > 2 && first.length > 1 && all.every(({ cells }) => cells[column] === cell)
  );
  const rows = all.map(({ line, cells }) => ({
    line,
    cells: cells.filter((cell, column) => !isConstant[column] && !NO_NAME.test(cell)),
  }));
  const isSplit = rows.length > 1 && rows.every(({ cells }) => cells.length <= 2) &&
    rows.filter(({ cells }) => cells.length === 2 && cells.every((cell) => ONE_WORD.test(cell))).length >
      rows.length / 2;
  return isSplit ? rows.map(({ line, cells }) => ({ line, cells: [joinName(cells)] })) : rows;
}

function joinName(parts: string[]): string {
  return parts.join(parts.every((part) => /^\p{sc=Han}*$/u.test(part)) ? "" : " ").trim();
}

/** Chinese names hold no spaces, so spaces separate them. `王 伟`, spaced to line up, is one. */
function splitChinese(cell: string): string[] {
  return CHINESE_NAMES.test(cell) ? cell.split(/\s+/) : [cell];
}
