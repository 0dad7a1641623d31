// Reading and writing Excel workbooks, whose libraries are large.
import "./hosting.ts";

export { readWorkbook } from "../features/decks/workbook.ts";
export { writeWorkbook } from "../features/series/results/report/workbook.ts";
