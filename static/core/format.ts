// Puts times, dates and names into the player's words.
import type { Persona } from "../../game/room/match.ts";
import { shownTime } from "../../game/core/shown_time.ts";
import { tidyName } from "../../game/core/text.ts";
import { language, t } from "./language.ts";

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** To a tenth of a second. */
export function formatTime(time: number): string {
  return `${formatClock(Math.floor(time / 1000))}.${Math.floor(time % 1000 / 100)}`;
}

/** For a list that is ranked by time: to a thousandth where another time would read the same, but isn't. */
export function formatTimeAmong(time: number, all: number[]): string {
  const isClose = all.some((other) => other !== time && shownTime(other) === shownTime(time));
  return formatTime(time) + (isClose ? String(Math.floor(time % 100)).padStart(2, "0") : "");
}

/** Rounded down, so that 100% means all. The nudge keeps 1 − 0.9 from being 9%. */
export function formatShare(share: number): string {
  return `${Math.floor(100 * share + 1e-9)}%`;
}

export function formatDate(date: number | string): string {
  return new Date(date).toLocaleDateString(language.value, {
    year: "numeric",
    month: "short",
    day: "numeric",
  });
}

/** Noon keeps a day on its date in every time zone. */
export function formatDay(day: string): string {
  return formatDate(`${day}T12:00`);
}

/** A stored name may be blank, or reverse the sentence round it. */
export function shownName(name: string): string {
  return tidyName(name) || "?";
}

export function nameOf({ name, bot }: Persona): string {
  return bot ? `${t.botNames[bot]} ${name}` : shownName(name);
}

export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(language.value, { type: "language" }).of(tag) ?? tag;
  } catch {
    // A deck from a file may hold a tag that only looks like one.
    return tag;
  }
}
