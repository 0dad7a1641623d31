// Joins the sheets of a workbook into one list, in which each sheet's name is a heading.
import { guessLayout } from "./layout.ts";
import { formatTable, isTooLong, readTable } from "./table.ts";
import { findHeadings } from "./units.ts";

/** Each sheet may have its own columns. Covers are passed over. Null without two lists, or if they are too long. */
export function joinSheets(sheets: { name: string; text: string }[]): string | null {
  const read = sheets.flatMap(({ name, text }) => {
    const table = readTable(text, "tab");
    if ("refused" in table) return [];
    const layout = guessLayout(table);
    const headings = findHeadings(table.rows, layout);
    const rows = table.rows.flatMap((row, index) => {
      if (headings[index]) return [[headings[index]]];
      if (index < layout.start + Number(layout.header) || row.length === 0) return [];
      const faces = layout.back === null ? [layout.front] : [layout.front, layout.back];
      return [[...faces.map((column) => row[column] ?? ""), ...row.filter((_, i) => !faces.includes(i))]];
    });
    return rows.length > 1 ? [{ name, rows, hasBacks: layout.back !== null }] : [];
  });
  const hasBacks = read.some((sheet) => sheet.hasBacks);
  const lists = read.filter((sheet) => sheet.hasBacks === hasBacks);
  if (lists.length < 2) return null;
  const rows = lists.flatMap(({ name, rows }) => [[`# ${name}`], ...rows]);
  const text = formatTable(hasBacks ? [["Front", "Back"], ...rows] : rows);
  return isTooLong(text) ? null : text;
}
