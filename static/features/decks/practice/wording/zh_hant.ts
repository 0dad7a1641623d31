// Traditional Chinese for practising a deck.
import type en from "./en.ts";

export default {
  cardsKnown: (done, size) => `已掌握 ${done}/${size} 張`,
  cardsReturning: (count) => `有 ${count} 張卡片會再出現。`,
  nextBoard: "下一盤",
  deckFinished: "整組練完了！",
  noMisses: "一次也沒有配錯。",
  missesLabel: "配錯",
  cardsLabel: "卡片",
  missedCards: "配錯的卡片",
  mistakenFor: (names) => `不是 ${names.join("、")}`,
  practiseThese: "再練這些",
  wholeDeckAgain: "整組再練一遍",
  watchBoard: "重播",
  deckUnavailable: "打不開這個卡組",
  deckGoneHelp: "它已被刪除，或者在另一台主機上。請再要一個連結。",
} satisfies typeof en;
