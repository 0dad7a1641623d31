// Simplified Chinese for any board in play.
import type en from "./en.ts";

export default {
  picturePuzzle: "滑块拼图",
  board: "棋盘",
  place: (row, col) => `第 ${row} 行第 ${col} 列`,
  cellName: (name, place, hinted) => `${name}，${place}${hinted ? "，提示" : ""}`,
  time: "用时",
  timeLeft: "剩余时间",
  secondsLeft: (seconds) => `还剩 ${seconds} 秒`,
  items: { hint: "提示", shuffle: "洗牌", bomb: "炸弹", time: "加时" },
  seriesRaceRule: "完成你的棋盘，越快得分越高。",
  takenBy: (name) => `被${name}抢先了`,
  openInEditor: "在编辑器中打开",
  tallyCombo: "最高连击",
  tallyAccuracy: "正确率",
  vibration: "消除时振动",
} satisfies typeof en;
