// Traditional Chinese for leaderboards and replays.
import type en from "./en.ts";

export default {
  leaderboard: "榜單",
  allRuns: "顯示所有成績",
  playTable: "去挑戰",
  noRecords: "還沒有成績，第一名等你來拿。",
  bestOnDevice: (time) => `你的最佳成績：${time}`,
  recordsWaiting: (records) => `有 ${records} 筆成績等著傳給主機`,
  displacedRecord: (time) =>
    `你更早就開始過這一局，所以 ${time} 的成績已不在榜上。無論輸贏，只有第一次嘗試才算數。`,
  watchReplayOf: (name) => `觀看 ${name} 的重播`,
  noReplay: "沒有可看的重播",
  replayPosition: "重播進度",
  speed: "速度",
  removeRecord: "移除這筆成績？",
  recordRemoved: "成績已移除",
  boardsN: (boards) => `${boards} 盤`,
} satisfies typeof en;
