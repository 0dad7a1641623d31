// Turns the sheets of an .xlsx file into text.
import { unzipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { formatTable } from "../../../game/decks/list/table.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import type { ListFileRefusal, Sheet } from "./list_file.ts";

/** Spreadsheets show this many digits, and so hide that 0.1 + 0.2 is stored as 0.30000000000000004. */
const DIGITS = 15;
const FILLED_CELL = /[<:]c r="([A-Z]+)(\d+)"(?:[^<>]*[^/<>])?><[^/]/g;

/** Empty sheets are left out. `text` is the first sheet that looks like a list, rather than a cover. */
export async function readWorkbook(
  bytes: ArrayBuffer,
): Promise<{ text: string; sheets: Sheet[] } | Refusal<ListFileRefusal>> {
  let sheets: Sheet[];
  try {
    if (isTooLarge(new Uint8Array(bytes))) return { refused: "list-too-long" };
    const read = await readExcelFile(bytes);
    if (read.some(({ data }) => data.length > LIMITS.listRows)) return { refused: "list-too-long" };
    sheets = read.map(({ sheet, data }) => ({
      name: sheet,
      text: formatTable(data.map((row) => row.map(cellText))),
    }))
      .filter(({ text }) => text.trim());
  } catch {
    return { refused: "not-a-list" };
  }
  if (sheets.length === 0) return { refused: "list-file-empty" };
  const hasColumns = ({ text }: Sheet): boolean =>
    text.split("\n").filter((line) => line.trim().includes("\t")).length > 1;
  return { text: (sheets.find(hasColumns) ?? sheets[0]).text, sheets };
}

/** A sheet is read into a full rectangle, so one stray cell far from the rest would fill a phone's memory. */
function isTooLarge(archive: Uint8Array): boolean {
  let size = 0;
  unzipSync(archive, { filter: ({ originalSize }) => (size += originalSize, false) });
  if (size > LIMITS.workbookUnpacked) return true;
  let cells = 0;
  for (
    const sheet of Object.values(unzipSync(archive, { filter: ({ name }) => name.includes("worksheets/") }))
  ) {
    let [rows, columns] = [0, 0];
    for (const [, letters, row] of new TextDecoder().decode(sheet).matchAll(FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
      );
    }
    cells += rows * columns;
  }
  return cells > LIMITS.listRows * LIMITS.listColumns;
}

function cellText(cell: unknown): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(DIGITS)));
  if (!(cell instanceof Date)) return String(cell ?? "");
  // A time of day alone is stored as a moment of 30 December 1899.
  const [day, time] = new Date(Math.round(cell.getTime() / 60_000) * 60_000).toISOString().slice(0, 16).split(
    "T",
  );
  return day < "1900" ? time : time === "00:00" ? day : `${day} ${time}`;
}
