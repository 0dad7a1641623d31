// Opens a workbook of several word lists on one more sheet, which has each of them as a unit.
import { joinSheets } from "../../../../game/decks/list/sheets.ts";
import { t } from "../../../core/language.ts";
import type { OpenedList } from "../../lists/list_file.ts";

export function withAllSheets(opened: OpenedList): OpenedList {
  const text = opened.sheets.length > 1 && joinSheets(opened.sheets);
  return text ? { text, sheets: [...opened.sheets, { name: t.allSheets, text }] } : opened;
}
