// Sums up the text of a class list that is no part of a name, so that a column of it is shown once.
import { kindOf } from "../lists/kinds.ts";

/** One cell. `column` is missing on a line with no name, such as a title. */
export type Unused = { line: number; text: string; column?: number };
/** The text of one line or, with a `lastLine`, of one column. */
export type LeftOut = { line: number; lastLine?: number; text: string };

/** Fewer cells than this are as short line by line, and fewer numbers as short as their range. */
const SUMMED_FROM = 3;

export function sumUp(cells: Unused[]): LeftOut[] {
  const columns = groupBy(
    cells.filter(({ column }) => column !== undefined),
    ({ column, text }) => `${column} ${kindOf(text)}`,
  ).filter((column) => column.length >= SUMMED_FROM);
  const summed = new Set(columns.flat());
  const lines = groupBy(cells.filter((cell) => !summed.has(cell)), ({ line }) => line);
  return [
    ...lines.map((cells) => ({ line: cells[0].line, text: cells.map(({ text }) => text).join(" ") })),
    ...columns.map((cells) => ({
      line: cells[0].line,
      lastLine: cells[cells.length - 1].line,
      text: withRanges([...new Set(cells.map(({ text }) => text))]).join(", "),
    })),
  ].sort((a, b) => a.line - b.line);
}

/** Numbers that count up become their first and last, as in `01 … 45`. */
function withRanges(texts: string[]): string[] {
  const runs: string[][] = [];
  for (const [index, text] of texts.entries()) {
    if (index > 0 && numberIn(text) === numberIn(texts[index - 1]) + 1) runs[runs.length - 1].push(text);
    else runs.push([text]);
  }
  return runs.flatMap((run) => run.length < SUMMED_FROM ? run : `${run[0]} … ${run[run.length - 1]}`);
}

/** NaN for any other text than a number or a code. */
function numberIn(text: string): number {
  return ["number", "code"].includes(kindOf(text))
    ? parseInt(text.normalize("NFKC").replace(/\D/g, ""))
    : NaN;
}

function groupBy(cells: Unused[], keyOf: (cell: Unused) => string | number): Unused[][] {
  const groups = new Map<string | number, Unused[]>();
  for (const cell of cells) {
    const key = keyOf(cell);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(cell);
  }
  return [...groups.values()];
}
