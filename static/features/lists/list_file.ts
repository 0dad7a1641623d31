// Opens the file of a word list or a class list as text, or says why it can't.
import { isTooLong } from "../../../game/decks/list/table.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { WORKBOOKS } from "../../part_list.ts";

export type ListFileRefusal =
  | "list-file-empty"
  | "list-too-long"
  | "not-utf-8"
  | "old-workbook"
  | "not-a-list"
  | "no-reader";
export type Sheet = { name: string; text: string };
export type OpenedList = { text: string; sheets: Sheet[] };

/** What spreadsheets save as "CSV" on Windows in mainland China, in Taiwan and Hong Kong, and in the West. */
export const ENCODINGS = ["GBK", "Big5", "Windows-1252"] as const;
export type Encoding = typeof ENCODINGS[number];

/** An .xls is offered too, so that it gets an explanation instead of being greyed out. */
export const LIST_FILES =
  ".txt,.csv,.tsv,.xlsx,.xls,text/plain,text/csv,text/comma-separated-values,text/tab-separated-values";

/** The byte-order marks with which a file names its own encoding, as Excel's "Unicode text" does. */
const MARKS: Record<string, string | undefined> = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" };

/** How files start: a zip archive such as .xlsx, Office's older container, and documents that hold no plain list. */
const ZIP = "PK\x03\x04";
const OLD_OFFICE = "\xd0\xcf\x11\xe0";
const DOCUMENTS = ["%PDF", "{\\rt"];

/** A text file has no sheets. It is UTF-8, unless it is marked as another or the person has chosen one. */
export async function openListFile(
  file: File,
  encoding?: Encoding,
): Promise<OpenedList | Refusal<ListFileRefusal>> {
  if (file.size > LIMITS.listFile) return { refused: "list-too-long" };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { refused: "not-a-list" };
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4)));
  if (start === ZIP) {
    const workbook = await WORKBOOKS.load();
    return workbook ? workbook.readWorkbook(bytes) : { refused: "no-reader" };
  }
  if (/\.xls$/i.test(file.name) || start === OLD_OFFICE && !/\.doc$/i.test(file.name)) {
    return { refused: "old-workbook" };
  }
  if (start === OLD_OFFICE || DOCUMENTS.includes(start)) return { refused: "not-a-list" };
  let text: string;
  try {
    text = new TextDecoder(MARKS[start.slice(0, 2)] ?? encoding, { fatal: !encoding }).decode(bytes);
  } catch {
    return { refused: "not-utf-8" };
  }
  if (text.includes("\0")) return { refused: "not-a-list" };
  if (isTooLong(text)) return { refused: "list-too-long" };
  return text.trim() ? { text, sheets: [] } : { refused: "list-file-empty" };
}
