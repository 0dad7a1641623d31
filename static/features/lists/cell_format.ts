// Writes a workbook's number as its cell shows it.
import SSF from "ssf";

/** Spreadsheets show this many digits, and so hide that 0.1 + 0.2 is stored as 0.30000000000000004. */
const DIGITS = 15;

/** Built-in formats that a file names only by number, and that Excel shows in the way of its own country. */
const LOCAL_FORMATS: [ids: number[], format: string][] = [
  [[14], "yyyy-mm-dd"],
  [[22], "yyyy-mm-dd h:mm"],
  [[27, 36, 50, 52, 57], 'yyyy"年"m"月"'],
  [[28, 29, 51, 53, 54, 58], 'm"月"d"日"'],
  [[30], "m-d-yy"],
  [[31], 'yyyy"年"m"月"d"日"'],
  [[32], 'h"时"mm"分"'],
  [[33], 'h"时"mm"分"ss"秒"'],
  [[34, 55], '上午/下午h"时"mm"分"'],
  [[35, 56], '上午/下午h"时"mm"分"ss"秒"'],
];
const HALF_OF_DAY = "上午/下午";
const WEEKDAYS = "日一二三四五六";

export function builtInFormat(id: number): string {
  return LOCAL_FORMATS.find(([ids]) => ids.includes(id))?.[1] ?? SSF.get_table()[id] ?? "General";
}

/** A number that its format can't show, such as a negative date, is given plainly. */
export function showNumber(value: number, format: string, date1904: boolean): string {
  const plain = String(Number(value.toPrecision(DIGITS)));
  if (/^(general|@)$/i.test(format)) return plain;
  try {
    return showLocally(value, format, date1904).trim() || plain;
  } catch {
    return plain;
  }
}

/** `ssf` knows neither Chinese weekdays nor a locale's code nor characters outside quotes, and says AM for 上午. */
function showLocally(value: number, format: string, date1904: boolean): string {
  const known = format.replace(/"[^"]*"|\[[^\]]*\]|\\.|上午\/下午|a{3,4}|\p{sc=Han}+/gu, (piece) => {
    if (piece.startsWith("[$-")) return "";
    if (piece === HALF_OF_DAY) return "AM/PM";
    if (piece[0] !== "a") return /^["[\\]/.test(piece) ? piece : `"${piece}"`;
    return `"${piece.length === 4 ? "星期" : ""}${WEEKDAYS[SSF.parse_date_code(value, { date1904 }).q]}"`;
  });
  const shown = SSF.format(known, value, { date1904 });
  return format.includes(HALF_OF_DAY) ? shown.replace("AM", "上午").replace("PM", "下午") : shown;
}
