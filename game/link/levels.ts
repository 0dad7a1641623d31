// The nine levels, and the setup that chooses a level, a shape, a gravity and perhaps a deck or a layout.
import * as v from "valibot";
import { DeckRefSchema, LISTENS } from "../decks/deck.ts";
import { between } from "../core/json.ts";
import { MAX_KINDS } from "./board.ts";
import { HandSchema, PairsSchema, SubsetSchema } from "../decks/hand.ts";
import { GoalSchema } from "./goal.ts";
import { GRAVITIES } from "./gravity.ts";
import { SHAPES } from "./shapes.ts";

export const TIERS = ["beginner", "intermediate", "advanced"] as const;
export type Tier = typeof TIERS[number];

export type Level = { tier: Tier; cols: number; rows: number; kinds: number; secondsPerPair: number };

/** Level 1 is the first entry. */
export const LEVELS: readonly Level[] = [
  { tier: "beginner", cols: 6, rows: 4, kinds: 6, secondsPerPair: 7.5 },
  { tier: "beginner", cols: 8, rows: 4, kinds: 8, secondsPerPair: 7.5 },
  { tier: "beginner", cols: 8, rows: 6, kinds: 12, secondsPerPair: 6.25 },
  { tier: "intermediate", cols: 10, rows: 6, kinds: 15, secondsPerPair: 6 },
  { tier: "intermediate", cols: 8, rows: 8, kinds: 18, secondsPerPair: 6 },
  { tier: "intermediate", cols: 12, rows: 7, kinds: 21, secondsPerPair: 5.5 },
  { tier: "advanced", cols: 12, rows: 8, kinds: 26, secondsPerPair: 5.5 },
  { tier: "advanced", cols: 14, rows: 8, kinds: 31, secondsPerPair: 5.25 },
  { tier: "advanced", cols: 16, rows: 9, kinds: 36, secondsPerPair: 5 },
];

/** A setup as it is stored and sent. `sourceOf` reads from it what the board is dealt from. */
export const LinkSetupSchema = v.object({
  puzzle: v.literal("link"),
  level: between(1, LEVELS.length),
  shape: v.picklist(SHAPES),
  gravity: v.picklist(GRAVITIES),
  /** A deck takes the place of the level's tiles and of the shape. Null takes back a room's earlier choice. */
  deck: v.nullish(DeckRefSchema),
  /** Only these of the deck's cards, and at most so many pairs on a board. */
  cards: v.nullish(SubsetSchema),
  pairs: v.nullish(PairsSchema),
  /** How a deck's tiles are heard. The rules and the deal never read it. */
  listen: v.nullish(v.picklist(LISTENS)),
  /** What was drawn from the deck for one round. A spec has it; a link and a room's settings don't. */
  hand: v.optional(HandSchema),
  /** Takes the place of the shape, and has so many `kinds`. The level still sets the items and the time for a pair. */
  layout: v.nullish(v.pipe(v.string(), v.nonEmpty())),
  kinds: v.nullish(between(1, MAX_KINDS)),
  /** How the layout lay on the screen that it was drawn on: as it is written, or a quarter turn clockwise. */
  view: v.nullish(v.picklist(["plain", "turned"])),
  /** Without one the board must be cleared. A spec may have it; a link and a room's settings don't. */
  goal: v.optional(GoalSchema),
});
export type LinkSetup = v.InferOutput<typeof LinkSetupSchema>;

/** A level with its default shape and gravity, which is what its leaderboard ranks. */
export function levelSetup(level: number): LinkSetup {
  return { puzzle: "link", level, shape: "full", gravity: "none" };
}

/** The level's time for so many pairs, rounded up to five seconds. */
export function levelTime(level: number, pairs: number): number {
  return Math.ceil(LEVELS[level - 1].secondsPerPair * pairs / 5) * 5000;
}
