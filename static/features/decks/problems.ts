// Puts whatever can go wrong with a deck, its files or its photos into words.
import { t } from "../../core/language.ts";

export type Problem = keyof typeof t.deckProblems | keyof typeof t.pictureProblems | keyof typeof t.refusals;

export function explain(problem: Problem): string {
  return { ...t.refusals, ...t.pictureProblems, ...t.deckProblems }[problem];
}
