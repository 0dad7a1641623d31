// Days of the calendar, written as 2026-12-25.
import * as v from "valibot";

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
