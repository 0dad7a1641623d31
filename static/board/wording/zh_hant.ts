// Traditional Chinese for any board in play.
import type en from "./en.ts";

export default {
  picturePuzzle: "滑塊拼圖",
  board: "棋盤",
  place: (row, col) => `第 ${row} 列第 ${col} 欄`,
  cellName: (name, place, hinted) => `${name}，${place}${hinted ? "，提示" : ""}`,
  time: "時間",
  timeLeft: "剩餘時間",
  secondsLeft: (seconds) => `還剩 ${seconds} 秒`,
  items: { hint: "提示", shuffle: "洗牌", bomb: "炸彈", time: "加時" },
  seriesRaceRule: "完成你的棋盤，越快得分越高。",
  takenBy: (name) => `被${name}搶先了`,
  openInEditor: "在編輯器中開啟",
  tallyCombo: "最高連擊",
  tallyAccuracy: "正確率",
  vibration: "消除時震動",
} satisfies typeof en;
