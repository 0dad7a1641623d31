// A relay: a class whose pupils take turns at the zones of one screen. Its rounds are heats, and go on until it is finished.
import { LIMITS } from "../core/limits.ts";
import { createRandom, mixSeed, shuffled } from "../core/random.ts";
import { readTerms, type Terms } from "../core/terms.ts";
import type { Deck } from "../decks/deck.ts";
import { type Choice, poolOf } from "../decks/draw.ts";
import { rulesOf } from "../puzzles.ts";
import type { Spec } from "../round/round.ts";
import type { Match } from "../room/match.ts";
import { type Score, teamPoints, toTenths } from "./points.ts";
import type { PlannedRound, Series } from "./series.ts";

/** What a heat's board holds unless the teacher chooses. */
export const HEAT_PAIRS = 5;

/** The playlist with one more heat like its last, or null where a series ends with its playlist. */
export function withNextHeat({ isRelay, playlist }: Series): PlannedRound[] | null {
  return isRelay && playlist.length < LIMITS.relayHeats ? [...playlist, playlist[playlist.length - 1]] : null;
}

/** A relay's practice goes round the missed cards and those that they were taken for, on boards as small as before. */
export function asHeats([{ game }]: PlannedRound[], { playlist: [before] }: Series): PlannedRound[] {
  return [{ game: { ...game, pairs: before.game.pairs }, double: false }];
}

/** Marks a new relay, whose game has the cards to practise. Its lesson to return to is the whole deck. */
export function asRelayPractice({ playlist: [heat] }: Series): Pick<Series, "lesson"> {
  return { lesson: { playlist: [{ ...heat, game: { ...heat.game, cards: null } }], isPreset: false } };
}

/**
 * The cards of each of a heat's boards. Neighbours share none if the pool has enough, so that a word which is shown to
 * the class gives nobody an answer. Heats go through the whole pool, and then again in a new order.
 */
export function heatCards(
  pool: number[],
  { boards, pairs }: { boards: number; pairs: number },
  seed: number,
  heat: number,
): number[][] {
  const size = Math.min(pairs, pool.length);
  const heatsPerPass = Math.ceil(pool.length / (boards * size));
  const order = shuffled(pool, createRandom(mixSeed(seed, "heats", Math.floor(heat / heatsPerPass))));
  const first = heat % heatsPerPass * boards * size;
  return Array.from(
    { length: boards },
    (_, board) =>
      Array.from({ length: size }, (_, card) => order[(first + board * size + card) % order.length]),
  );
}

/** The round's spec with each board's own cards. There are no items, since even a hint would answer for the pupil. */
export function heatSpecs({ id, played }: Series, spec: Spec, deck: Deck, boards: number): Spec[] {
  const choice = spec.setup as Choice;
  const terms: Terms = { ...readTerms(spec.terms), items: [] };
  const sizes = { boards, pairs: choice.pairs ?? HEAT_PAIRS };
  return heatCards(poolOf(deck, choice), sizes, mixSeed(id), played.length)
    .map((cards) => ({ ...spec, terms, setup: rulesOf(spec).cards!.drawThese(spec.setup, deck, cards) }));
}

/** A team that sits a heat out gets the heat's average, so that it neither gains nor loses by that. */
export function heatPoints(scores: Score[], team: number): number {
  const total = scores.reduce((sum, { points }) => sum + points, 0);
  return teamPoints(scores, team) ?? toTenths(total / scores.length);
}

/** A heat with only wrong answers counts too, since the report needs them. */
export function hasMisses({ rounds }: Match): boolean {
  return rounds.some(({ spec, position }) =>
    rulesOf(spec).cards?.review(spec.setup, position)?.misses.length
  );
}
