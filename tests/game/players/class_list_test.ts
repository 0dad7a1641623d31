// A class's names, as people paste them.
import assert from "node:assert/strict";
import { parseNames } from "../../../game/players/class_list.ts";
import CASES from "../../fixtures/cases/class_lists.json" with { type: "json" };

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
  [CHINESE, "实验小学三年级花名册\n学号 姓  名 性别\n1 王小明 男\n2 李  华 女\n3 欧阳娜娜 女\n合计 3人"],
  [CHINESE, "第一组：王小明 李华\n第二组：欧阳娜娜"],
  [CHINESE, "1 王小明 男 王刚 13800000001\n2 李华 女 李强 13800000002\n3 欧阳娜娜 女 林芳 13800000003"],
  [CHINESE, "王小明\t汉族\t走读\n李华\t回族\t走读\n欧阳娜娜\t满族\t住校"],
  [CHINESE, "姓\t名\n王\t小明\n李\t华\n欧阳\t娜娜"],
  [CHINESE, "班主任：王老师\n1-王小明（男）\n2-李华（女）\n3-欧阳娜娜（女）"],
  [CHINESE, "三年级二班 学生\n王小明01\n李华02\n欧阳娜娜03"],
  [CHINESE, "王小明\tTom\n李华\tLily\n欧阳娜娜\tAmy"],
  [ENGLISH, "Year 4 Blue\nAnn Lee\tRed\nBo Chen\tRed\nCy O'Neil\tGreen"],
  [ENGLISH, "No Name Sex\n1 Ann Lee F\n2 Bo Chen M\n3 Cy O'Neil M"],
  [ENGLISH, "Oak Primary\n1 Ann Lee F\n2 Bo Chen M\n3 Cy O'Neil M"],
  [ENGLISH, "Last name,First name\nLee,Ann\nChen,Bo\nO'Neil,Cy"],
  [ENGLISH, 'Student,ID\n"Lee, Ann",S1001\n"Chen, Bo",S1002\n"O\'Neil, Cy",S1003'],
  [ENGLISH, "1. Ann Lee 2. Bo Chen 3. Cy O'Neil"],
  ...[["Pupil 1", "Pupil 2", "Pupil 100"], ["Pupil 0-1", "Pupil 0-2"], ["学生01", "学生02"], ["P1", "P2"], [
    "Ann 2",
  ]]
    .map((names) => [names, names.join("\n")]),
  [["Ben M", "Ben F", "王伟 2", "José", "Li Na", "Art"], "Ben M\nBen F\n王伟 2\nJosé\nLi Na\nArt"],
];

Deno.test("each way of pasting a class gives its names", () => {
  for (const [names, pasted] of [...PASTES, ...CASES.map(({ names, text }) => [names, text])]) {
    const read = parseNames(pasted);
    assert.deepEqual([read.names, read.skipped], [names, []], pasted);
  }
});

Deno.test("whatever is no name is given as left out, with its line", () => {
  assert.deepEqual(parseNames("五(2)班名单\n\n01 张伟 男\n02 李娜 女").leftOut, [
    { line: 1, text: "五(2)班名单" },
    { line: 3, text: "01 男" },
    { line: 4, text: "02 女" },
  ]);
});

Deno.test("a column that is left out is given once, and none of its text is lost", () => {
  const names = Array.from({ length: 45 }, (_, i) => `张${String.fromCharCode(0x4f1f + i)}`);
  const leftOutOf = (lineOf, title = []) => parseNames([...title, ...names.map(lineOf)].join("\n")).leftOut;
  assert.deepEqual(leftOutOf((name, i) => `${i + 1}. ${name}`), [{
    line: 1,
    lastLine: 45,
    text: "1. … 45.",
  }]);
  assert.deepEqual(
    leftOutOf((name, i) => `${i < 20 ? i + 1 : i + 2} ${name} ${"男女"[i % 2]}${i === 9 ? " 3B" : ""}`, [
      "五(2)班名单",
    ]),
    [
      { line: 1, text: "五(2)班名单" },
      { line: 2, lastLine: 46, text: "1 … 20, 22 … 46" },
      { line: 2, lastLine: 46, text: "男, 女" },
      { line: 11, text: "3B" },
    ],
  );
  assert.deepEqual(parseNames("Name,Parent\nAnn,Mr Li\nBo,Ms Wu\nCy,Dr Oz").leftOut, [
    { line: 1, text: "Name Parent" },
    { line: 2, lastLine: 4, text: "Mr Li, Ms Wu, Dr Oz" },
  ]);
});

Deno.test("a repeat and an overlong name are reported with their lines", () => {
  const { names, skipped } = parseNames(`Ann\n\nANN\n${"x".repeat(50)}\nBo`);
  assert.deepEqual(names, ["Ann", "Bo"]);
  assert.deepEqual(skipped.map(({ line, why }) => [line, why]), [[3, "repeated"], [4, "name-too-long"]]);
});

Deno.test("namesakes keep what tells them apart, and a nickname may end in digits", () => {
  const names = (text) => parseNames(text).names.join();
  assert.equal(names("Tom 3B\nTom 3A\nAmy 3B\nBen 3A\nCy 3A\nDi 3B"), "Tom 3B,Tom 3A,Amy,Ben,Cy,Di");
  assert.equal(names("Jay123\n小明\n小红\nAJ007\n爸爸"), "Jay123,小明,小红,AJ007,爸爸");
  assert.equal(names("ST001\n张伟\nST002\n王芳"), "张伟,王芳");
});

Deno.test("a first pupil without details is no title", () => {
  const { names } = parseNames("Amy Jones\nBen Miller,M\nCy Young,M\nDi Ross,F");
  assert.deepEqual(names, ["Amy Jones", "Ben Miller", "Cy Young", "Di Ross"]);
});

Deno.test("a pupil may be called 李班, though a class's name ends alike", () => {
  assert.deepEqual(parseNames("向日葵班\n张伟\n李班\n王芳").names, ["张伟", "李班", "王芳"]);
});
