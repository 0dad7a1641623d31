// Days of the calendar, written as 2026-12-25, and the name of each day's leaderboard.
import * as v from "valibot";

const DAY = 86_400_000;
const DAILY = "daily-";

/** `isoDate` alone lets the 31st of February through. */
export const DaySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).toJSON()?.slice(0, 10) === day),
);

/** The day that a moment falls on in the local time zone. */
export function dayOf(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);
}

export function dailyTable(day: string): string {
  return DAILY + day;
}

export function dayOfTable(table: string): string | null {
  const day = table.slice(DAILY.length);
  return table.startsWith(DAILY) && v.is(DaySchema, day) ? day : null;
}
