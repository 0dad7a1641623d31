// Gives Chinese words without a back their pinyin, as changes in the table that can be corrected like any other.
import type { Draft } from "./draft.ts";
import { type Entry, readDraft, readList, textOf } from "./reading.ts";

const HAN = /\p{sc=Han}/u;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

export function lacksPinyin({ front, back, verdict }: Entry): boolean {
  const text = textOf(front) ?? "";
  return !back && (verdict === "no-back" || typeof verdict !== "string") && HAN.test(text) &&
    !KANA.test(text);
}

export function fillPinyin(draft: Draft, pinyinOf: (text: string) => string): Partial<Draft> {
  const list = readList(draft);
  const [cards, edits] = [[...draft.cards], { ...draft.edits }];
  for (const { source, front } of readDraft(draft, list).entries.filter(lacksPinyin)) {
    const back = { text: pinyinOf(textOf(front)!) };
    if (typeof source === "number") cards[source] = { ...cards[source], back };
    else edits[source] = { ...edits[source] as object, [`${list!.columns.back}`]: back };
  }
  return { cards, edits };
}
