// The terms that a round is played on: its time, its items, and who plays on its board.
import * as v from "valibot";
import { between, CountSchema } from "./json.ts";

export const ITEMS = ["hint", "shuffle", "bomb", "time"] as const;
export type Item = typeof ITEMS[number];

/** A handicap is the percentage that is taken off a player's board. */
export const MOST_HANDICAP = 85;
export const HandicapSchema = between(0, MOST_HANDICAP);
/** Those that an owner chooses from. */
export const HANDICAP_STEPS = [0, 25, 50, 65, 80];

const TermsSchema = v.object({
  /** One person `alone`, who may pause; one of several `racing` on a board each; or several `sharing` it. */
  players: v.picklist(["alone", "racing", "sharing"]),
  /** The puzzle's `usual` limit for its setup, `none`, or so many milliseconds. */
  limit: v.union([v.picklist(["usual", "none"]), CountSchema]),
  /** A puzzle offers those of them that it has. */
  items: v.array(v.picklist(ITEMS)),
  undo: v.boolean(),
  /** Some pieces carry a gift, and rivals can throw hazards at the board. */
  gifts: v.optional(v.boolean()),
  /** Any two pieces that belong together can be removed, wherever they lie. */
  anyPair: v.optional(v.boolean()),
  handicap: v.optional(HandicapSchema),
  /** A marked player plays on the board: it has few kinds of tile, and no attack hides or turns it. */
  gentle: v.optional(v.boolean()),
  /** How many of an item there are at the start, where that is not the usual number. */
  stock: v.optional(v.record(v.picklist(ITEMS), CountSchema)),
});
export type Terms = v.InferOutput<typeof TermsSchema>;

const CAMPAIGN_TIME = 360_000;

const USUAL: Terms = { players: "alone", limit: "usual", items: [...ITEMS], undo: false };

/** Released specs name their terms. These entries say what the names mean, and so can never change. */
const NAMED_TERMS = {
  solo: USUAL,
  campaign: { ...USUAL, limit: CAMPAIGN_TIME },
  relaxed: { ...USUAL, limit: "none", items: ["hint", "shuffle", "bomb"], undo: true },
  race: { ...USUAL, players: "racing", items: ["hint", "shuffle", "bomb"] },
  grab: { ...USUAL, players: "sharing", items: [] },
  team: { ...USUAL, players: "sharing" },
} satisfies Record<string, Terms>;

export const TERMS_NAMES = Object.keys(NAMED_TERMS) as (keyof typeof NAMED_TERMS)[];

export const StoredTermsSchema = v.union([v.picklist(TERMS_NAMES), TermsSchema]);
export type StoredTerms = v.InferOutput<typeof StoredTermsSchema>;

export function readTerms(stored: StoredTerms): Terms {
  return typeof stored === "string" ? NAMED_TERMS[stored] : stored;
}

/** By name where they have one, which is how the protocol's specs give them. */
export function storeTerms(terms: Terms): StoredTerms {
  const text = (each: Terms): string => JSON.stringify(each, Object.keys(TermsSchema.entries));
  return TERMS_NAMES.find((name) => text(NAMED_TERMS[name]) === text(terms)) ?? terms;
}

/** Milliseconds, or null without a limit. */
export function limitUnder({ limit }: Terms, usual: number | null): number | null {
  return limit === "usual" ? usual : limit === "none" ? null : limit;
}

/** How much of a whole board a player gets. It is also their pace, as a share of the quickest player's. */
export function boardShare({ handicap = 0 }: { handicap?: number }): number {
  return 1 - handicap / 100;
}
