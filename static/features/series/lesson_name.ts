// What a lesson is called: its class and its units, and whether it is a practice.
import { nameUnits } from "../../../game/decks/units.ts";
import type { SeriesSummary } from "../../../game/series/record.ts";
import { t } from "../../core/language.ts";
import { ask } from "../../core/net/api.ts";
import { useLoaded } from "../../ui/hooks.ts";
import type { Presence } from "../room/session/presence.ts";
import { plannedIn } from "./planning.ts";
import { seriesIn } from "./series_presence.ts";

export function nameLesson(
  { group, units = [], isPractice }: Pick<SeriesSummary, "group" | "units" | "isPractice">,
): string {
  return [group, nameUnits(units), isPractice && t.seriesPractice].filter(Boolean).join(" · ");
}

/** Empty if there is nothing to call it by. */
export function useLessonName(presence: Presence): string {
  const { rules: { group }, lesson } = seriesIn(presence);
  return nameLesson({ group, units: useUnits(presence), isPractice: lesson && true });
}

/** A round says which units it plays. Before the first, the host is asked. */
export function useUnits(presence: Presence): string[] {
  const planned = seriesIn(presence).phase === "lobby" ? plannedIn(presence, "all") : null;
  const path = planned?.deck && planned.cards && `decks/${planned.deck}?summary&cards=${planned.cards}`;
  const answer = useLoaded(async () => path ? await ask<{ units?: string[] }>(path) : null, [path]);
  if (!planned) return presence.room.match?.series?.units ?? [];
  return path && answer && "units" in answer && answer.units || [];
}
