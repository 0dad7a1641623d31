// When each place of a result is shown: from the last to the first, slowing down for the podium.
import { useClock } from "../../ui/hooks.ts";

export const PODIUM = 3;

/** The pauses of a reveal, as shares of the longest time that it may take. */
const OPENING = 0.08;
const FIELD_STEP = 0.06;
const WHOLE_FIELD = 0.4;
const PODIUM_STEP = 0.14;
const SUSPENSE = 0.22;

/** From `at` milliseconds on, this place and all worse ones are shown. */
export type Reveal = { place: number; at: number };

/** Last place first. Equal places come together. */
export function planReveals(places: number[], longest: number): Reveal[] {
  const distinct = [...new Set(places)].sort((a, b) => b - a);
  const fieldStep = Math.min(FIELD_STEP, WHOLE_FIELD / distinct.filter((place) => place > PODIUM).length);
  let share = OPENING;
  return distinct.map((place) => {
    share += place > PODIUM ? fieldStep : place > 1 ? PODIUM_STEP : SUSPENSE;
    return { place, at: Math.round(share * longest) };
  });
}

/** The best place that is shown by now, or Infinity before the first. */
export function useReveal(rows: { place: number }[], elapsed: () => number, longest: number): number {
  const reveals = planReveals(rows.map(({ place }) => place), longest);
  const time = useClock(elapsed, (time) => {
    const next = reveals.find(({ at }) => at > time);
    return next ? next.at - time : null;
  });
  return Math.min(...reveals.filter(({ at }) => at <= time).map(({ place }) => place));
}
