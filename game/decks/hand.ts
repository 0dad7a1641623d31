// A hand: the cards of a deck that lie on one board. It holds their faces, so a spec is played without its deck.
import * as v from "valibot";
import { FacesSchema, LanguagesSchema } from "./deck.ts";
import { between, CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";

/** More pairs than this don't fit a phone. */
export const MOST_PAIRS = 15;
const LengthSchema = between(1, MOST_PAIRS);
export const PairsSchema = between(2, MOST_PAIRS);

/** `index` is the card's place in its version of the deck. */
const HeldCardSchema = v.object({ ...FacesSchema.entries, index: CountSchema });
export type HeldCard = v.InferOutput<typeof HeldCardSchema>;

export const HandSchema = v.pipe(
  v.object({
    name: v.string(),
    names: v.optional(v.record(v.string(), v.string())),
    languages: LanguagesSchema,
    /** Kind 1 is the first card. */
    cards: v.pipe(v.array(HeldCardSchema), v.minLength(1)),
    /** More than there are cards only if none has a back: they then repeat, as a theme's tiles do. */
    pairs: LengthSchema,
    /** Kept rather than worked out again, so that a better way to fit words changes no stored game. */
    rows: LengthSchema,
    cols: LengthSchema,
    /** Fronts that also belong with another card's back, by `index`, where the deck couldn't keep them apart. */
    alsoRight: v.optional(v.array(v.tuple([CountSchema, CountSchema]))),
  }),
  v.check(({ cards, pairs }) => pairs === cards.length || (pairs > cards.length && isTheme(cards))),
  v.check((hand) => [0, 1, 2, 3, 4].includes(spareCells(hand))),
  v.check((hand) => spareCells(hand) === 0 || Math.min(hand.rows, hand.cols) > 1),
);
export type Hand = v.InferOutput<typeof HandSchema>;

export function isTheme(cards: { back?: unknown }[]): boolean {
  return cards.every(({ back }) => !back);
}

function spareCells({ rows, cols, pairs }: { rows: number; cols: number; pairs: number }): number {
  return rows * cols - 2 * pairs;
}

/** A rectangle, less a corner for each cell that the pairs don't fill. */
export function shapeOf(hand: Hand): string {
  const { rows, cols } = hand;
  const grid = Array.from({ length: rows }, () => new Array<string>(cols).fill("#"));
  const corners = [[0, cols - 1], [rows - 1, cols - 1], [0, 0], [rows - 1, 0]];
  for (const [row, col] of corners.slice(0, spareCells(hand))) grid[row][col] = ".";
  return grid.map((row) => row.join("")).join("/");
}

/** Some of a deck's cards by their indices, in a form that suits a link: `3.7-9` is 3, 7, 8 and 9. */
export const SubsetSchema = v.pipe(
  v.string(),
  v.maxLength(LIMITS.subsetLength),
  v.regex(/^\d{1,5}(-\d{1,5})?(\.\d{1,5}(-\d{1,5})?)*$/),
);

/** Leaves off the last cards of a subset too long to name. */
export function formatSubset(indices: number[]): string {
  const runs: [number, number][] = [];
  for (const index of [...new Set(indices)].sort((a, b) => a - b)) {
    const run = runs[runs.length - 1];
    if (run?.[1] === index - 1) run[1] = index;
    else runs.push([index, index]);
  }
  // A link would read a lone index as a number.
  const text = runs.map(([from, to]) => from === to && runs.length > 1 ? from : `${from}-${to}`).join(".");
  return text.length > LIMITS.subsetLength ? text.slice(0, text.lastIndexOf(".", LIMITS.subsetLength)) : text;
}

/** The indices that a deck of this size has, in order. */
export function parseSubset(subset: string, size: number): number[] {
  const chosen = new Uint8Array(size);
  for (const run of subset.split(".")) {
    const [from, to = from] = run.split("-").map(Number);
    chosen.fill(1, from, to + 1);
  }
  return [...chosen.keys()].filter((index) => chosen[index]);
}
