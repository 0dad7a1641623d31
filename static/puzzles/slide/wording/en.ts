// English for the picture puzzle.
import { count } from "../../../core/wording/plural.ts";

export default {
  size: "Size",
  sizes: { 3: "Easy", 4: "Normal", 5: "Hard" },
  gap: "Gap",
  pieceN: (piece: number) => `Piece ${piece}`,
  steps: "Steps",
  stepsN: (steps: number) => count(steps, "step"),
  distanceN: (distance: number) => `${distance} to go`,
  preview: "Preview",
  numbers: "Numbers",
  hintPiece: (piece: number) => `Hint: slide piece ${piece}`,
  slid: (pieces: string, gap: string) => `Slid ${pieces}. The gap is at ${gap}.`,
  solved: "Solved!",
  tookSteps: (steps: number) => `You took ${steps} steps.`,
  canBeDoneIn: (steps: number, fewer: number) => `You took ${steps} steps; it can be done in ${fewer}.`,
  bestSteps: (steps: number, best: number) =>
    `You took ${steps} steps; it can be done in ${best}, the best possible.`,
  perfectSteps: (steps: number) => `You took ${steps} steps, the best possible!`,
  matchedSolver: (steps: number) => `You took ${steps} steps. The computer found no shorter way!`,
  pictureRace: "Picture race",
  slideRaceRule: "Same shuffle for all. First to finish wins.",
  slideRule:
    "Slide the pieces until the picture is whole, with the gap at the bottom right. Tap any piece in the gap's " +
    "row or column to slide the whole run, or swipe. Finishing the top row first is a good plan.",
};
