// A class's names, as people paste them.
import assert from "node:assert/strict";
import { parseNames } from "../../../game/players/class_list.ts";

const ENGLISH = ["Ann Lee", "Bo Chen", "Cy O'Neil"];
const CHINESE = ["王小明", "李华", "欧阳娜娜"];
const PASTES = [
  [ENGLISH, "\ufeffAnn Lee\r\n\r\n Bo Chen \r\nCy O'Neil\r\n"],
  [ENGLISH, "Class 3B\nNames:\n1. Ann Lee\n2) Bo Chen\n• Cy O'Neil"],
  [ENGLISH, "Ann Lee, Bo Chen,\nCy O'Neil"],
  [ENGLISH, "Ann Lee\tBo Chen\tCy O'Neil"],
  [ENGLISH, "1\tAnn\tLee\t3B\n2\tBo\tChen\t3B\n3\tCy\tO'Neil\t3B"],
  [ENGLISH, "First name;Last name;Teacher\nAnn;Lee;Wu\nBo;Chen;Li\nCy;O'Neil;Wu"],
  [ENGLISH, 'No,Note,Name\n1,"late, often",Ann Lee\n2,,"Bo Chen"\n3,,Cy O\'Neil'],
  [ENGLISH, "Ann Lee\tF\tann@example.org\nBo Chen\tM\t2017-03-01\nCy O'Neil"],
  [ENGLISH, "No\tName\n1\tAnn\tLee\n2\tBo Chen\n3\tCy O'Neil"],
  [ENGLISH, "- Ann Lee,\n(2) Bo Chen,\n- Cy O'Neil"],
  [CHINESE, "1、王小明\n2、李华\n3、欧阳娜娜"],
  [CHINESE, "王小明、李华，欧阳娜娜"],
  [CHINESE, "王小明 李华　欧阳娜娜"],
  [CHINESE, "三年级二班\n序号\t姓名\t家长\t序号\t姓名\n1\t王小明\t王刚\t2\t李华\n3\t欧阳娜娜\t林芳"],
  [CHINESE, "20230101\t王小明\t男\n20230102\t李华\t女\n20230103\t欧阳娜娜\t女"],
];

Deno.test("each way of pasting a class gives its names", () => {
  for (const [names, pasted] of PASTES) assert.deepEqual(parseNames(pasted), { names, skipped: [] }, pasted);
});

Deno.test("a repeat and an overlong name are reported with their lines", () => {
  const { names, skipped } = parseNames(`Ann\n\nANN\n${"x".repeat(50)}\nBo`);
  assert.deepEqual(names, ["Ann", "Bo"]);
  assert.deepEqual(skipped.map(({ line, why }) => [line, why]), [[3, "repeated"], [4, "name-too-long"]]);
});
