// Word lists as people type, paste and export them give the right cards, and every other row has its reason.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { guessLayout } from "../../../game/decks/list/layout.ts";
import { firstMeaning, judgeRows, listRows } from "../../../game/decks/list/rows.ts";
import { formatTable, readTable } from "../../../game/decks/list/table.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { parseCards } from "../../../game/mod.ts";
import CASES from "../../fixtures/cases/word_lists.json" with { type: "json" };

const FRUIT = [["apple", "苹果"], ["ice cream", "冰淇淋"], ["plum", "李子"]];

Deno.test("each sample list gives its cards, or the cause", () => {
  const causes = { "nothing to read": /is empty/, "one column": /no backs/ };
  for (const { what, text, cards, refused } of CASES) {
    if (refused) assert.throws(() => parseCards(text), causes[what]);
    else assert.deepEqual(parseCards(text), cards, what);
  }
});

Deno.test("one list gives the same cards however it is written", () => {
  const write = (line) => FRUIT.map(([front, back], i) => line(front, back, i + 1)).join("\n");
  const marks = [
    "\t",
    ",",
    ", ",
    "，",
    ";",
    "；",
    " | ",
    " - ",
    "-",
    " — ",
    "——",
    " -> ",
    ":",
    ": ",
    "：",
    "=",
    " ",
    "　",
    "",
  ];
  for (const mark of marks) {
    for (const count of [() => "", (n) => `${n}. `, (n) => `${n}、`, (n) => `(${n}) `, () => "- "]) {
      for (const title of ["", "Fruit\n", "Unit 3 水果\n", "Words: fruit, sweets\n\n"]) {
        const text = title + write((front, back, n) => count(n) + front + mark + back);
        assert.deepEqual(parseCards(text), FRUIT, text);
      }
    }
  }
  for (
    const text of [
      write((front, back, n) => `${n} ${front} ${back}`),
      write((front, back, n) => `${n}.\t${front} ${back}`),
      write((front, back, n) => `${n}\t${front}\t${back}`),
      write((front, back) => `\t${front}\t${back}\t`),
      write((front, back) => `Unit 1,${front},${back}`),
      write((front, back) => `"${front}", "${back}"`),
      write((front, back) => `${front}\t/ˈ${front}/\tn.\t${back}`),
      write((front, back) => `${front}（${back}）`),
      write((front, back) => `${front}\n${back}\n`),
      write((front, back, n) => `${"①②③"[n - 1]} ${front}/${back}`),
      write((front, back) => front + (front.length > 5 ? "\t" : "\t\t") + back),
      write((front, back) => `${front}[ˈæb; (US) æ:b]${back}`),
      write((front, back) => `${front} 英 [æb] 美 [æb] ${back}`),
      write((front, back, n) => `${front} /æb/ ${back} p.${n}`),
      write((front, back) => `${front} [æb]: ${back}`),
      write((front, back) => `${front} /æb/\t${back}`),
      write((front, back) => `${front} (n.)\t${back}`),
      write((front, back) => `${front},[æb] ${back}`),
      write((front, back) => `${front}\n/æb/\n${back}`),
      write((front, back) => `${front}\t${back}\tI like ${front}.\t我喜欢${back}。`),
      write((front, back, n) => `${n % 2}\tnoun\t${front}\t${back}`),
      write((front, back) => `问：${front}\n答：${back}`),
      write((front, back) => `${front}* {ˈæb} ${back}`),
      write((front, back) => `*${front} ${back} I like ${front}. 我喜欢${back}。`),
      write((front, back) => `${front}\t${front}s\t${back}`),
      "水果 单词表\n作者 Ann\nWord List 01\n" + write((front, back) => `${front} ${back}`),
      "apple 苹果 ice cream 冰淇淋\nplum 李子",
      "apple [æb] 苹果\tice cream [æb] 冰淇淋\nplum [æb] 李子",
      "1\tapple\t苹果\t\t2\tice cream\t冰淇淋\n3\tplum\t李子",
      "sep=;\n" + write((front, back) => `${front};${back}`),
      "Made on,Monday\n\nNo.,Meaning,Word\n" + write((front, back, n) => `${n},${back},${front}`),
      "| Word | 中文释义 |\n|---|---|\n" + write((front, back) => `| ${front} | ${back} |`),
      "Word,Notes in Chinese\n" + write((front, back) => `${front},${back}`),
      "apple,苹果;ice cream,冰淇淋;plum,李子;",
      "apple 苹果\nice cream：冰淇淋\n第二课 水果\nplum - 李子",
      "English\t中文\napple\t苹果\nEnglish\t中文\nice cream\t冰淇淋\nplum 李子",
    ]
  ) assert.deepEqual(parseCards(text), FRUIT, text);
});

