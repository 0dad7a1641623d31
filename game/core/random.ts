// Seeded randomness: the same seed gives the same numbers on every device and in every release.

/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Folds numbers and text into one 32-bit seed, so that related draws (a deal, its third shuffle) differ. */
export function mixSeed(...parts: (number | string)[]): number {
  const text = parts.join("|");
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return scramble(hash);
}

/** A counter stepped by the golden ratio and scrambled (the SplitMix construction, in 32 bits). */
export function createRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed must be a whole number, not ${seed}`);
  let counter = mixSeed(seed);
  return () => scramble(counter = (counter + 0x9e3779b9) | 0) / 2 ** 32;
}

function scramble(x: number): number {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
