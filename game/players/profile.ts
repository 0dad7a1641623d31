// What a player's page works out: totals, pace, and the days of the daily board.
import * as v from "valibot";
import { addDays, dayOfTable } from "../core/day.ts";
import { CountSchema } from "../core/json.ts";
import type { History } from "./history.ts";

/** The part of a player's `progress` that tells of daily boards. */
export const DailyProgressSchema = v.object({
  bests: v.record(v.string(), v.object({ time: CountSchema })),
  daysTried: v.array(v.string()),
});
/** The best time of each day's board, or null where it was tried and not cleared. */
export type Days = Record<string, number | null>;
export type Profile = { history: History; days: Days };

/** Pairs a minute, over the games up to that moment since the point before. */
export type PacePoint = { at: number; pace: number };

const PACE_POINTS = 20;
/** Fewer pairs than this say little about a player's pace. */
const LEAST_PAIRS = 4;

export function totalsOf({ counts, repeats }: History): { games: number; wins: number } {
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const counted = (index: number): number => sum(Object.values(counts).map((count) => count[index] ?? 0));
  const again = Object.values(repeats).map((devices) => Object.values(devices));
  return {
    games: counted(0) - sum(again.map((wins) => wins.length - 1)),
    wins: counted(1) - sum(again.map((wins) => Math.max(0, sum(wins) - 1))),
  };
}

/** Oldest first. Neighbouring games share a point once there are too many to draw. */
export function paceOf({ recent }: History): PacePoint[] {
  const games = recent.filter(({ pairs, time }) => pairs >= LEAST_PAIRS && time > 0);
  const size = Math.ceil(games.length / PACE_POINTS);
  const points: PacePoint[] = [];
  for (let from = 0; from < games.length; from += size) {
    const some = games.slice(from, from + size);
    const total = (field: "pairs" | "time"): number => some.reduce((sum, game) => sum + game[field], 0);
    points.unshift({ at: some[0].at, pace: total("pairs") * 60_000 / total("time") });
  }
  return points;
}

/** From each copy of the progress that there is. */
export function daysOf(copies: v.InferOutput<typeof DailyProgressSchema>[]): Days {
  const days: Days = Object.fromEntries(
    copies.flatMap(({ daysTried }) => daysTried).map((day) => [day, null]),
  );
  for (const [table, { time }] of copies.flatMap(({ bests }) => Object.entries(bests))) {
    const day = dayOfTable(table);
    if (day) days[day] = Math.min(time, days[day] ?? Infinity);
  }
  return days;
}

/** Cleared days in a row. Today's board is still to be played, so a streak that ended yesterday stands. */
export function streaksOf(days: Days, today: string): { current: number; longest: number } {
  const lengths = new Map<string, number>();
  for (const day of Object.keys(days).filter((day) => days[day] !== null).sort()) {
    lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  }
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...lengths.values()),
  };
}
