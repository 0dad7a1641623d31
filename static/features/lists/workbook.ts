// Turns the sheets of an .xlsx file into text, with each cell as the workbook shows it.
import { unzipSync } from "fflate";
// @ts-types="./saxen.d.ts"
import { Parser } from "saxen";
import { formatTable } from "../../../game/decks/list/table.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { builtInFormat, showNumber } from "./cell_format.ts";
import type { ListFileRefusal, Sheet } from "./list_file.ts";

type Attributes = Record<string, string | undefined>;
/** By the name of an element, what to do as it ends. `text` is what it holds directly. */
type Readers = Record<string, (element: { attributes: Attributes; text: string; parent?: string }) => void>;
type Book = { strings: string[]; formats: string[]; date1904: boolean };

/** Empty sheets, charts and hidden sheets are left out. `text` is the first that looks like a list, not a cover. */
export function readWorkbook(
  bytes: ArrayBuffer,
): { text: string; sheets: Sheet[] } | Refusal<ListFileRefusal> {
  let sheets: Sheet[] | null;
  try {
    sheets = readSheets(new Uint8Array(bytes));
  } catch {
    return { refused: "not-a-list" };
  }
  if (!sheets) return { refused: "list-too-long" };
  sheets = sheets.filter(({ text }) => text.trim());
  if (sheets.length === 0) return { refused: "list-file-empty" };
  const hasColumns = ({ text }: Sheet): boolean =>
    text.split("\n").filter((line) => line.trim().includes("\t")).length > 1;
  return { text: (sheets.find(hasColumns) ?? sheets[0]).text, sheets };
}

/** Null if the workbook is past the limits. */
function readSheets(archive: Uint8Array): Sheet[] | null {
  let size = 0;
  unzipSync(archive, { filter: ({ originalSize }) => (size += originalSize, false) });
  if (size > LIMITS.workbookUnpacked) return null;
  const files = unzipSync(archive, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });

  const book: Book = { strings: [], formats: [], date1904: false };
  const worksheets = new Map<string | undefined, Uint8Array>();
  const parts = new Map<string, Uint8Array>();
  readXml(files["xl/_rels/workbook.xml.rels"], {
    Relationship({ attributes: { Id, Type = "", Target = "" } }) {
      const file = files[Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`];
      if (Type.endsWith("/worksheet")) worksheets.set(Id, file);
      else parts.set(Type.slice(Type.lastIndexOf("/") + 1), file);
    },
  });
  const shown: { name: string; file: Uint8Array }[] = [];
  readXml(files["xl/workbook.xml"], {
    workbookPr: ({ attributes }) => book.date1904 ||= ["1", "true"].includes(attributes.date1904 ?? ""),
    sheet({ attributes: { name = "", id, state = "visible" } }) {
      const file = worksheets.get(id);
      if (file && state === "visible" && !shown.some((sheet) => sheet.file === file)) {
        shown.push({ name, file });
      }
    },
  });
  const [strings, styles] = [parts.get("sharedStrings"), parts.get("styles")];
  if (strings) book.strings = readStrings(strings);
  if (styles) book.formats = readFormats(styles);

  const sheets: Sheet[] = [];
  const room = { cells: LIMITS.listRows * LIMITS.listColumns, characters: LIMITS.workbookUnpacked };
  for (const { name, file } of shown) {
    const rows = readCells(file, book, room);
    if (!rows) return null;
    sheets.push({ name, text: formatTable(rows) });
  }
  return sheets;
}

/** A Japanese cell also holds its reading, in `rPh`, which isn't shown. */
function readStrings(file: Uint8Array): string[] {
  const strings: string[] = [];
  let string = "";
  readXml(file, {
    t: ({ text, parent }) => string += parent === "rPh" ? "" : text,
    si() {
      strings.push(unescaped(string));
      string = "";
    },
  });
  return strings;
}

/** The number format of each style. */
function readFormats(file: Uint8Array): string[] {
  const own = new Map<string | undefined, string | undefined>();
  const ids: string[] = [];
  readXml(file, {
    numFmt: ({ attributes, parent }) =>
      parent === "numFmts" && own.set(attributes.numFmtId, attributes.formatCode),
    xf: ({ attributes, parent }) => parent === "cellXfs" && ids.push(attributes.numFmtId ?? "0"),
  });
  return ids.map((id) => own.get(id) ?? builtInFormat(Number(id)));
}

/** Null once `room` is used up. The gaps count too, so one stray cell far away can't fill a phone's memory. */
function readCells(
  file: Uint8Array,
  book: Book,
  room: { cells: number; characters: number },
): string[][] | null {
  const rows: string[][] = [];
  let cells = new Map<number, string>();
  let [value, row, column, width, height] = ["", -1, -1, 0, 0];
  const fits = (): boolean =>
    height <= LIMITS.listRows && width * height <= room.cells && room.characters >= 0;
  readXml(file, {
    v: ({ text }) => value = text,
    t: ({ text, parent }) => value += parent === "rPh" ? "" : text,
    c({ attributes }) {
      const letters = /^[A-Z]+/.exec(attributes.r ?? "")?.[0];
      column = letters
        ? [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1
        : column + 1;
      const text = value && showCell(value, attributes, book);
      if (text) cells.set(column, text);
      room.characters -= text.length;
      value = "";
    },
    row({ attributes }) {
      row = attributes.r ? Number(attributes.r) - 1 : row + 1;
      const length = [...cells.keys()].reduce((most, column) => Math.max(most, column + 1), 0);
      if (length > 0) [width, height] = [Math.max(width, length), Math.max(height, row + 1)];
      if (length > 0 && fits()) rows[row] = Array.from({ length }, (_, column) => cells.get(column) ?? "");
      [cells, column] = [new Map(), -1];
    },
  });
  if (!fits()) return null;
  room.cells -= width * height;
  return Array.from(rows, (row) => row ?? []);
}

function showCell(value: string, { t: type = "n", s: style }: Attributes, book: Book): string {
  const format = book.formats[Number(style ?? 0)] ?? "General";
  if (type === "s") return book.strings[Number(value)] ?? "";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type === "n") return showNumber(Number(value), format, book.date1904);
  if (type !== "d") return unescaped(value);
  const days = (Date.parse(value.replace(/(T[\d:.]+)$/, "$1Z")) - Date.UTC(1899, 11, 30)) / 86_400_000;
  return isNaN(days) ? value : showNumber(days, format, false);
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** Names are read without their prefixes, which differ from one program to another. */
function readXml(file: Uint8Array, readers: Readers): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const wanted = new Map(Object.entries(readers));
  const open: { name: string; attributes: Attributes; text: string }[] = [];
  const parser = new Parser();
  parser.on("openTag", (tag, given, decode) => {
    const name = local(tag);
    const attributes: Attributes = {};
    if (wanted.has(name)) {
      for (const [key, value] of Object.entries(given())) attributes[local(key)] = decode(value);
    }
    open.push({ name, attributes, text: "" });
  });
  const add = (text: string): void => void (open.length > 0 && (open[open.length - 1].text += text));
  parser.on("text", (text, decode) => add(decode(text)));
  parser.on("cdata", add);
  parser.on("closeTag", () => {
    const { name, attributes, text } = open.pop()!;
    wanted.get(name)?.({ attributes, text, parent: open[open.length - 1]?.name });
  });
  parser.parse(new TextDecoder().decode(file));
}
