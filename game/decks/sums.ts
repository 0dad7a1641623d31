// Generates cards of sums: the question on the front and its result on the back.
import { createRandom, shuffled } from "../core/random.ts";
import type { Card } from "./deck.ts";

export const OPERATIONS = ["+", "−", "×", "÷"] as const;
export type Operation = typeof OPERATIONS[number];
export const LARGEST_NUMBER = 1000;
export const TIMES_TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export type SumsRecipe = {
  operations: Operation[];
  /** The range of a sum's largest number: the total of + and ×, and the first number of − and ÷. */
  from: number;
  to: number;
  /** If any are chosen, × and ÷ come from these tables instead of the range. */
  tables: number[];
  /** Where each table ends: at 9, 10 or 12 times, as schools differ. */
  tableEnd: number;
  /** The most cards wanted. The operations take turns. */
  count: number;
};

/** Two parts are packed in one number, since a wide range has half a million pairs of them. */
const PACK = LARGEST_NUMBER + 1;

/** No sum comes twice, and none has a negative result, a remainder or a part that is 0. */
export function generateSums(recipe: SumsRecipe, seed: number): Card[] {
  const random = createRandom(seed);
  const piles = recipe.operations.map((operation) =>
    shuffled(listParts(operation, recipe), random).slice(0, recipe.count)
      .map((parts) => sumCard(operation, Math.floor(parts / PACK), parts % PACK))
  );
  const turns = Math.max(0, ...piles.map((pile) => pile.length));
  return Array.from({ length: turns }, (_, turn) => piles.flatMap((pile) => pile[turn] ?? [])).flat()
    .slice(0, recipe.count);
}

/** How many different sums there are to draw from. */
export function countSums(recipe: SumsRecipe): number {
  return recipe.operations.reduce((sum, operation) => sum + listParts(operation, recipe).length, 0);
}

/** The count that leaves out no fact of the chosen tables, with each other operation taking its turns. Null without tables. */
export function countForTables(recipe: SumsRecipe): number | null {
  const { operations, tables, tableEnd } = recipe;
  const facts = tables.length * tableEnd;
  if (facts === 0 || !operations.some((operation) => "×÷".includes(operation))) return null;
  return operations.reduce((sum, operation) => sum + Math.min(facts, listParts(operation, recipe).length), 0);
}

function listParts(operation: Operation, { from, to, tables, tableEnd }: SumsRecipe): number[] {
  const adds = operation === "+" || operation === "−";
  if (!adds && tables.length > 0) {
    return tables.flatMap((table) => Array.from({ length: tableEnd }, (_, i) => table * PACK + i + 1));
  }
  const parts: number[] = [];
  const [least, most] = [adds ? 1 : 2, Math.min(to, LARGEST_NUMBER)];
  for (let a = least; a <= most; a++) {
    for (let b = least, whole; (whole = adds ? a + b : a * b) <= most; b++) {
      if (whole >= from) parts.push(a * PACK + b);
    }
  }
  return parts;
}

function sumCard(operation: Operation, a: number, b: number): Card {
  const [left, right, result] = {
    "+": [a, b, a + b],
    "−": [a + b, a, b],
    "×": [a, b, a * b],
    "÷": [a * b, a, b],
  }[operation];
  return { front: { text: `${left} ${operation} ${right}` }, back: { text: `${result}` } };
}
