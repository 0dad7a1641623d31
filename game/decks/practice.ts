// Practice: boards that go through a deck, bringing each card back until it has been matched cleanly.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { type Deck, formatDeckRef } from "./deck.ts";
import { createRandom, mixSeed, shuffled } from "../core/random.ts";
import type { Terms } from "../core/terms.ts";
import type { LinkSetup } from "../link/levels.ts";
import { type Answers, listMisses, uncleanCards } from "../link/cards/answers.ts";
import { drawHand, poolOf } from "./draw.ts";
import type { Hand } from "./hand.ts";

/** Each is a card, and the one that it was mistaken for. */
const MissesSchema = v.array(v.tuple([CountSchema, CountSchema]));

/** A practice as it is saved between two boards. Cards are their indices in the deck. */
export const PracticeSchema = v.object({
  seed: v.pipe(v.number(), v.safeInteger()),
  /** How many cards it goes through, and the boards and milliseconds played so far. */
  size: CountSchema,
  boards: CountSchema,
  time: CountSchema,
  done: v.array(CountSchema),
  returning: v.array(CountSchema),
  misses: MissesSchema,
  /** What happened on the present board before it was restarted. */
  restarted: v.optional(v.object({ misses: MissesSchema, unclean: v.array(CountSchema), time: CountSchema })),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;

/** A clock would cut a learner off, undo would take a miss back, and a bomb would answer for them. */
export const PRACTICE_TERMS: Terms = {
  players: "alone",
  limit: "none",
  items: ["hint", "shuffle"],
  undo: false,
};

export function startPractice(deck: Deck, setup: LinkSetup, seed: number): Practice {
  return { seed, size: poolOf(deck, setup).length, boards: 0, time: 0, done: [], returning: [], misses: [] };
}

/** The cards that return lead the next board, while the mistake is still fresh. */
export function nextBoard(
  deck: Deck,
  setup: LinkSetup,
  practice: Practice,
): { setup: LinkSetup; seed: number } {
  const { seed, boards, done, returning } = practice;
  const pool = shuffled(poolOf(deck, setup), createRandom(mixSeed(seed, "cards")));
  const met = new Set([...done, ...returning]);
  const hand = drawHand(deck, [...returning, ...pool.filter((index) => !met.has(index))], pool, setup.pairs);
  return { setup: { ...setup, deck: formatDeckRef(deck), hand }, seed: mixSeed(seed, boards) };
}

/** A board as far as it got. One that the demo has played proves nothing, so all its cards return. */
export type Played = { setup: LinkSetup; hand: Hand; answers: Answers; time: number; byDemo: boolean };

/** Starting a board again takes back no miss and no help. */
export function afterRestart(before: Practice, played: Played): Practice {
  return { ...before, restarted: allTries(before, played) };
}

export function afterBoard(deck: Deck, practice: Practice, played: Played): Practice {
  const { restarted: _, ...before } = practice;
  const { misses, unclean, time } = allTries(practice, played);
  // A card from outside the chosen ones is there only to fill a board.
  const pool = new Set(poolOf(deck, played.setup));
  const held = played.hand.cards.map(({ index }) => index).filter((index) => pool.has(index));
  const notHeld = (indices: number[]): number[] => indices.filter((index) => !held.includes(index));
  return {
    ...before,
    boards: before.boards + 1,
    time: before.time + time,
    done: [...notHeld(before.done), ...held.filter((index) => !unclean.includes(index))],
    returning: [...notHeld(before.returning), ...held.filter((index) => unclean.includes(index))],
    misses: [...before.misses, ...misses],
  };
}

/** This try at a board together with the earlier ones. */
function allTries(
  { restarted }: Practice,
  { hand, answers, time, byDemo }: Played,
): Required<Practice>["restarted"] {
  const misses = listMisses(hand, answers)
    .map(({ card, mistakenFor }): [number, number] => [card.index, mistakenFor.index]);
  const unclean = (byDemo ? hand.cards : uncleanCards(hand, answers)).map(({ index }) => index);
  return {
    misses: [...restarted?.misses ?? [], ...misses],
    unclean: [...new Set([...restarted?.unclean ?? [], ...unclean])],
    time: (restarted?.time ?? 0) + time,
  };
}

export function isFinished({ done, size }: Practice): boolean {
  return done.length >= size;
}

export type MissedCard = { card: number; times: number; mistakenFor: number[] };

/** The most often missed first. */
export function tallyMisses(misses: Practice["misses"]): MissedCard[] {
  const byCard = new Map<number, MissedCard>();
  for (const [card, other] of misses) {
    const tally = byCard.get(card) ?? { card, times: 0, mistakenFor: [] };
    tally.times++;
    if (!tally.mistakenFor.includes(other)) tally.mistakenFor.push(other);
    byCard.set(card, tally);
  }
  return [...byCard.values()].sort((a, b) => b.times - a.times);
}
