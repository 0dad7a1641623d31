// All puzzles as one: their joint types and schemas, and the rules that a setup or a spec is played by.
import * as v from "valibot";
import type { Puzzle } from "./core/puzzle.ts";
import * as list from "./puzzle_list.ts";

export type PuzzleName = keyof typeof list;

type Types = {
  [Name in PuzzleName]: typeof list[Name] extends
    Puzzle<infer Setup, infer Position, infer Action, infer Effect>
    ? { setup: Setup; position: Position; action: Action; effect: Effect }
    : never;
};
/** Each of these four is of any puzzle, unless one is named: `Setup<"link">`. */
export type Setup<Name extends PuzzleName = PuzzleName> = Types[Name]["setup"];
export type Position<Name extends PuzzleName = PuzzleName> = Types[Name]["position"];
export type Action<Name extends PuzzleName = PuzzleName> = Types[Name]["action"];
export type Effect<Name extends PuzzleName = PuzzleName> = Types[Name]["effect"];

/** A puzzle only ever meets its own setups and positions, so each can pass for one that takes them all. */
export type AnyPuzzle = Puzzle<Setup, Position, Action, Effect>;

/**
 * The puzzles under each version of the rules, since a seed or a log means something only under its own. A change
 * to dealing or scoring adds a version and keeps the older ones; a new optional field of a setup needs none.
 */
const RULEBOOKS = { 1: { ...list } as Record<PuzzleName, AnyPuzzle> };
export type RulesVersion = keyof typeof RULEBOOKS;
export const RULES_VERSIONS = Object.keys(RULEBOOKS).map(Number) as RulesVersion[];
/** The version that new rounds are dealt under. */
export const RULES: RulesVersion = 1;

export const PUZZLE_NAMES = Object.keys(list) as PuzzleName[];
export const PUZZLES: AnyPuzzle[] = Object.values(RULEBOOKS[RULES]);

/** Today's rules for a setup or a position. A round has its own: see `rulesOf`. */
export function puzzleOf({ puzzle }: { puzzle: PuzzleName }): AnyPuzzle {
  return RULEBOOKS[RULES][puzzle];
}

export function canDeal(setup: Setup): boolean {
  return puzzleOf(setup).setups.canDeal(setup);
}

/** The deck that must be fetched before this setup is dealt, if it names one. */
export function deckOf(setup: Setup): string | undefined {
  return puzzleOf(setup).cards?.deckOf(setup);
}

export function rulesOf({ rules, setup }: { rules: RulesVersion; setup: Setup }): AnyPuzzle {
  return RULEBOOKS[rules][setup.puzzle];
}

/** Narrows a setup or a position to the puzzle that the caller knows it to be of. Any other is a bug. */
export function expectPuzzle<Name extends PuzzleName, Value extends Setup | Position>(
  name: Name,
  value: Value,
): Extract<Value, { puzzle: Name }> {
  if (value.puzzle !== name) throw new TypeError(`Expected the puzzle "${name}", not "${value.puzzle}"`);
  return value as Extract<Value, { puzzle: Name }>;
}

/** One schema for a list of objects' schemas that differ in `key`. */
export function oneOf<T>(key: string, schemas: readonly v.GenericSchema<T>[]): v.GenericSchema<T> {
  return v.variant(key, schemas as unknown as v.VariantOptions<string>) as v.GenericSchema<T>;
}

export const SetupSchema = oneOf("puzzle", PUZZLES.map(({ setups }) => setups.schema));
export const ActionSchema = oneOf("do", PUZZLES.flatMap(({ actionSchemas }) => actionSchemas));
