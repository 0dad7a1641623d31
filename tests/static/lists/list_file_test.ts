// A word list's file gives its text, or the cause.
import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import writeExcelFile from "write-excel-file/node";
import { LIMITS } from "../../../game/core/limits.ts";
import { openListFile } from "../../../static/features/lists/list_file.ts";
import { WORKBOOKS } from "../../../static/part_list.ts";

// The whole part needs a page, and the reader doesn't.
WORKBOOKS.load = () => import("../../../static/features/lists/workbook.ts");

const open = (name, content) => openListFile(new File([content], name));
const workbook = async (rows) => open("a.xlsx", await writeExcelFile(rows).toBuffer());

Deno.test("a file that holds no readable list is refused with its cause", async () => {
  for (
    const [name, content, refused] of [
      ["empty.txt", "\ufeff \r\n", "list-file-empty"],
      ["gbk.csv", new Uint8Array([0x63, 0x2c, 0xb9, 0xb7]), "not-utf-8"],
      ["utf-16.txt", "c\0,\0d\0", "not-a-list"],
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
  assert.equal(text, "sum\t0.3\nday\t01/03/2026\ntwo lines\t007");
});

Deno.test("a marked file is read as it is, and another in the encoding that is chosen", async () => {
  for (
    const [bytes, encoding, text] of [
      [[0xff, 0xfe, 0x63, 0, 9, 0, 0xd7, 0x72], undefined, "c\t狗"],
      [[0xfe, 0xff, 0, 0x63, 0, 9, 0x72, 0xd7], undefined, "c\t狗"],
      [[0x63, 0x2c, 0xb9, 0xb7], "GBK", "c,狗"],
      [[0x63, 0x2c, 0xaa, 0xaf], "Big5", "c,狗"],
      [[0x63, 0x2c, 0xe9, 0x80], "Windows-1252", "c,é€"],
    ]
  ) assert.equal((await openListFile(new File([new Uint8Array(bytes)], "a.csv"), encoding)).text, text);
});

/** A hidden sheet and a chart, and then a row for each number, in a built-in format or one of the file's own. */
function formatted(numbers, properties = "") {
  const each = (write) => numbers.map(([value, format], i) => write(value, format, i)).join("");
  const sheet = (rows) => `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`;
  const own = each((_, format, i) =>
    format.length ? `<numFmt numFmtId="${200 + i}" formatCode='${format}'/>` : ""
  );
  const styles = each((_, format, i) => `<xf numFmtId="${format.length ? 200 + i : format}"/>`);
  const parts = ["worksheet", "chartsheet", "worksheet", "styles", "sharedStrings"];
  const files = {
    "xl/_rels/workbook.xml.rels": `<Relationships>${
      parts.map((type, i) => `<Relationship Id="r${i}" Type="x/${type}" Target="${i}.xml"/>`).join("")
    }</Relationships>`,
    "xl/workbook.xml":
      `<workbook><workbookPr ${properties}/><sheets><sheet name="Old" state="hidden" r:id="r0"/>
      <sheet name="Chart" r:id="r1"/><sheet name="Q &amp; A" r:id="r2"/></sheets></workbook>`,
    "xl/0.xml": sheet("<row><c><v>1</v></c><c><v>2</v></c></row>".repeat(2)),
    "xl/1.xml": "<chartsheet/>",
    "xl/2.xml": sheet(
      each((value, _, i) => `<x:row><c t="s"><v>0</v></c><c s="${i}"><v>${value}</v></c></x:row>`),
    ),
    "xl/3.xml": `<styleSheet><numFmts>${own}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
    "xl/4.xml": "<sst><si><r><t>日</t></r><r><t>本</t></r><rPh><t>ニホン</t></rPh></si></sst>",
  };
  return open(
    "a.xlsx",
    zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

Deno.test("a workbook's cells are read as it shows them, past a hidden sheet and a chart", async () => {
  const numbers = [
    [1 / 3, 12, "1/3"],
    [0.5, 9, "50%"],
    [7, "000", "007"],
    [1.5, 2, "1.50"],
    [46174, 58, "6月1日"],
    [46174, 31, "2026年6月1日"],
    [46174, 14, "2026-06-01"],
    [46174, 'm"月"d"日";@', "6月1日"],
    [46174, "yyyy年m月", "2026年6月"],
    [46174, "[$-804]aaaa;@", "星期一"],
    [0.5625, 34, "下午1时30分"],
    [-1, 14, "-1"],
    [20260101001234, 0, "20260101001234"],
  ];
  const text = numbers.map(([, , shown]) => `日本\t${shown}`).join("\n");
  assert.deepEqual(await formatted(numbers), { text, sheets: [{ name: "Q & A", text }] });
  assert.equal((await formatted([[44712, 31]], 'date1904="1"')).text, "日本\t2026年6月1日");
});

Deno.test("a workbook with one cell far from the rest is refused before it is read", async () => {
  const rows = Array.from({ length: 2000 }, () => ["a"]);
  assert.deepEqual(await workbook([...rows, [...Array(999).fill(null), "far"]]), {
    refused: "list-too-long",
  });
});
