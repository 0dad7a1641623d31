// A word list's file gives its text, or the cause.
import assert from "node:assert/strict";
import writeExcelFile from "write-excel-file/node";
import { LIMITS } from "../../../game/core/limits.ts";
import { openListFile } from "../../../static/features/decks/list_file.ts";
import { WORKBOOKS } from "../../../static/part_list.ts";

// The whole part needs a page, and the reader doesn't.
WORKBOOKS.load = () => import("../../../static/features/decks/workbook.ts");

const open = (name, content) => openListFile(new File([content], name));
const workbook = async (rows) => open("a.xlsx", await writeExcelFile(rows).toBuffer());

Deno.test("a file that holds no readable list is refused with its cause", async () => {
  for (
    const [name, content, refused] of [
      ["empty.txt", "\ufeff \r\n", "list-file-empty"],
      ["gbk.csv", new Uint8Array([0x63, 0x2c, 0xb9, 0xb7]), "not-utf-8"],
      ["utf-16.txt", "c\0,\0d\0", "not-utf-8"],
      ["locked.xlsx", new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), "old-workbook"],
      ["really-html.xls", "<table>", "old-workbook"],
      ["cut.xlsx", "PK\x03\x04", "not-a-list"],
      ["words.pdf", "%PDF-1.7", "not-a-list"],
      ["huge.csv", new Uint8Array(LIMITS.listFile + 1), "list-too-long"],
    ]
  ) assert.deepEqual(await open(name, content), { refused }, name);
});

Deno.test("a workbook's numbers, dates and line breaks become text", async () => {
  const day = { value: new Date("2026-03-01"), type: Date, format: "dd/mm/yyyy" };
  const { text } = await workbook([["sum", 0.1 + 0.2], ["day", day], ["two\nlines", "007"]]);
  assert.equal(text, "sum\t0.3\nday\t2026-03-01\ntwo lines\t007");
});

Deno.test("a workbook with one cell far from the rest is refused before it is read", async () => {
  const rows = Array.from({ length: 2000 }, () => ["a"]);
  assert.deepEqual(await workbook([...rows, [...Array(999).fill(null), "far"]]), {
    refused: "list-too-long",
  });
});
