// What closing a series' room would cut short, and what is counted first.
import type { RoomEvent } from "../room/events.ts";
import type { Lessons } from "../room/feature.ts";
import { liveMatch, type RoomState } from "../room/state.ts";
import { endRound } from "./flow.ts";

export const lessons: Lessons = {
  isAskedFor: ({ series }) => series?.kind === "class",
  isUnfinished({ series, match }) {
    const { kind, phase, contestants } = series!;
    if (kind !== "class" || phase === "lobby" || phase === "champion") return false;
    return [contestants, match?.entrants ?? []].some((players) => players.some(({ bot }) => !bot));
  },
};

/** A round in which a person has made progress counts as far as it has got. */
export function closing(room: RoomState, now: number): RoomEvent[] {
  const match = liveMatch(room);
  const counts = match?.entrants.some(({ bot, pairs }) => !bot && pairs > 0);
  return match && counts ? endRound(room, match, "stopped", now) : [];
}
