// Traditional Chinese for the picture puzzle.
import type en from "./en.ts";

export default {
  size: "大小",
  sizes: { 3: "簡單", 4: "普通", 5: "困難" },
  gap: "空格",
  pieceN: (piece) => `${piece} 號`,
  steps: "步數",
  stepsN: (steps) => `${steps} 步`,
  distanceN: (distance) => `差 ${distance} 格`,
  preview: "原圖",
  numbers: "數字",
  hintPiece: (piece) => `提示：移動 ${piece} 號`,
  slid: (pieces, gap) => `移動了 ${pieces} 號，空格在${gap}。`,
  solved: "拼好啦！",
  tookSteps: (steps) => `你用了 ${steps} 步。`,
  canBeDoneIn: (steps, fewer) => `你用了 ${steps} 步，其實 ${fewer} 步就能拼好。`,
  bestSteps: (steps, best) => `你用了 ${steps} 步，最佳解是 ${best} 步。`,
  perfectSteps: (steps) => `你用了 ${steps} 步，正是最佳解！`,
  matchedSolver: (steps) => `你用了 ${steps} 步，連電腦也沒找到更短的走法！`,
  pictureRace: "拼圖競速",
  slideRaceRule: "打亂方式相同，先拼好的獲勝。",
  slideRule:
    "滑動方塊，把圖片拼完整，空格最後留在右下角。點與空格同一行或同一列的方塊，可以整排滑動；也可以用手指滑。" +
    "先拼好最上面一列是個好辦法。",
} satisfies typeof en;
