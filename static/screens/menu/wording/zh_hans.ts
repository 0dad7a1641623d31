// Simplified Chinese for the menus.
import type en from "./en.ts";

export default {
  pageFailed: "出了点问题",
  brokenLink: "这个链接打不开",
  brokenLinkHelp: (part) => `游戏无法识别“${part}”，链接可能不完整。`,
  solo: "单人游戏",
  saveRecord: "保存上一局的成绩",
  continueGame: "继续上一局",
  levels: "选难度",
  quickGame: "快速游戏",
  isNew: "新",
  about: "关于",
  relaxedHelp: "不限时间，可以撤销和重做。休闲模式不计入排行榜。",
  openInBrowser: "提示：点右上角 ··· 可以在浏览器中打开。在微信里玩的进度只保存在微信里。",
  takeAway: "把游戏带走",
  takeAwayHelp: "下载一个文件，不联网也能单人玩两种游戏",
  versionN: (version) => `版本 ${version}`,
  aboutText: "连上同一个网络，大家就能一起玩连连看和滑块拼图。不用安装，不用注册，也不用上网。",
  credits: "致谢",
  licences: "开源许可",
  creditsText: "本游戏是采用 MIT 许可的自由软件。动物、美食和节日牌面来自微软的 Fluent Emoji；" +
    "麻将牌面、拼图插画和音乐为本游戏原创。使用 Deno、Preact、Valibot、ulid 和 uqr 制作。",
  tierHelp: "六种重力，每关六分钟",
  openRooms: "可加入的房间",
  openRoomsN: (rooms) => rooms > 0 ? `已有 ${rooms} 个房间` : "和朋友或电脑玩",
  noRooms: "还没有房间。创建一个，大家就能在这里看到它。",
  join: "加入",
  roomOf: (owner) => `${owner}的房间`,
  enterCode: "输入四位房间号",
  codeHasFourDigits: "房间号是四位数字。",
} satisfies typeof en;
