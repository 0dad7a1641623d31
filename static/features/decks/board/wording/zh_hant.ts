// Traditional Chinese for boards of cards.
import type en from "./en.ts";

export default {
  cardsRule: "玩卡組時，淺色的正面和它深色的背面是一對。選錯背面算配錯：連擊中斷，棋盤鎖定一秒。",
  cardsMayTurn: "為了放下文字，螢幕可能會旋轉棋盤。計時旁的箭頭表示牌在該螢幕上的下落方向。",
  pictureN: (number) => `圖片 ${number}`,
  readAloud: "朗讀配對的卡片",
  noVoiceFor: (names) => `這台裝置沒有${names.join("、")}語音，可以到系統設定裡找找。`,
  someDeck: "卡組",
  chosenDeck: "卡組",
  noDeckChosen: "不用卡組（一般圖案）",
  madeDecksGroup: "自製卡組",
  readyDecksGroup: "現成卡組",
  pairsOnBoard: "對數",
  pairsThatFit: "能放多少放多少",
  pairsUpTo: (count) => `最多 ${count} 對`,
  readAloudTool: "朗讀",
} satisfies typeof en;
