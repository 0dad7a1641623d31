// Puts a series' rules into the player's words.
import type { Series } from "../../../game/series/series.ts";
import { t } from "../../core/language.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export function describeSpan(time: number): string {
  return time % MINUTE === 0 ? t.seriesMinutes(time / MINUTE) : t.seriesSeconds(Math.round(time / SECOND));
}

/** The rules that a player should know of, in one line. */
export function describeRules({ rules: { limit, closing, autoHandicaps }, teams }: Series): string {
  return [
    limit === "none" ? t.seriesLimits.none : limit !== "usual" && t.seriesLimitOf(describeSpan(limit)),
    closing === null ? t.seriesAllFinish : t.seriesClosingOf(describeSpan(closing)),
    teams.length > 0 && t.seriesTeamsN(teams.length),
    autoHandicaps && t.handicapsAuto,
  ].filter(Boolean).join(" · ");
}
