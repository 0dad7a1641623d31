// Names and chat lines survive whole, and are measured in visible characters.
import assert from "node:assert/strict";
import { LIMITS } from "../../game/limits.ts";
import { readChat, readName } from "../../game/text.ts";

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

Deno.test("the longest name and chat line pass whole in any script, and one character more is refused", () => {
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
  for (const text of ["", " \t\n", "\u200b\u200d", "\u3164", "\u202e \ufe0f"]) {
    assert.deepEqual(readName(text), { refused: "empty-text" });
  }
});

Deno.test("one character can't carry endless marks", () => {
  assert.deepEqual(readName(`a${"\u0301".repeat(400)}`), { refused: "name-too-long" });
});
