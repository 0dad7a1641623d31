// The daily board, which follows from the date alone.
import * as v from "valibot";
import { createRandom, mixSeed, pick } from "../random.ts";
import type { Gravity } from "./gravity.ts";
import type { LinkSetup } from "./levels.ts";
import type { Shape } from "./shapes.ts";

/** `isoDate` alone lets the 31st of February through. */
export const DaySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).toJSON()?.slice(0, 10) === day),
);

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

/** The day that a moment falls on in the local time zone. */
export function dayOf(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
