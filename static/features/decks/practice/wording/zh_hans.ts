// Simplified Chinese for practising a deck.
import type en from "./en.ts";

export default {
  cardsKnown: (done, size) => `已掌握 ${done}/${size} 张`,
  cardsReturning: (count) => `有 ${count} 张卡片会再出现。`,
  nextBoard: "下一盘",
  deckFinished: "整组练完了！",
  noMisses: "一次也没有配错。",
  missesLabel: "配错",
  cardsLabel: "卡片",
  missedCards: "配错的卡片",
  mistakenFor: (names) => `不是 ${names.join("、")}`,
  practiseThese: "再练这些",
  wholeDeckAgain: "整组再练一遍",
  watchBoard: "回放",
  deckUnavailable: "打不开这个卡组",
  deckGoneHelp: "它已被删除，或者在另一台主机上。请再要一个链接。",
} satisfies typeof en;
