// When each place of a result is shown: from the last to the first, slowing down for the podium. The TV and the
// phones work it out alike on the server's clock, so that no phone is ahead of the TV.
import { rulesOf } from "../../../../game/puzzles.ts";
import { isCounted, type Match } from "../../../../game/room/match.ts";
import { standings } from "../../../../game/room/standings.ts";
import type { RoomState } from "../../../../game/room/state.ts";
import { useClock, useIsBefore } from "../../../ui/hooks.ts";
import type { Presence } from "../session/presence.ts";
import { PODIUM } from "./podium.ts";

/** How long the picture of a picture race is shown before the result. */
const PICTURE_TIME = 4000;
/** The longest reveal of a quick match. */
const OUTCOME_TIME = 3000;
/** Phones wait this much longer, since no two devices read the server's clock quite alike. */
const PHONE_DELAY = 300;

/** The pauses of a reveal, as shares of the longest time that it may take. */
const OPENING = 0.08;
const FIELD_STEP = 0.06;
const WHOLE_FIELD = 0.4;
const PODIUM_STEP = 0.14;
const SUSPENSE = 0.22;

/** From `at` milliseconds on, this place and all worse ones are shown. */
export type Reveal = { place: number; at: number };

/** The reveal of these places begins at `start` on the server's clock, and takes at most `longest`. */
export type Show = { places: number[]; start: number; longest: number };

export function hasPicture(match: Match | null): match is Match {
  return Boolean(
    match?.verdict && isCounted(match.verdict) && rulesOf(match.rounds[0].spec).setups.hasPicture,
  );
}

/** When the result of the last match begins to be shown. */
export function resultTime(match: Match | null): number {
  return (match?.verdict?.at ?? 0) + (hasPicture(match) ? PICTURE_TIME : 0);
}

export function outcomeShow(match: Match): Show {
  return {
    places: standings(match).map(({ place }) => place),
    start: resultTime(match),
    longest: OUTCOME_TIME,
  };
}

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
export function useReveal({ session }: Presence, { places, start, longest }: Show): number {
  const reveals = planReveals(places, longest);
  const time = useClock(() => session.now() - start, (time) => {
    const next = reveals.find(({ at }) => at > time);
    return next ? next.at - time : null;
  });
  return Math.min(...reveals.filter(({ at }) => at <= time).map(({ place }) => place));
}

/** The screen that zones share is a TV too. */
export function hasScreen({ members }: RoomState): boolean {
  return members.some(({ role, lead, away }) => (role === "screen" || lead) && away === null);
}

/** When the others may know the winner, or undefined if there is no TV or no reveal to wait for. */
export function heldUntil(room: RoomState, { places, start, longest }: Show): number | undefined {
  const last = planReveals(places, longest).pop();
  return last && hasScreen(room) ? start + last.at + PHONE_DELAY : undefined;
}

/** Whether a TV in the room has yet to show the winner. */
export function useSuspense({ session, room, me }: Presence, show: Show): boolean {
  return useIsBefore(() => session.now(), me.lead ? undefined : heldUntil(room, show));
}
