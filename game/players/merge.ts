// Rules for merging what two devices know of one player. None loses anything, and each is harmless to repeat.

/** The higher number at each index. */
export function highest(mine: number[], theirs: number[]): number[] {
  const length = Math.max(mine.length, theirs.length);
  return Array.from({ length }, (_, index) => Math.max(mine[index] ?? 0, theirs[index] ?? 0));
}

/** All of mine, then those of theirs that I lack. */
export function union<T>(mine: T[], theirs: T[], keyOf: (item: T) => unknown = (item) => item): T[] {
  const keys = new Set(mine.map(keyOf));
  return [...mine, ...theirs.filter((item) => !keys.has(keyOf(item)))];
}

/** Every key of either. `pick` settles those that both have. */
export function byKey<T>(
  mine: Record<string, T>,
  theirs: Record<string, T>,
  pick: (mine: T, theirs: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) {
    merged.set(key, merged.has(key) ? pick(merged.get(key)!, value) : value);
  }
  return Object.fromEntries(merged);
}

/** The later edit. Of two at one time, every device picks the same. */
export function latest<T extends { at: number }>(mine: T, theirs: T): T {
  if (mine.at !== theirs.at) return mine.at > theirs.at ? mine : theirs;
  return JSON.stringify(mine) >= JSON.stringify(theirs) ? mine : theirs;
}

/** The time for an edit, which beats the one before it even if that came from a device whose clock is ahead. */
export function after(before: { at: number } | undefined, now: number): number {
  return Math.max(now, (before?.at ?? 0) + 1);
}
