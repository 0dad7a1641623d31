// Traditional Chinese for the big screen.
import type en from "./en.ts";

export default {
  tvRound: (round, rounds) => `第 ${round}/${rounds} 輪`,
  tvAfterRound: (round, rounds) => `第 ${round}/${rounds} 輪後的排名`,
  tvDouble: "雙倍積分",
  tvJoined: (players) => `已有 ${players} 人`,
  tvNobodyYet: "快掃碼，第一個加入！",
  tvLocked: "房間已鎖定",
  tvPlaylist: "各輪內容",
  tvTrack: "大家的進度",
  tvTeams: "隊伍",
  tvTable: (table) => `${table} 號桌`,
  tvFinished: (done, players) => `${done}/${players} 人已完成`,
  tvWaiting: "下一輪加入",
  tvLeads: (name) => `${name} 領先了！`,
  tvFirst: (name) => `${name} 第一個完成！`,
  tvFinish: (names, more) => `${names.join("、")} ${more > 0 ? `等 ${names.length + more} 人` : ""}完成了！`,
  tvMoreTime: "加時！",
  tvClosing: "最後倒數！",
  tvPaused: "已暫停",
  tvNext: "下一輪",
  tvStartsIn: (seconds) => `${seconds} 秒後開始`,
  tvSkipped: "剛才那輪已跳過，不計分",
  tvMoved: (places) => `${places > 0 ? "上升" : "下降"} ${Math.abs(places)} 名`,
  tvSuspense: "第一名是……",
} satisfies typeof en;
