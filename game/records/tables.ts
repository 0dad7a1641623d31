// The leaderboards' tables: those that the puzzles list, one for each day, and the arcade's.
import * as v from "valibot";
import { dailyTable, dayOfTable } from "../core/day.ts";
import { type AnyPuzzle, puzzleOf, PUZZLES, RULES, type Setup } from "../puzzles.ts";
import type { Spec } from "../round/round.ts";

/** Ranks whole runs by their score. It has no setup. */
export const ARCADE_TABLE = "arcade";
const SETUPS = new Map(PUZZLES.flatMap(({ records }) => Object.entries(records.tables)));
const DAILY_PUZZLE = PUZZLES.find(({ daily }) => daily)!;

export const TableSchema = v.pipe(
  v.string(),
  v.check((table) => SETUPS.has(table) || table === ARCADE_TABLE || dayOfTable(table) !== null),
);

export function dailySpec(day: string): Spec {
  return { rules: RULES, terms: "solo", ...DAILY_PUZZLE.daily!.boardOf(day) };
}

/** Undefined for a day's table and for the arcade's. */
export function setupOfTable(table: string): Setup | undefined {
  return SETUPS.get(table);
}

export function puzzleOfTable(table: string): AnyPuzzle {
  const setup = setupOfTable(table);
  return setup ? puzzleOf(setup) : DAILY_PUZZLE;
}

/** The table for a round of this spec, or null where there is none. */
export function tableOf(spec: Spec, day?: string): string | null {
  if (spec.terms !== "solo") return null;
  const isPlayed = (setup: Setup): boolean => setupKey(setup) === setupKey(spec.setup);
  if (day === undefined) return [...SETUPS].find(([, setup]) => isPlayed(setup))?.[0] ?? null;
  const { seed, setup } = dailySpec(day);
  return seed === spec.seed && isPlayed(setup) ? dailyTable(day) : null;
}

/** Equal for equal setups. */
export function setupKey(setup: Setup): string {
  return puzzleOf(setup).setups.keyOf(setup);
}
