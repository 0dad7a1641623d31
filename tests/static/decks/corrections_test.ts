// A correction in the editor's table, while the list's text is edited.
import assert from "node:assert/strict";
import { keepingCorrections } from "../../../static/features/decks/editor/corrections.ts";
import {
  changeEntry,
  readDraft,
  readList,
  removeEntry,
} from "../../../static/features/decks/editor/reading.ts";

const LIST = "dog\t狗\ncta\t毛\nfish\t鱼\nbird\t鸟";
const correct = (draft, list, entry) => changeEntry(draft, list, entry, { back: { text: "猫" } });

/** The cards once the second row has been changed in the table, and the box has held each text in turn. */
function cardsAfter(texts, change = correct) {
  let draft = { text: LIST, choices: {}, edits: {}, cards: [], pairs: false };
  const list = readList(draft);
  draft = { ...draft, ...change(draft, list, readDraft(draft, list).entries[1]) };
  for (const text of texts) draft = { ...draft, ...keepingCorrections(draft, { text }) };
  return readDraft(draft, readList(draft)).cards.map(({ front, back }) => `${front.text}=${back.text}`);
}

const lines = (...typed) => typed.map((line) => LIST.replace("cta\t毛", line));

const UNTOUCHED = {
  "its front is corrected": lines("cat\t毛"),
  "its front is typed anew": lines("ct\t毛", "c\t毛", "\t毛", "c\t毛", "ca\t毛", "cat\t毛"),
  "its separator is typed anew": lines("cta毛", "cat毛", "cat\t毛"),
  "its line is split and joined": lines("cta\n\t毛", "cta\t毛", "cat\t毛"),
  "a line is added as well": [`ox\t牛\n${lines("cat\t毛")}`],
  "its line is cut and pasted": [...lines(""), `${lines("")}\ncta\t毛`, `${lines("")}\ncat\t毛`],
  "all is cut and pasted": ["", LIST, ...lines("cat\t毛")],
  "every separator changes": [lines("cat\t毛")[0].replaceAll("\t", ",")],
  "the lines are numbered": [
    lines("cat\t毛")[0].split("\n").map((line, i) => `${i + 1}\t${line}`).join("\n"),
  ],
};
for (const [edit, texts] of Object.entries(UNTOUCHED)) {
  Deno.test(`a corrected back stays when ${edit}`, () => {
    assert.deepEqual(cardsAfter(texts).filter((card) => /[猫毛]/.test(card)), ["cat=猫"]);
  });
}

Deno.test("typing in the corrected side wins, and another word in the row's place inherits nothing", () => {
  assert.equal(cardsAfter(lines("cta\t毛衣"))[1], "cta=毛衣");
  assert.equal(cardsAfter(lines("ox\t牛"))[1], "ox=牛");
  const remove = (draft, _, entry) => removeEntry(draft, entry);
  assert.equal(cardsAfter(lines("ox\t牛"), remove)[1], "ox=牛");
  assert.equal(cardsAfter(lines("cat\t毛"), remove)[1], "fish=鱼");
});
