// What the player has achieved.
import { dailyTable } from "../../../game/core/day.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { type Best, PROGRESS } from "../../../game/players/progress.ts";
import type { Spec } from "../../../game/round/round.ts";
import { setupKey } from "../../../game/records/tables.ts";
import { PlayerStored } from "./player_stored.ts";

export const progress = new PlayerStored(PROGRESS);

export function noteStars(round: number, earned: number, slot: string): void {
  progress.update(({ stars, ...rest }) => ({
    ...rest,
    stars: Array.from(
      { length: Math.max(stars.length, round) },
      (_, index) => Math.max(stars[index] ?? 0, index === round - 1 ? earned : 0),
    ),
  }), slot);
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

export function noteDayTried(day: string, slot: string): void {
  progress.update(({ daysTried, ...rest }) => ({
    ...rest,
    daysTried: [...new Set([day, ...daysTried])].slice(0, LIMITS.daysTriedKept),
  }), slot);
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
