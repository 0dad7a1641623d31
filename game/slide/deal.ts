// Deals a sliding puzzle from a seed: always solvable, evenly spread and never nearly solved.

import { createRandom, mixSeed, pick, shuffled } from "../core/random.ts";
import { distanceLeft, GAP, isSolvable, MAX_SIZE, MIN_SIZE, neighboursOf } from "./board.ts";

/** By size, the least `distanceLeft` of a deal, and so the least steps it takes: about two thirds of the mean. */
export const MIN_DEAL_DISTANCE: Readonly<Record<number, number>> = { 2: 3, 3: 10, 4: 24, 5: 50 };

/**
 * Swapping the first two pieces pairs each unsolvable board with exactly one solvable board, so every solvable
 * board has the same chance. Drawing again after an easy one keeps the rest equally likely.
 */
export function dealSlide(size: number, seed: number): number[] {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new RangeError(
      `A sliding board's size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}`,
    );
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed must be a whole number, not ${seed}`);
  const random = createRandom(mixSeed("slide", size, seed));
  const ordered = Array.from({ length: size * size }, (_, tile) => tile);
  while (true) {
    const tiles = shuffled(ordered, random);
    if (!isSolvable(tiles)) {
      const [a, b] = [0, 1, 2].filter((cell) => tiles[cell] !== GAP);
      [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    }
    if (distanceLeft(tiles) >= MIN_DEAL_DISTANCE[size]) return tiles;
  }
}

/** With fewer steps to go, a picture would hardly look broken. */
const FEWEST_STEPS = 4;

/** For a handicap: the gap wanders from the goal, never straight back, until the pieces are this far from home. */
export function dealNearer(size: number, seed: number, distance: number): number[] {
  const random = createRandom(mixSeed("nearer", size, seed));
  const tiles = Array.from({ length: size * size }, (_, cell) => (cell + 1) % (size * size));
  let [gap, before] = [tiles.length - 1, -1];
  while (distanceLeft(tiles) < Math.max(FEWEST_STEPS, distance)) {
    const next = pick(neighboursOf(gap, size).filter((cell) => cell !== before), random);
    [tiles[gap], tiles[next]] = [tiles[next], GAP];
    [gap, before] = [next, gap];
  }
  return tiles;
}
