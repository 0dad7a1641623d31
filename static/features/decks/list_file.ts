// Opens a word list's file as text, or says why it can't.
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

/** How files start: a zip archive such as .xlsx, Office's older container, and documents that hold no plain list. */
const ZIP = "PK\x03\x04";
const OLD_OFFICE = "\xd0\xcf\x11\xe0";
const DOCUMENTS = ["%PDF", "{\\rt"];

/** A text file has no sheets. */
export async function openListFile(
  file: File,
): Promise<{ text: string; sheets: Sheet[] } | Refusal<ListFileRefusal>> {
  if (file.size > LIMITS.listFile) return { refused: "list-too-long" };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { refused: "not-a-list" };
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4)));
  if (start === ZIP) {
    const workbook = await WORKBOOKS.load();
    return workbook ? await workbook.readWorkbook(bytes) : { refused: "no-reader" };
  }
  if (/\.xls$/i.test(file.name) || start === OLD_OFFICE && !/\.doc$/i.test(file.name)) {
    return { refused: "old-workbook" };
  }
  if (start === OLD_OFFICE || DOCUMENTS.includes(start)) return { refused: "not-a-list" };
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { refused: "not-utf-8" };
  }
  if (text.includes("\0")) return { refused: "not-utf-8" };
  if (isTooLong(text)) return { refused: "list-too-long" };
  return text.trim() ? { text, sheets: [] } : { refused: "list-file-empty" };
}
