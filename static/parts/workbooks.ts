// Reading and writing Excel workbooks, whose libraries are large.
import "./hosting.ts";

export { readWorkbook } from "../features/lists/workbook.ts";
export { writeWorkbook } from "../features/series/results/report/workbook.ts";
