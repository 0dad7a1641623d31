// Filling in the pinyin of a bare list.
import assert from "node:assert/strict";
import { PINYIN } from "../../../game/decks/deck.ts";
import { guessLanguages } from "../../../game/decks/language.ts";
import { keepingCorrections } from "../../../static/features/decks/editor/corrections.ts";
import { fillPinyin } from "../../../static/features/decks/editor/pinyin_filling.ts";
import { pinyinOf } from "../../../static/features/decks/editor/pinyin_of.ts";
import { changeEntry, readDraft, readList } from "../../../static/features/decks/editor/reading.ts";

Deno.test("a bare list gets its pinyin, which can be corrected and outlasts typing", () => {
  const own = [{ front: { text: "你好！" }, back: null }];
  let draft = {
    text: "第一课\n银行\n行走\n第二课\n绿色\n长\nOK",
    choices: {},
    edits: {},
    cards: own,
    pairs: false,
  };
  const change = (changes) => draft = { ...draft, ...changes };
  const read = () => readDraft(draft, readList(draft));
  change(fillPinyin(draft, pinyinOf));
  change(changeEntry(draft, readList(draft), read().entries[5], { back: { text: "zhǎng" } }));
  change(keepingCorrections(draft, { text: draft.text.replace("OK", "猫") }));
  change(fillPinyin(draft, pinyinOf));
  assert.deepEqual(read().cards.map(({ back, unit }) => [back.text, unit]), [
    ["yín háng", "第一课"],
    ["xíng zǒu", "第一课"],
    ["lǜ sè", "第二课"],
    ["zhǎng", "第二课"],
    ["māo", "第二课"],
    ["nǐ hǎo！", undefined],
  ]);
  assert.equal(guessLanguages(read().cards).back, PINYIN);
});
