// Simplified Chinese for the picture puzzle.
import type en from "./en.ts";

export default {
  size: "大小",
  sizes: { 3: "简单", 4: "普通", 5: "困难" },
  gap: "空格",
  pieceN: (piece) => `${piece} 号`,
  steps: "步数",
  stepsN: (steps) => `${steps} 步`,
  distanceN: (distance) => `差 ${distance} 格`,
  preview: "原图",
  numbers: "数字",
  hintPiece: (piece) => `提示：移动 ${piece} 号`,
  slid: (pieces, gap) => `移动了 ${pieces} 号，空格在${gap}。`,
  solved: "拼好啦！",
  tookSteps: (steps) => `你用了 ${steps} 步。`,
  canBeDoneIn: (steps, fewer) => `你用了 ${steps} 步，其实 ${fewer} 步就能拼好。`,
  bestSteps: (steps, best) => `你用了 ${steps} 步，最优解是 ${best} 步。`,
  perfectSteps: (steps) => `你用了 ${steps} 步，正是最优解！`,
  matchedSolver: (steps) => `你用了 ${steps} 步，连电脑也没找到更短的走法！`,
  pictureRace: "拼图竞速",
  slideRaceRule: "打乱方式相同，先拼好的获胜。",
  slideRule:
    "滑动方块，把图片拼完整，空格最后留在右下角。点与空格同一行或同一列的方块，可以整排滑动；也可以用手指划。" +
    "先拼好最上面一行是个好办法。",
} satisfies typeof en;
