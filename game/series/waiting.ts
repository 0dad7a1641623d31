// A quiz's rule for rivals at a board of cards: whoever misses at the start lets the others go first.
import { rulesOf } from "../puzzles.ts";
import type { Entrant, Match } from "../room/match.ts";
import { isScramble, sideOf, tableOf } from "./points.ts";

/** Milliseconds. A guesser could clear a small board in less, before a pupil who reads has taken a pair. */
export const FIRST_ANSWER_TIME = 10_000;

/** The time on the round's clock before which this player may not move. A rival's first pair ends the wait. */
export function waitsUntil(match: Match, entrant: Entrant): number {
  if (!match.series!.byAnswers || !isScramble(match)) return 0;
  const rivals = tableOf(match, entrant).filter((other) =>
    !other.forfeited && sideOf(match, other) !== sideOf(match, entrant)
  );
  if (rivals.length === 0 || rivals.some(({ pairs }) => pairs > 0)) return 0;
  const { spec, position } = match.rounds[entrant.board];
  const { misses } = rulesOf(spec).cards!.review(spec.setup, position, entrant.id)!;
  return misses.length > 0 ? FIRST_ANSWER_TIME : 0;
}
