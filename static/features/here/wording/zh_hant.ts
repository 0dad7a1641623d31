// Traditional Chinese for several players on one screen.
import type en from "./en.ts";

export default {
  fullScreen: "全螢幕",
  hereFacing: "面對面坐",
  hereAddPlayer: "加一位玩家",
  hereWhoIsIt: "訪客 · 點這裡選人",
  hereWhoPlays: "誰在這個位置玩？",
  hereGuest: "訪客",
  hereOptions: "隊伍、讓分和特別照顧",
  hereUseDeck: "用卡組玩",
  hereMorePlayers: "更多玩家",
  herePlaysElsewhere: "正在另一台裝置上玩",
  hereInOtherTab: "這局遊戲正在另一個分頁裡進行。",
  hereLeaveHelp: "這個螢幕上所有人的遊戲都會結束。",
  hereLeaveWithPhones: "這個螢幕上的所有人都會離開，用自己裝置的人繼續玩。",
} satisfies typeof en;
