// Chooses which of a theme's faces a deal shows. It is only a look: the rules know nothing but kinds.
import { createRandom, mixSeed, shuffled } from "../../../game/core/random.ts";

/** A theme may list more after these, which only decks show. */
export const FACES_IN_THEME = 36;
/** A theme lists its most distinct faces first, and even the smallest board draws from this many. */
const DISTINCT_FACES = 18;
/** In every theme these are nothing like one another, and no two are of one mahjong suit. */
export const GENTLE_FACES = [3, 5, 11, 12, 15, 17, 22, 24];

/**
 * The face of each kind, both counted from 1, so that the first entry stands for no tile. It depends on the deal
 * alone, so every device in a room and every replay shows the same. A gentle board begins with the gentle faces.
 */
export function chooseFaces(kinds: number, seed: number, isGentle = false): number[] {
  const choice = Math.min(FACES_IN_THEME, Math.max(DISTINCT_FACES, 2 * kinds));
  const faces = Array.from({ length: choice }, (_, index) => index + 1);
  const random = createRandom(mixSeed(seed, "faces"));
  const order = isGentle
    ? [...new Set([...shuffled(GENTLE_FACES, random), ...faces])]
    : shuffled(faces, random);
  return [0, ...order.slice(0, kinds)];
}
