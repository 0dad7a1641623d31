// What a player has achieved: the campaign's stars, personal bests, the days tried and their records.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { byKey, highest, union } from "./merge.ts";
import { CLOCK_SLACK, type Judging, playerValue } from "./value.ts";

const BestSchema = v.object({ time: CountSchema, score: CountSchema });
export type Best = v.InferOutput<typeof BestSchema>;

const ProgressSchema = v.object({
  /** The best stars of each campaign round, from round 1. */
  stars: v.array(CountSchema),
  bests: v.record(v.string(), BestSchema),
  daysTried: v.array(v.string()),
  /** The player's entries on the host's leaderboards, newest first. */
  records: v.array(v.object({ id: v.string(), table: v.string(), time: CountSchema })),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const PROGRESS = playerValue(
  "progress",
  ProgressSchema,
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

/** Both lists keep their newest items, so new ones come in only while there is room, and none from the future. */
export function addProgress(kept: Progress, sent: Progress, { now }: Judging): Progress {
  const lastDay = new Date(now + 2 * CLOCK_SLACK).toISOString();
  const days = [...new Set(sent.daysTried)].filter((day) => day <= lastDay);
  const records = sent.records.filter(({ id }) => timeOf(id) <= now + CLOCK_SLACK);
  return PROGRESS.merge(kept, {
    ...sent,
    daysTried: union(kept.daysTried, days).slice(0, LIMITS.daysTriedKept),
    records: union(kept.records, records, ({ id }) => id).slice(0, LIMITS.ownRecordsKept),
  });
}

/** When a ULID was made. Infinite for what isn't one. */
function timeOf(id: string): number {
  const digits = [...id.slice(0, 10)].map((digit) => "0123456789ABCDEFGHJKMNPQRSTVWXYZ".indexOf(digit));
  return digits.length < 10 || digits.includes(-1)
    ? Infinity
    : digits.reduce((time, digit) => 32 * time + digit);
}
