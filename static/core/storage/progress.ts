// What the player has achieved on this device.
import * as v from "valibot";
import { CountSchema } from "../../../game/json.ts";
import type { Spec } from "../../../game/round/round.ts";
import { dailyTable, setupKey } from "../../../game/round/tables.ts";
import { Stored } from "./stored.ts";

const BestSchema = v.object({ time: CountSchema, score: CountSchema });
export type Best = v.InferOutput<typeof BestSchema>;

const DAYS_KEPT = 30;
const RECORDS_KEPT = 500;

export const progress = new Stored(
  "progress",
  v.object({
    /** The best stars of each campaign round, from round 1. */
    stars: v.array(CountSchema),
    bests: v.record(v.string(), BestSchema),
    daysTried: v.array(v.string()),
    /** This device's entries on the host's leaderboards, newest first. */
    records: v.array(v.object({ id: v.string(), table: v.string(), time: CountSchema })),
  }),
  { stars: [], bests: {}, daysTried: [], records: [] },
);

export function noteStars(round: number, earned: number): void {
  progress.update(({ stars, ...rest }) => ({
    ...rest,
    stars: Array.from(
      { length: Math.max(stars.length, round) },
      (_, index) => Math.max(stars[index] ?? 0, index === round - 1 ? earned : 0),
    ),
  }));
}

/** What a personal best is kept under. */
export function bestKey({ setup, terms }: Pick<Spec, "setup" | "terms">, day?: string): string {
  return day ? dailyTable(day) : `${terms}/${setupKey(setup)}`;
}

export function noteBest(key: string, result: Best): void {
  progress.update(({ bests, ...rest }) => ({
    ...rest,
    bests: bests[key]?.time <= result.time ? bests : { ...bests, [key]: result },
  }));
}

export function noteDayTried(day: string): void {
  progress.update(({ daysTried, ...rest }) => ({
    ...rest,
    daysTried: [...new Set([day, ...daysTried])].slice(0, DAYS_KEPT),
  }));
}

export function noteRecord({ id, table, time }: { id: string; table: string; time: number }): void {
  progress.update(({ records, ...rest }) => ({
    ...rest,
    records: [{ id, table, time }, ...records.filter((record) => record.id !== id)].slice(0, RECORDS_KEPT),
  }));
}
