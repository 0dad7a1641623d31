// The one interface that every puzzle implements, so that clock, replays, records, rooms and bots serve all.
import type * as v from "valibot";
import type { Card, Deck } from "../decks/deck.ts";
import type { Random } from "./random.ts";
import type { Terms } from "./terms.ts";

/** An expected "no", as a code that the wording files turn into a sentence. */
export type Refusal<Code extends string> = { refused: Code };

export type PuzzleRefusal =
  | "not-allowed"
  | "gone"
  | "different"
  | "blocked"
  | "none-left"
  | "hint-showing"
  | "stuck-piece"
  | "locked"
  | "held"
  | "undealable";

/** What every position tells, whatever its puzzle. */
export type Progress = {
  /** Milliseconds allowed in all, or null without a limit. */
  limit: number | null;
  /** How much is still to do; 0 when solved. */
  left: number;
  /** What `left` was at the start. */
  total: number;
};

/** All that an action is judged by, besides the position. */
export type Turn<Setup> = {
  setup: Setup;
  terms: Terms;
  seed: number;
  /** Milliseconds on the round's clock. */
  at: number;
  /** The action was made offline, so its time says nothing about the player's pace. */
  late: boolean;
  /** Who acts, on a board that several share. */
  by?: string;
};

/** The pieces that a move took off the board, and how many quick moves in a row it completes, and the gifts in them. */
export type Removal = { pieces: number[]; combo: number; gifts?: number };

/** What a rival can throw at a board, under terms with gifts. */
export const HAZARDS = ["ice", "pairs"] as const;
export type Hazard = typeof HAZARDS[number];

/** What players make and setups name. */
export type Material = Deck;

/** How one player answered a board's cards. All but `cards` name a card by its `index` in its material. */
export type Review = {
  cards: (Card & { index: number })[];
  misses: [card: number, mistakenFor: number][];
  helped: number[];
  unsolved: number[];
};

/** All that has been added to rooms since the first release and that an older client could not follow. */
export const FEATURES = ["cards", "layouts", "series", "brawl", "master-bot"] as const;
export type Feature = typeof FEATURES[number];

/** Positions are plain JSON and are never changed in place. A setup and a position name their `puzzle`. */
export interface Puzzle<Setup, Position extends Progress, Action, Effect> {
  // Setting up
  /** An object's schema. Its fields share one record with other puzzles' in a room's settings. */
  readonly setupSchema: v.GenericSchema<Setup> & { entries: v.ObjectEntries };
  /** What a link means where it is silent. */
  readonly defaultSetup: Setup;
  /** Equal for equal setups. Personal bests are stored under it. */
  keyOf(setup: Setup): string;
  /** A deal's link parameters in their order, without the undefined. Each is named after a field of the setup. */
  linkParameters(setup: Setup, seed?: number): Record<string, string | number | undefined>;
  /** False for a setup that fits the schema and yet can't be started. The answer takes a bounded time. */
  canDeal?(setup: Setup): boolean;
  /** The players choose a picture to play on, which the rules never see. */
  readonly hasPicture?: boolean;
  /** The name of what the host keeps for this setup and must be fetched before it is dealt. */
  materialOf?(setup: Setup): string | undefined;
  /** The setup for one of a row of rounds, counted from 0, holding all that the round needs of its material. */
  draw?(setup: Setup, material: Material, seed: number, number: number): Setup;
  /** Whether a page has to fetch pictures before it can show a round of this drawn setup. */
  hasDownloads?(setup: Setup): boolean;
  /** What a client must know, beyond the first release, in order to follow a round of this setup. */
  featuresOf?(setup: Setup): Feature[];

  // Playing
  /** Objects' schemas, told apart by `do`. */
  readonly actionSchemas: readonly v.GenericSchema<Action>[];
  start(setup: Setup, terms: Terms, seed: number): Position;
  /** Refuses the actions of other puzzles. */
  apply(
    position: Position,
    action: Action,
    turn: Turn<Setup>,
  ): { position: Position; effects: Effect[] } | Refusal<PuzzleRefusal>;
  /** The `target` of an undo or a redo, with the hints as they stand `now`: one that was seen can't be unseen. */
  keepHints?(now: Position, target: Position): Position;
  /** Ends a round at this position, whatever is `left`. */
  verdict?(position: Position): "won" | "lost" | undefined;

  // Records
  score(position: Position): number;
  /** Which score wins when times are equal. */
  readonly betterScore: "higher" | "lower";
  /** The setups that have a leaderboard, by its name. */
  readonly tables: Record<string, Setup>;
  /** A solve with such help is not ranked. */
  wasHelped?(position: Position): boolean;
  /** The action that counts as a move, and the least milliseconds for each that a person keeps up for a round. */
  readonly fastestPace: { move: string; time: number };
  /** The board of a day. One puzzle has it. */
  daily?(day: string): { setup: Setup; seed: number };

  // Rooms
  /** The names of the modes that it can be played in; the first is its default. */
  readonly modes: readonly string[];
  /** What a new room starts with, if not the default setup. */
  readonly roomSetup?: Setup;
  /** A room's setup after the owner has made `changes` to it, with whatever they or the terms rule out undone. */
  reconcile?(setup: Setup, changes: Partial<Setup>, terms: Terms): Setup;
  /** Ranks unfinished positions against each other, the higher the better. */
  merit(position: Position): number;
  /** Null for a step that removed nothing. */
  removal?(effects: Effect[]): Removal | null;
  /** The position with a hazard on its way, which changes no move's outcome. Null if it can't take this one now. */
  threaten?(position: Position, hazard: Hazard): Position | null;
  /** The action by which the board's player lets that hazard land, if one is on its way. */
  landing?(position: Position): Action | null;

  // Series
  /** The setup for a party's round, from 0 for the first to 1 for the last. */
  ladder?(difficulty: number): Setup;
  /** A drawn setup with about this share of the work. `start` and `apply` also find the handicap in their terms. */
  ease?(setup: Setup, share: number): Setup;
  /** Null for a board on which there is nothing to be known. */
  review?(setup: Setup, position: Position, player: string): Review | null;
  /** What a room is to be set to in order to play only these cards of a reviewed setup. */
  practice?(setup: Setup, cards: number[]): Partial<Setup>;

  // Bots and the demo
  /** One or more actions that make progress, in order. Quick enough to run between two messages. */
  plan(position: Position, random: Random): Action[];
  /** How many milliseconds an ordinary player needs to find and make this action. */
  effort(position: Position, action: Action): number;
  /** A wrong turn that costs only time, as the actions that make it and take it back. */
  detour?(position: Position, random: Random): Action[];
}
