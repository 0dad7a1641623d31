// What the player has achieved.
import * as v from "valibot";
import { dailyTable } from "../../../game/core/day.ts";
import { CountSchema } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { byKey, highest, union } from "../../../game/players/merge.ts";
import type { Spec } from "../../../game/round/round.ts";
import { setupKey } from "../../../game/records/tables.ts";
import { PlayerStored } from "./player_stored.ts";

const BestSchema = v.object({ time: CountSchema, score: CountSchema });
export type Best = v.InferOutput<typeof BestSchema>;

export const progress = new PlayerStored(
  "progress",
  v.object({
    /** The best stars of each campaign round, from round 1. */
    stars: v.array(CountSchema),
    bests: v.record(v.string(), BestSchema),
    daysTried: v.array(v.string()),
    /** The player's entries on the host's leaderboards, newest first. */
    records: v.array(v.object({ id: v.string(), table: v.string(), time: CountSchema })),
  }),
  { stars: [], bests: {}, daysTried: [], records: [] },
  (mine, theirs) => ({
    stars: highest(mine.stars, theirs.stars),
    bests: byKey(mine.bests, theirs.bests, (a, b) => (a.time - b.time || b.score - a.score) <= 0 ? a : b),
    daysTried: union(mine.daysTried, theirs.daysTried).sort().reverse().slice(0, LIMITS.daysTriedKept),
    // A record's id starts with its time.
    records: union(mine.records, theirs.records, ({ id }) => id).sort((a, b) => a.id < b.id ? 1 : -1)
      .slice(0, LIMITS.ownRecordsKept),
  }),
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

export function noteBest(key: string, result: Best, slot: string): void {
  progress.update(({ bests, ...rest }) => ({
    ...rest,
    bests: bests[key]?.time <= result.time ? bests : { ...bests, [key]: result },
  }), slot);
}

export function noteDayTried(day: string, slot?: string): void {
  progress.update(({ daysTried, ...rest }) => ({
    ...rest,
    daysTried: [...new Set([day, ...daysTried])].slice(0, LIMITS.daysTriedKept),
  }), slot);
}

/** The try that the current player seemed to spend was another's. */
export function passDayTried(day: string, slot: string): void {
  progress.update(({ daysTried, ...rest }) => ({
    ...rest,
    daysTried: daysTried.filter((one) => one !== day),
  }));
  noteDayTried(day, slot);
}

export function noteRecord(
  { id, table, time }: { id: string; table: string; time: number },
  slot: string,
): void {
  progress.update(({ records, ...rest }) => ({
    ...rest,
    records: [{ id, table, time }, ...records.filter((record) => record.id !== id)].slice(
      0,
      LIMITS.ownRecordsKept,
    ),
  }), slot);
}
