// Traditional Chinese for the list of decks, a deck's page, and a link to its units.
import type en from "./en.ts";

export default {
  importDeck: "匯入",
  decksIntro: "用自己的單字、算式和照片來玩：貼上一份詞表，馬上就能開始。",
  decksWhenTapped: (name: string) =>
    `這台裝置只是點選了「${name}」這個名字，所以只顯示在這台裝置上製作的卡組。`,
  deckStorage: (used, most) => `儲存空間：已用 ${used} MB，共 ${most} MB`,
  showEveryones: "顯示所有裝置的卡組",
  eraseOldDecks: "清除舊版本",
  eraseOldDecksHelp: "已刪除的卡組和舊版本將連同照片一起永久清除。用到它們的存檔、重播和報告將無法再開啟。",
  deckLinkHelp: "同一網路裡的人掃碼就能玩這個卡組。",
  editThisDeck: "編輯",
  startClassWithDeck: "用這個卡組上課",
  copyDeck: "複製",
  copyName: (name) => `${name}（副本）`,
  deckCopied: "這份副本可以隨意修改。",
  homeworkHelp: "遊戲和這個卡組合成一個檔案，回家也能練",
  saveDeckFile: "存成檔案",
  deleteDeck: "刪除",
  deleteDeckHelp: "卡組將從列表中移除，連結也會失效，別人無法再繼續練習。已開的房間和報告裡的卡片會保留。",
  deckDeleted: "卡組已刪除。",
  unitUnknown: "找不到這個單元",
  unitUnknownHelp: (deck, unit) => `${deck} 裡沒有叫「${unit}」的單元，它可能改名了。`,
  openItsDeck: "開啟卡組",
  homeworkOfUnits: "存成一個檔案帶回家練，已勾好這些單元",
} satisfies typeof en;
