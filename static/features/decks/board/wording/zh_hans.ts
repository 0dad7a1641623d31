// Simplified Chinese for boards of cards.
import type en from "./en.ts";

export default {
  cardsRule: "玩卡组时，浅色的正面和它深色的背面是一对。选错背面算配错：连击中断，棋盘锁定一秒。",
  cardsMayTurn: "为了放下文字，屏幕可能会旋转棋盘。计时旁的箭头表示牌在该屏幕上的下落方向。",
  pictureN: (number) => `图片 ${number}`,
  readAloud: "朗读配对的卡片",
  noVoiceFor: (names) => `这台设备没有${names.join("、")}语音，可以到系统设置里找找。`,
  someDeck: "卡组",
  chosenDeck: "卡组",
  noDeckChosen: "不用卡组（普通图案）",
  madeDecksGroup: "自制卡组",
  readyDecksGroup: "现成卡组",
  pairsOnBoard: "对数",
  pairsThatFit: "能放多少放多少",
  pairsUpTo: (count) => `最多 ${count} 对`,
  readAloudTool: "朗读",
} satisfies typeof en;
