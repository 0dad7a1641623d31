// The limits, terms and parts of a puzzle that only a series uses.
import * as v from "valibot";
import type { Card } from "../../decks/deck.ts";
import { CountSchema } from "../../json.ts";
import { LIMITS as COMMON } from "../../limits.ts";
import * as puzzles from "../../puzzles.ts";
import type { Position, Setup } from "../../puzzles.ts";
import * as terms from "../../terms.ts";

export const LIMITS = {
  ...COMMON,
  roomsListed: 30,
  seriesSeats: 60,
  seriesRounds: 12,
  teams: 8,
  seriesContestants: 120,
  rosterNames: 200,
  shortestRound: 5000,
  longestRound: 3_600_000,
  seriesKept: 2000,
};
export const MOST_HANDICAP = 85;
export const HandicapSchema = v.pipe(CountSchema, v.maxValue(MOST_HANDICAP));
export function boardShare({ handicap = 0 }: { handicap?: number }): number {
  return 1 - handicap / 100;
}
export const { ITEMS } = terms;
export const { canDeal } = puzzles;
export type { Action, Setup } from "../../puzzles.ts";
export const readTerms = (stored: terms.StoredTerms): terms.Terms & { handicap?: number } =>
  terms.readTerms(stored);

type Review = {
  cards: (Card & { index: number })[];
  misses: [number, number][];
  helped: number[];
  unsolved: number[];
};
type Hooks = {
  ladder?(difficulty: number): Setup;
  ease?(setup: Setup, share: number): Setup;
  review?(setup: Setup, position: Position, player: string): Review | null;
  practice?(setup: Setup, cards: number[]): Partial<Setup>;
};
export const puzzleOf: (of: Parameters<typeof puzzles.puzzleOf>[0]) => puzzles.AnyPuzzle & Hooks =
  puzzles.puzzleOf;
export const rulesOf: (of: Parameters<typeof puzzles.rulesOf>[0]) => puzzles.AnyPuzzle & Hooks =
  puzzles.rulesOf;
