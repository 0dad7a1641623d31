// Simplified Chinese for leaderboards and replays.
import type en from "./en.ts";

export default {
  leaderboard: "榜单",
  allRuns: "显示所有成绩",
  playTable: "去挑战",
  noRecords: "还没有成绩，第一名等你来拿。",
  bestOnDevice: (time) => `你的最佳成绩：${time}`,
  recordsWaiting: (records) => `有 ${records} 条成绩等待提交给主机`,
  displacedRecord: (time) =>
    `你更早就开始过这一局，所以 ${time} 的成绩已不在榜上。无论输赢，只有第一次尝试才算数。`,
  watchReplayOf: (name) => `观看 ${name} 的回放`,
  noReplay: "无法播放回放",
  replayPosition: "回放进度",
  speed: "速度",
  removeRecord: "移除这条成绩？",
  recordRemoved: "成绩已移除",
  boardsN: (boards) => `${boards} 盘`,
} satisfies typeof en;
