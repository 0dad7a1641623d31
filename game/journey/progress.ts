// The journey's outline, and what a player's stars open in it. Stages count from 1; `stars` holds each one's best.

export const CHAPTERS = [
  "grove",
  "falls",
  "garden",
  "harbour",
  "peak",
  "lanterns",
  "fireworks",
  "palace",
] as const;
export type Chapter = typeof CHAPTERS[number];

export const CHAPTER_LENGTH = 15;
export const STAGE_COUNT = CHAPTERS.length * CHAPTER_LENGTH;
export const MOST_STARS = 3 * STAGE_COUNT;
/** The stars that unlock the first chapter's backdrop, and each further one's: about two and a half a stage. */
const FIRST_BACKDROP = 15;
const NEXT_BACKDROP = 40;

type Stars = readonly number[];

export function chapterOf(stage: number): Chapter {
  return CHAPTERS[Math.floor((stage - 1) / CHAPTER_LENGTH)];
}

export function stagesOf(chapter: Chapter): number[] {
  return Array.from({ length: CHAPTER_LENGTH }, (_, i) => CHAPTERS.indexOf(chapter) * CHAPTER_LENGTH + i + 1);
}

export function isClosing(stage: number): boolean {
  return stage % CHAPTER_LENGTH === 0;
}

/** One stage may be passed over, so that nobody is stuck on it, but not the one that closes a chapter. */
export function isOpen(stage: number, stars: Stars): boolean {
  const furthest = stars.reduce((last, count, index) => count > 0 ? index + 1 : last, 0);
  return stage <= furthest + (isClosing(furthest + 1) ? 1 : 2);
}

/** The first stage without a star after the furthest that has one, or else the first that was passed over. */
export function nextStage(stars: Stars): number | null {
  const left = CHAPTERS.flatMap(stagesOf).filter((stage) => !stars[stage - 1]);
  return left.find((stage) => !stars.slice(stage).some(Boolean)) ?? left[0] ?? null;
}

export function countStars(stars: Stars): number {
  return stars.reduce((sum, count) => sum + count, 0);
}

export function starsToUnlock(backdrop: Chapter): number {
  return FIRST_BACKDROP + NEXT_BACKDROP * CHAPTERS.indexOf(backdrop);
}

export function unlockedBackdrops(stars: Stars): Chapter[] {
  return CHAPTERS.filter((backdrop) => countStars(stars) >= starsToUnlock(backdrop));
}
