// The campaign: three tiers of six rounds, one for each of six gravities.
import { shownTime } from "../core/shown_time.ts";
import type { Gravity } from "./gravity.ts";
import { LEVELS, levelSetup, levelTime, type LinkSetup } from "./levels.ts";

const GRAVITY_ORDER: Gravity[] = ["up", "down", "left", "right", "centre", "corner"];
export const ROUNDS_PER_TIER = GRAVITY_ORDER.length;

/** Round 1 is the first entry. Each level serves two rounds. */
export const CAMPAIGN: readonly LinkSetup[] = Array.from({ length: LEVELS.length * 2 }, (_, index) => ({
  ...levelSetup(Math.floor(index / 2) + 1),
  gravity: GRAVITY_ORDER[index % ROUNDS_PER_TIER],
}));

/** The times to beat for two and for three stars: shares of the level's time in a quick game. */
export function starTimes(round: number): [two: number, three: number] {
  const { level } = CAMPAIGN[round - 1];
  const { cols, rows } = LEVELS[level - 1];
  const seconds = levelTime(level, cols * rows / 2) / 1000;
  return [Math.round(seconds * 0.75) * 1000, Math.round(seconds * 0.5) * 1000];
}

export function starsFor(round: number, time: number): number {
  return 1 + starTimes(round).filter((limit) => shownTime(time) <= limit).length;
}

/** `stars` holds the best result of each round, from round 1. A tier opens when all before it is cleared. */
export function isOpen(round: number, stars: readonly number[]): boolean {
  return clearedUpTo(round - 1 - (round - 1) % ROUNDS_PER_TIER, stars);
}

export function isComplete(stars: readonly number[]): boolean {
  return clearedUpTo(CAMPAIGN.length, stars);
}

/** The first round that is still to be cleared. */
export function nextRound(stars: readonly number[]): number | null {
  return CAMPAIGN.findIndex((_, index) => !stars[index]) + 1 || null;
}

function clearedUpTo(round: number, stars: readonly number[]): boolean {
  return (nextRound(stars) ?? Infinity) > round;
}
