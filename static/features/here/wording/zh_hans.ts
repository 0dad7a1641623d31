// Simplified Chinese for several players on one screen.
import type en from "./en.ts";

export default {
  fullScreen: "全屏",
  hereFacing: "面对面坐",
  hereAddPlayer: "加一位玩家",
  hereWhoIsIt: "访客 · 点这里选人",
  hereWhoPlays: "谁在这个位置玩？",
  hereGuest: "访客",
  hereOptions: "队伍、让分和特别照顾",
  hereUseDeck: "用卡组玩",
  hereMorePlayers: "更多玩家",
  herePlaysElsewhere: "正在另一台设备上玩",
  hereInOtherTab: "这局游戏正在另一个标签页里进行。",
  hereLeaveHelp: "这块屏幕上所有人的游戏都会结束。",
  hereLeaveWithPhones: "这块屏幕上的所有人都会离开，用自己设备的人继续玩。",
} satisfies typeof en;