Deno.test("what only looks like a header, a number, a quote or a separator stays on its card", () => {
  for (
    const [mark, ...cards] of [
      [",", ["English", "英语"], ["Chinese", "汉语"], ["French", "法语"]],
      [",", ["question", "问题"], ["answer", "回答"], ["word", "单词"]],
      [",", ["no", "不"], ["yes", "是"]],
      [",", ["big", "large, huge"], ["small", "little, tiny"]],
      [",", ["cat", "猫"], ["big", "大,巨大"], ["dog", "狗"]],
      [",", ["inch", '"'], ["foot", "'"], ["quote", '"']],
      ["\t", ["a", '"open'], ["b", "plain"], ["c", "more"]],
      [",", ["1. Mai", "May Day"], ["3. Oktober", "Unity Day"], ["24. Dezember", "Christmas Eve"]],
      [",", ["Week 1", "第一周"], ["Week 2", "第二周"]],
      [" ", ["1", "一"], ["2", "二"], ["3", "三"]],
      [" ", ["T恤", "T-shirt"], ["卡拉OK", "karaoke"], ["你好吗？", "How are you?"]],
      [" ", ["big", "大，巨大"], ["small", "小，少"]],
      [" ", ["Hello, Tom", "你好，汤姆"], ["Bye", "再见"]],
      [" ", ["cat", "gato"], ["dog", "perro"]],
      [" = ", ["1,5 + 1", "2,5"], ["6 : 2", "3"], ["9 - 4", "5"]],
      ["=", ["9 - 4", "5"], ["8 - 1", "7"], ["7 - 6", "1"]],
      [" - ", ["3:00", "three o'clock"], ["4:30", "half past four"]],
      ["\t", ["1.5", "one and a half"], ["2.5", "two and a half"]],
    ]
  ) {
    const text = cards.map((card) => card.join(mark)).join("\n");
    assert.deepEqual(parseCards(text), cards, text);
  }
});

Deno.test("readings are left out, and a part of speech stays with the meaning that it was typed before", () => {
  for (
    const [text, cards] of [
      ["你好 nǐ hǎo hello\n吗 ma a question\n一点儿 yìdiǎnr a bit", "你好=hello|吗=a question|一点儿=a bit"],
      ["爱 愛 ài to love\n八 八 bā eight", "爱=to love|八=eight"],
      ["cat кошка\nice cream мороженое", "cat=кошка|ice cream=мороженое"],
      ["猫(māo) cat\n狗(gǒu) dog", "猫=cat|狗=dog"],
      ["māo 猫 cat\ngǒu 狗 dog", "猫=cat|狗=dog"],
      ["你好 nǐ hǎo\n谢谢 xiè xie", "你好=nǐ hǎo|谢谢=xiè xie"],
      ["会う あう to meet\n青 あお blue", "会う=to meet|青=blue"],
      ["cat [kæt]\ndog [dɒɡ]", "cat=[kæt]|dog=[dɒɡ]"],
      ["A\nact vt.&vi.做，演 n.行为\nhe/she/it pron. 他", "act=vt.&vi.做，演 n.行为|he/she/it=pron. 他"],
      ["go (went, gone) [ɡəʊ] v. 去\nfoot (复feet) [fʊt] n. 脚", "go (went, gone)=v. 去|foot (复feet)=n. 脚"],
      ["quit v. to stop, to leave\nhuge adj. very big", "quit=v. to stop, to leave|huge=adj. very big"],
      ["cat - gato   dog - perro\nsun - sol   sea - mar", "cat=gato|dog=perro|sun=sol|sea=mar"],
    ]
  ) assert.equal(parseCards(text).map((card) => card.join("=")).join("|"), cards, text);
});

Deno.test("a row keeps the text that is on neither face, and its unit", () => {
  const read = (text) => {
    const table = readTable(text);
    return listRows(table, guessLayout(table), true).filter(({ skip }) => !skip)
      .map(({ leftOut, unit }) => [leftOut, unit]);
  };
  assert.deepEqual(read("Unit 1\ncat [kæt] 猫；猫科\nUnit 2\ndog 狗\nsun 太阳"), [
    [["猫科", "[kæt]"], "Unit 1"],
    [[], "Unit 2"],
    [[], "Unit 2"],
  ]);
  assert.deepEqual(read("cat,猫,第一课\ndog,狗,第二课"), [[[], "第一课"], [[], "第二课"]]);
});

Deno.test("a phrase among single words is not split, and a column of numbers has a header", () => {
  assert.throws(() => parseCards("ice cream\nhot dog\napple"), /no backs/);
  assert.deepEqual(parseCards("Shape,Sides\nsquare,4\ntriangle,3\nhexagon,6")[0], ["square", "4"]);
});

