// The daily board, which follows from the date alone.
import { createRandom, mixSeed, pick } from "../core/random.ts";
import type { Gravity } from "./gravity.ts";
import type { LinkSetup } from "./levels.ts";
import type { Shape } from "./shapes.ts";

// These lists are part of the rules: a change would give past days another board.
const DAILY_SHAPES: Shape[] = [
  "hollow",
  "heart",
  "diamond",
  "cross",
  "islands",
  "butterfly",
  "fortress",
  "fish",
];
const DAILY_GRAVITIES: Gravity[] = ["up", "down", "left", "right", "centre", "outward"];

/** `day` is written as 2026-12-25. A day has either a shape or a gravity. */
export function dailyBoard(day: string): { setup: LinkSetup; seed: number } {
  const seed = mixSeed("daily", day);
  const random = createRandom(seed);
  const shaped = random() < 0.6;
  return {
    seed,
    setup: {
      puzzle: "link",
      level: pick([4, 5, 6], random),
      shape: shaped ? pick(DAILY_SHAPES, random) : "full",
      gravity: shaped ? "none" : pick(DAILY_GRAVITIES, random),
    },
  };
}
