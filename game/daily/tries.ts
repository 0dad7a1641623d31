// A player's tries at the daily board. Each day ranks the one that they began first, won or lost.
import * as v from "valibot";
import { DaySchema } from "../core/day.ts";
import { CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { byKey } from "../players/merge.ts";
import { CLOCK_SLACK, type Judging, playerValue } from "../players/value.ts";

/** The times are the host's, in milliseconds since 1970. */
export const TrySchema = v.object({
  id: v.pipe(v.string(), v.maxLength(40)),
  at: CountSchema,
  /** When it was won, lost or given up. */
  endedAt: v.optional(CountSchema),
});
export type Try = v.InferOutput<typeof TrySchema>;

/** The first try of each day. */
const TriesSchema = v.record(DaySchema, TrySchema);
export type Tries = v.InferOutput<typeof TriesSchema>;

export const DAILY_TRIES = playerValue("daily-tries", TriesSchema, {}, mergeTries);

/**
 * Whether `a` counts in place of `b`. The id settles a tie, so that every device picks the same. A saved try can be
 * played on from two devices, and then the ending that came first counts.
 */
export function precedes(a: Try, b: Try): boolean {
  if (a.at !== b.at) return a.at < b.at;
  if (a.id !== b.id) return a.id < b.id;
  return (a.endedAt ?? Infinity) < (b.endedAt ?? Infinity);
}

function firstOf(a: Try, b: Try): Try {
  return precedes(b, a) ? b : a;
}

export function mergeTries(mine: Tries, theirs: Tries): Tries {
  const days = Object.entries(byKey(mine, theirs, firstOf)).sort(([a], [b]) => a < b ? -1 : 1);
  return Object.fromEntries(days.slice(-LIMITS.daysTriedKept));
}

/** Made-up days must not crowd out the real ones. */
export function addTries(kept: Tries, sent: Tries, { now }: Judging): Tries | null {
  const begun = Object.entries(sent).filter(([day]) => Date.parse(day) <= now + 2 * CLOCK_SLACK);
  const merged = mergeTries(kept, Object.fromEntries(begun));
  return Object.keys(kept).every((day) => day in merged) ? merged : null;
}