Deno.test("of many columns the word and its meaning are guessed, and quoted cells may span lines", () => {
  const dictionary =
    "爱\t愛\tai4\tài\tto love; to like\t\n八\t八\tba1\tbā\teight\t\n茶\t茶\tcha2\tchá\ttea\t";
  assert.deepEqual(parseCards(dictionary), [["爱", "to love; to like"], ["八", "eight"], ["茶", "tea"]]);
  const anki =
    '#separator:Pipe\n#html:true\n#deck column:1\nA|"caf&eacute;<br>\n&#x41;&lt;"|x\nB|&constructor;|y';
  assert.deepEqual(parseCards(anki), [["café A<", "x"], ["&constructor;", "y"]]);
});

Deno.test("each row that makes no card has its reason", () => {
  const long = "x".repeat(LIMITS.faceLength + 1);
  const table = readTable(`Pets\nWord,Meaning\ncat,猫\n\nＣ at,猫\nkitten,猫\ndog,\n,鸟\nlong,${long}`);
  const verdicts = judgeRows(listRows(table, guessLayout(table)));
  assert.deepEqual(
    verdicts.map((verdict) => verdict.front?.text ?? verdict),
    ["title", "header", "cat", "empty", "repeated", "kitten", "no-back", "no-front", "too-long"],
  );
  assert.deepEqual(parseCards(`a,${long}\nb,c`)[0], ["a", long]);
});

Deno.test("the first meaning ends at a comma or semicolon outside brackets and numbers", () => {
  assert.deepEqual(
    ["to meet, to see", "ah (joy, doubt); oh", "1,000 metres; km", "大，巨大", ", a comma", "and/or"].map(
      firstMeaning,
    ),
    ["to meet", "ah (joy, doubt)", "1,000 metres", "大", ", a comma", "and/or"],
  );
});

Deno.test("a sheet's cells come back from its text as they were", () => {
  const cell = fc.string({ unit: fc.constantFrom(...`ab猫",;|<=`), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 2 }), (rows) => {
      assert.deepEqual(readTable(formatTable(rows), "tab", false).rows, rows);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("any text is read without a crash, with a verdict for every row", () => {
  const unit = fc.constantFrom(...`a1猫 \t\n\r",;：-=.|`, "#html:true\n", "word", "&#99999999;", "\ud800");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (text) => {
      const table = readTable(text);
      assert.equal(judgeRows(listRows(table, guessLayout(table))).length, table.rows.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a table without rows, which a new deck has, is laid out too", () => {
  assert.equal(guessLayout({ ...readTable(""), rows: [] }).back, null);
});

Deno.test("the longest list is read whole, and one row more is refused", () => {
  const text = Array.from({ length: LIMITS.listRows }, (_, i) => `word${i}\t词${i}`).join("\n");
  assert.equal(parseCards(text).length, LIMITS.listRows);
  assert.throws(() => parseCards(`${text}\na\tb`), /too long/);
  assert.throws(() => parseCards("a".repeat(LIMITS.listLength + 1)), /too long/);
});

Deno.test("a face stays whole where a piece of it only looks like a card, phonetics or a traditional form", () => {
  const lists = [
    [[["play the CD", "播放 CD 唱片"], ["let sb in", "让 sb 进来"], ["dog", "狗"]], " "],
    [[["2x=6", "x=3"], ["x+1=5", "x=4"], ["3y=9", "y=3"]], "\t"],
    [[["I [go] to school", "went"], ["She [eat] rice", "ate"]], "\t"],
    [[["1 o'clock", "一点"], ["2 o'clock", "两点"]], " "],
    [[["2 x 2", "4"], ["3 x 2", "6"]], "  "],
    [[["高兴 开心", "happy"], ["美丽 漂亮", "pretty"]], "\t"],
  ];
  for (const [cards, gap] of lists) {
    assert.deepEqual(parseCards(cards.map((card) => card.join(gap)).join("\n")), cards);
  }
});

Deno.test("one space parts cards that hold none", () => {
  assert.equal(parseCards("大—小 多—少\n左—右 前—后").join(" "), "大,小 多,少 左,右 前,后");
  assert.equal(parseCards("1+1=2 2+2=4\n3+3=6").join(" "), "1+1,2 2+2,4 3+3,6");
});

Deno.test("an example that was taken off a meaning doesn't become the back", () => {
  const cards = parseCards("苹果\t红色的水果 It is red.\n猫\t动物 It says meow.");
  assert.deepEqual(cards, [["苹果", "红色的水果"], ["猫", "动物"]]);
});
