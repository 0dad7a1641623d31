// What a puzzle may offer beyond its rules. Each ability is one object, which one feature of the game asks for.
import type { Card, Deck } from "../decks/deck.ts";
import type { Needs } from "./needs.ts";

export interface HintAbility<Position> {
  /** The `target` of an undo or a redo, with the hints as they stand `now`: one that was seen can't be unseen. */
  keep(now: Position, target: Position): Position;
  /** Whether a hint has been taken. Only a puzzle whose hinted solves are not ranked has this. */
  wasHelped?(position: Position): boolean;
}

export interface GoalAbility<Position> {
  /** Ends a round at this position, whatever is `left`. */
  verdict(position: Position): "won" | "lost" | undefined;
}

/** One puzzle has it. */
export interface DailyAbility<Setup> {
  boardOf(day: string): { setup: Setup; seed: number };
}

/** How one player answered a board's cards. All but `cards` name a card by its `index` in its deck. */
export type Review = {
  cards: (Card & { index: number })[];
  misses: [card: number, mistakenFor: number][];
  helped: number[];
  unsolved: number[];
  /** Those that someone else removed from a shared board. */
  taken: number[];
};

/** Playing a deck. */
export interface CardAbility<Setup, Position> {
  /** The deck that must be fetched before this setup is dealt, if it names one. */
  deckOf(setup: Setup): string | undefined;
  /** The setup for one of a row of rounds, counted from 0. It holds all that the round needs of the deck. */
  draw(setup: Setup, deck: Deck, seed: number, number: number): Setup;
  /** The same for a round whose cards are already chosen, by their indices. */
  drawThese(setup: Setup, deck: Deck, cards: number[]): Setup;
  /** The changes to a setup whose cards were chosen from an `earlier` version of the deck. */
  follow(setup: Setup, deck: Deck, earlier: Deck): Partial<Setup>;
  /** The changes to a setup that keep these photos out of what is drawn. They may leave it without a deck. */
  withhold(setup: Setup, deck: Deck, photos: string[]): Partial<Setup>;
  /** Whether a round of this drawn setup has answers, which can be right or wrong. */
  hasAnswers(setup: Setup): boolean;
  /** Whether a page has to fetch pictures before it can show a round of this drawn setup. */
  hasDownloads(setup: Setup): boolean;
  /** Null for a board without answers. Without a `player`, it is of all who share the board. */
  review(setup: Setup, position: Position, player?: string): Review | null;
}

export const HAZARDS = ["ice", "pairs"] as const;
export type Hazard = typeof HAZARDS[number];

/** Taking what a rival throws at the board, under terms with gifts. */
export interface HazardAbility<Position, Action> {
  /** The position with a hazard on its way, which changes no move's outcome. Null if it can't take this one now. */
  threaten(position: Position, hazard: Hazard): Position | null;
  /** The action by which the board's player lets that hazard land, if one is on its way. */
  landing(position: Position): Action | null;
}

/** Growing harder over a party's rounds, and easier for a player with a handicap. */
export interface SeriesAbility<Setup> {
  /** The setup for a party's round, from 0 for the first to 1 for the last. */
  ladder(difficulty: number): Setup;
  /** A drawn setup with about this share of the work. `start` and `apply` also find the handicap in their terms. */
  ease(setup: Setup, share: number): Setup;
  /** For a setup that is slow to ease and deal: for how many different shares that is done in one go. */
  easedAtOnce?(setup: Setup): number | undefined;
}

/** Suiting a small child, or a player who needs large print. */
export interface ComfortAbility<Setup> {
  /** A drawn setup with few and large pieces, for a board of their own. */
  enlarge(setup: Setup, needs: Needs): Setup;
}
