// Simplified Chinese for the list of decks, a deck's page, and a link to its units.
import type en from "./en.ts";

export default {
  importDeck: "导入",
  decksIntro: "用自己的单词、算式和照片来玩：粘贴一份词表，马上就能开始。",
  decksWhenTapped: (name: string) =>
    `这台设备只是点选了“${name}”这个名字，所以只显示在这台设备上制作的卡组。`,
  deckStorage: (used, most) => `存储空间：已用 ${used} MB，共 ${most} MB`,
  showEveryones: "显示所有设备的卡组",
  eraseOldDecks: "清除旧版本",
  eraseOldDecksHelp: "已删除的卡组和旧版本将连同照片一起永久清除。用到它们的存档、回放和报告将无法再打开。",
  deckLinkHelp: "同一网络里的人扫码就能玩这个卡组。",
  editThisDeck: "编辑",
  startClassWithDeck: "用这个卡组上课",
  copyDeck: "复制",
  copyName: (name) => `${name}（副本）`,
  deckCopied: "这份副本可以随意修改。",
  homeworkHelp: "游戏和这个卡组合成一个文件，回家也能练",
  saveDeckFile: "存为文件",
  deleteDeck: "删除",
  deleteDeckHelp: "卡组将从列表中移除，链接也会失效，别人无法再继续练习。已开的房间和报告里的卡片会保留。",
  deckDeleted: "卡组已删除。",
  unitUnknown: "找不到这个单元",
  unitUnknownHelp: (deck, unit) => `${deck} 里没有叫“${unit}”的单元，它可能改名了。`,
  openItsDeck: "打开卡组",
  homeworkOfUnits: "存成一个文件带回家练，已勾好这些单元",
} satisfies typeof en;
