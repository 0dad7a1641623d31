// The one interface that every puzzle implements, so that clock, replays, records, rooms and bots serve all.
import type { Random } from "./random.ts";

/**
 * The terms that a round is played on; each puzzle derives its time limit and its aids from them. The last
 * three are for rooms: a board each, one board to fight over, and one board for a team.
 */
export const TERMS = ["solo", "campaign", "relaxed", "race", "grab", "team"] as const;
export type Terms = typeof TERMS[number];

export function isSolo(terms: Terms): boolean {
  return terms === "solo" || terms === "campaign" || terms === "relaxed";
}

/** An expected "no", as a code that the wording files turn into a sentence. */
export type Refusal<Code extends string> = { refused: Code };

export type PuzzleRefusal =
  | "not-allowed"
  | "gone"
  | "different"
  | "blocked"
  | "none-left"
  | "hint-showing"
  | "stuck-piece";

/** What every position tells, whatever its puzzle. */
export type Progress = {
  /** Milliseconds allowed in all, or null without a limit. */
  limit: number | null;
  /** How much is still to do; 0 when solved. */
  left: number;
  /** What `left` was at the start. */
  total: number;
};

export type Turn<Setup> = {
  setup: Setup;
  terms: Terms;
  seed: number;
  /** Milliseconds on the round's clock. */
  at: number;
  /** The action was made offline, so its time says nothing about the player's pace. */
  late: boolean;
};

/** Positions are plain JSON and are never changed in place. */
export interface Puzzle<Setup, Position extends Progress, Action, Effect> {
  start(setup: Setup, terms: Terms, seed: number): Position;
  apply(
    position: Position,
    action: Action,
    turn: Turn<Setup>,
  ): { position: Position; effects: Effect[] } | Refusal<PuzzleRefusal>;
  /** Ranks unfinished positions against each other, the higher the better. */
  merit(position: Position): number;
  /** One or more actions that make progress, in order. Quick enough to run between two messages. */
  plan(position: Position, random: Random): Action[];
  /** How many milliseconds an ordinary player needs to find and make this action. */
  effort(position: Position, action: Action): number;
  /** A harmless wrong turn, as the actions that make it and take it back; empty if the puzzle has none. */
  detour(position: Position, random: Random): Action[];
  /** No person keeps up a shorter time per action, in milliseconds, over a whole round. */
  readonly fastestPace: number;
}
