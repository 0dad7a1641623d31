// The terms of a class's rounds of cards, in which knowing the word is what counts.
import { readTerms, type Terms } from "../core/terms.ts";
import { rulesOf } from "../puzzles.ts";
import type { Spec } from "../round/round.ts";
import type { Series } from "./series.ts";

/** A stored class that doesn't say was begun with two bends, and a stored relay without them. */
export function clearsAnyPair({ kind, rules, isRelay }: Series): boolean {
  return kind === "class" && (rules.anyPair ?? Boolean(isRelay));
}

/**
 * A bomb would answer for the pupil. Where nothing can be blocked, a shuffle would only move the words that they have
 * read. Cards without backs ask nothing, so finding the line is still their game, except in a relay.
 */
export function withCardTerms(series: Series, spec: Spec): Spec {
  const { cards } = rulesOf(spec);
  const isAsked = series.isRelay ? cards?.deckOf(spec.setup) : cards?.hasAnswers(spec.setup);
  if (series.kind !== "class" || !isAsked) return spec;
  const usual = readTerms(spec.terms);
  const anyPair = clearsAnyPair(series);
  const items = usual.items.filter((item) => item !== "bomb" && !(anyPair && item === "shuffle"));
  const terms: Terms = { ...usual, items, ...anyPair && { anyPair } };
  return { ...spec, terms };
}
