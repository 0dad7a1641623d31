// Names and chat messages survive whole, and are measured in visible characters.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { nameKey, readChat, readName } from "../../../game/core/text.ts";

const CHARACTERS = [
  "a",
  "连",
  "𠮷",
  "e\u0301",
  "\u1112\u1161\u11ab",
  "ม้",
  "कि",
  "مَ",
  "🇨🇳",
  "1️⃣",
  "👨‍👩‍👧‍👦",
  "👩🏽‍❤️‍💋‍👨🏿",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
];

Deno.test("the longest name and chat message pass whole in any script, and one character more is refused", () => {
  for (const character of CHARACTERS) {
    for (
      const [read, most, refused] of [
        [readName, LIMITS.nameLength, "name-too-long"],
        [readChat, LIMITS.chatLength, "chat-too-long"],
      ]
    ) {
      const text = character.repeat(most);
      assert.deepEqual(read(text), { text });
      assert.deepEqual(read(text + character), { refused }, character);
    }
  }
});

Deno.test("control characters become a space and the ends are trimmed; markup is left as it is", () => {
  assert.deepEqual(readName("\u3000 Ann\r\n\0Lee\u2028"), { text: "Ann Lee" });
  assert.deepEqual(readChat(`<b>"a"  & b</b>`), { text: `<b>"a"  & b</b>` });
});

Deno.test("text with nothing to see is empty", () => {
  for (const text of ["", " \t\n", "\u200b\u200d", "\u3164", "\u202e \ufe0f", "\u2800\u2800", "\u0301"]) {
    assert.deepEqual(readName(text), { refused: "empty-text" });
  }
});

Deno.test("one character can't carry endless marks", () => {
  assert.deepEqual(readName(`a${"\u0301".repeat(600)}`), { refused: "name-too-long" });
});

Deno.test("no direction control outlives a name or a chat message", () => {
  for (const control of "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069") {
    for (const read of [readName, readChat]) assert.deepEqual(read(`Mia ${control}Li`), { text: "Mia Li" });
  }
});

Deno.test("names that read the same share a key", () => {
  const groups = [
    ["Mia Li", "Mia  Li", "Mia Li\u200b", "Mia\u00a0Li", "Mia \u200d Li", "Mia\u3164Li", "Mia Li\u2800"],
    [
      "Mia",
      "MIA",
      "mia",
      "Ｍｉａ",
      "𝖬𝗂𝖺",
      "Mi\u0430",
      "\u039cia",
      "M\u00adia\ufe0f",
      "\u202eMia",
      "Mia\u{e0061}",
    ],
    ["Zoé", "Zoe\u0301", "Zoe\u200d\u0301"],
    ["Alex", "AIex"],
    ["O'Neil", "O’Neil"],
    ["王一", "王\u2f00"],
    ["Вера", "ВЕРА", "Bepa"],
  ];
  for (const [first, ...others] of groups) {
    for (const other of others) assert.equal(nameKey(other), nameKey(first), JSON.stringify(other));
  }
});

Deno.test("real names stay whole, and keep keys of their own", () => {
  const names = [
    ..."Ian,Lan,Li Na,Lina,Zoe,Zoé,Mai,Mại,Андрей,Андреи,张伟,張偉,山田\u3000太郎,はな,ばな,민준,שרה,مريم"
      .split(","),
    "علی\u200cرضا",
    "ශ්\u200dරී",
    "葛\u{e0100}城",
    "ᠰᠠᠷ\u180eᠠ",
    "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
    ...CHARACTERS,
  ];
  for (const text of names) assert.deepEqual(readName(text), { text });
  assert.equal(new Set(names.map(nameKey)).size, names.length);
});
