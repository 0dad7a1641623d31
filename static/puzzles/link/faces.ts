// Chooses which of a theme's faces a deal shows. It is only a look: the rules know nothing but kinds.
import { createRandom, mixSeed, shuffled } from "../../../game/core/random.ts";

/** A theme may list more after these, which only decks show. */
export const FACES_IN_THEME = 36;
/** A theme lists its most distinct faces first, and even the smallest board draws from this many. */
const DISTINCT_FACES = 18;

/**
 * The face of each kind, both counted from 1, so that the first entry stands for no tile. It depends on the deal
 * alone, so every device in a room and every replay shows the same. A gentle board has only the most distinct.
 */
export function chooseFaces(kinds: number, seed: number, isGentle = false): number[] {
  const choice = Math.min(FACES_IN_THEME, isGentle ? kinds : Math.max(DISTINCT_FACES, 2 * kinds));
  const faces = Array.from({ length: choice }, (_, index) => index + 1);
  return [0, ...shuffled(faces, createRandom(mixSeed(seed, "faces"))).slice(0, kinds)];
}
