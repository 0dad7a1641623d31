// Finds the small groups that a class list divides its pupils into, such as 第一组 or Group 2.
import type { Row } from "./class_rows.ts";

const HEADING =
  /^(?:组别|組別|[小分]?[组組][号號名]?|所在小[组組]|groups?|teams?|group(?:no\.?|number|name)|teamname)$/i;
const GROUP = /^(?:第?(?:[\d一二三四五六七八九十]{1,3}|[A-Z])[大小]?[组組]|(?:group|team) ?\d{1,2})[:：]?$/i;

/** `groupOf` takes the column of a pupil's name. `isUsed` says whether a cell names a group or heads their column. */
export type Grouping = {
  groupOf(row: Row, column: number): string | null;
  isUsed(row: Row, column: number): boolean;
};

export function findGroups(rows: Row[]): Grouping {
  const isHeading = (cell: string): boolean => HEADING.test(cell.replace(/[\s*_:：]/g, ""));
  const heading = rows.find(({ cells }) => cells.length > 1 && cells.some(isHeading));
  const headed = heading?.cells.findIndex(isHeading);
  const isUsed = ({ cells, line }: Row, column: number): boolean =>
    heading ? line >= heading.line && column === headed && Boolean(cells[column]) : GROUP.test(cells[column]);
  const marksOf = (row: Row): number[] =>
    [...row.cells.keys()].filter((column) => isUsed(row, column) && !isHeading(row.cells[column]));

  // Where few lines name a group, as with merged cells or a line above each group, it holds for those that follow.
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const marked = filled.filter((row) => marksOf(row).length > 0);
  const isCarried = marked.length * 2 <= filled.length - (heading ? 1 : 0);
  function groupOf(row: Row, column: number): string | null {
    const source = marked.filter(({ line }) => isCarried ? line <= row.line : line === row.line).pop();
    if (!source) return null;
    // Groups may stand side by side, each above its pupils, or before or after them on their line.
    const marks = marksOf(source);
    const isAfter = source === row && marks.includes(source.cells.length - 1);
    const mark = isAfter
      ? marks.find((each) => each > column) ?? marks[0]
      : marks.filter((each) => each <= column).pop() ?? marks[0];
    return source.cells[mark].replace(/[:：]$/, "");
  }
  return { groupOf, isUsed };
}
