// The one interface that every puzzle implements, so that clock, replays, records, rooms and bots serve all.
import type * as v from "valibot";
import type {
  CardAbility,
  ComfortAbility,
  DailyAbility,
  GoalAbility,
  HazardAbility,
  HintAbility,
  SeriesAbility,
} from "./abilities.ts";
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

/** The pieces that a move took off the board, the quick moves in a row that it completes, and the gifts in it. */
export type Removal = { pieces: number[]; combo: number; gifts?: number };

/** Positions are plain JSON and are never changed in place. A setup and a position name their `puzzle`. */
export interface Puzzle<Setup, Position extends Progress, Action, Effect> {
  readonly setups: Setups<Setup>;
  /** Objects' schemas, told apart by `do`. */
  readonly actionSchemas: readonly v.GenericSchema<Action>[];
  start(setup: Setup, terms: Terms, seed: number): Position;
  /** Refuses the actions of other puzzles. */
  apply(
    position: Position,
    action: Action,
    turn: Turn<Setup>,
  ): { position: Position; effects: Effect[] } | Refusal<PuzzleRefusal>;
  readonly records: RecordRules<Setup, Position>;
  readonly rooms: RoomRules<Setup, Position, Effect>;
  readonly bots: BotSkills<Position, Action>;

  // A puzzle has each of these abilities whole, or not at all.
  readonly hints?: HintAbility<Position>;
  readonly goals?: GoalAbility<Position>;
  readonly daily?: DailyAbility<Setup>;
  readonly cards?: CardAbility<Setup, Position>;
  readonly hazards?: HazardAbility<Position, Action>;
  readonly series?: SeriesAbility<Setup>;
  readonly comfort?: ComfortAbility<Setup>;
}

/** What can be chosen of a puzzle, and how a choice is named. */
export interface Setups<Setup> {
  /** An object's schema. Its fields share one record with other puzzles' in a room's settings. */
  readonly schema: v.GenericSchema<Setup> & { entries: v.ObjectEntries };
  /** What a link means where it is silent. */
  readonly defaults: Setup;
  /** The players also choose a picture to play on, which the rules never see. */
  readonly hasPicture: boolean;
  /** Equal for equal setups. Personal bests are stored under it. */
  keyOf(setup: Setup): string;
  /** A deal's link parameters, in their order. Each is named after a field of the setup; undefined is left out. */
  linkParameters(setup: Setup, seed?: number): Record<string, string | number | undefined>;
  /** False for a setup that fits the schema and yet can't be started. The answer takes a bounded time. */
  canDeal(setup: Setup): boolean;
}

export interface RecordRules<Setup, Position> {
  score(position: Position): number;
  /** Which score wins when times are equal. */
  readonly betterScore: "higher" | "lower";
  /** The setups that have a leaderboard, by its name. */
  readonly tables: Record<string, Setup>;
  /** The action that counts as a move, and the least milliseconds for each that a person keeps up for a round. */
  readonly fastestPace: { move: string; time: number };
}

export interface RoomRules<Setup, Position, Effect> {
  /** The names of the modes that it can be played in; the first is its default. */
  readonly modes: readonly string[];
  /** What a new room starts with. */
  readonly setup: Setup;
  /** A room's setup after the owner has made `changes` to it, with whatever they or the terms rule out undone. */
  reconcile(setup: Setup, changes: Partial<Setup>, terms: Terms): Setup;
  /** Ranks unfinished positions against each other, the higher the better. */
  merit(position: Position): number;
  /** Null for a step that removed nothing. */
  removal(effects: Effect[]): Removal | null;
  /** The most milliseconds between two removals of one combo, in a puzzle that has combos. */
  comboWindow?: number;
}

/** How bots and the demo play. */
export interface BotSkills<Position, Action> {
  /** One or more actions that make progress, in order. Quick enough to run between two messages. */
  plan(position: Position, random: Random): Action[];
  /** How many milliseconds an ordinary player needs to find and make this action. */
  effort(position: Position, action: Action): number;
  /** A wrong turn that costs only time, as the actions that make it and take it back. It may be empty. */
  detour(position: Position, random: Random): Action[];
}
