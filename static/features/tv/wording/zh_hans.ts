// Simplified Chinese for the big screen.
import type en from "./en.ts";

export default {
  tvRound: (round, rounds) => `第 ${round}/${rounds} 轮`,
  tvAfterRound: (round, rounds) => `第 ${round}/${rounds} 轮后的排名`,
  tvDouble: "双倍积分",
  tvJoined: (players) => `已有 ${players} 人`,
  tvNobodyYet: "快扫码，第一个加入！",
  tvLocked: "房间已锁定",
  tvPlaylist: "各轮内容",
  tvTrack: "大家的进度",
  tvTeams: "队伍",
  tvTable: (table) => `${table} 号桌`,
  tvFinished: (done, players) => `${done}/${players} 人已完成`,
  tvWaiting: "下一轮加入",
  tvLeads: (name) => `${name} 领先了！`,
  tvFirst: (name) => `${name} 第一个完成！`,
  tvFinish: (names, more) => `${names.join("、")} ${more > 0 ? `等 ${names.length + more} 人` : ""}完成了！`,
  tvMoreTime: "加时！",
  tvClosing: "最后倒计时！",
  tvPaused: "已暂停",
  tvNext: "下一轮",
  tvStartsIn: (seconds) => `${seconds} 秒后开始`,
  tvSkipped: "刚才那轮已跳过，不计分",
  tvMoved: (places) => `${places > 0 ? "上升" : "下降"} ${Math.abs(places)} 名`,
  tvSuspense: "第一名是……",
} satisfies typeof en;
