// What happens in a room of quick matches without anyone asking: a verdict, a free seat taken, the next match.
import { absenceDeadline, dueAbsences, OWNER_HOLD, type Patience, SEAT_HOLD } from "../absences.ts";
import type { RoomEvent } from "../events.ts";
import type { Sources, Timers } from "../feature.ts";
import { announcedShuffle, entrantOf, type Match } from "../match.ts";
import { dueSeat } from "../members.ts";
import { awaitedUntil, deckFor, dueCountdown, startQuickMatch } from "../opening.ts";
import { liveMatch, type Member, type RoomState, seatedIn } from "../state.ts";
import { decide, timeUpAt } from "./verdict.ts";

/** Nobody loses a seat in a match that they are playing, and an absent owner holds nobody up during one. */
const PATIENCE: Patience = {
  forSeat(room, { id }) {
    const match = liveMatch(room);
    return match && entrantOf(match, id) ? Infinity : SEAT_HOLD;
  },
  forOwner: (room) => liveMatch(room) ? Infinity : OWNER_HOLD,
  passesOn: () => true,
};

export const quickTimers: Timers = {
  due(room, now, sources) {
    const match = liveMatch(room);
    return match ? dueInMatch(room, match, now) : dueInLobby(room, now, sources);
  },

  deadline(room, now) {
    const match = liveMatch(room);
    // Only a missing deck keeps such a match from starting, and it may come at any time.
    if (!match && waitingFor(room) === null) return now;
    const inMatch = match
      ? Math.min(timeUpAt(match), awaitedUntil(match), match.shuffle?.at ?? Infinity)
      : Infinity;
    return Math.min(inMatch, absenceDeadline(room, now, PATIENCE));
  },
};

export type Wait = { for: "players" } | { for: "ready"; members: Member[] } | { for: "owner" };

/** What keeps the next match from starting by itself. */
export function waitingFor(room: RoomState): Wait | null {
  const seated = seatedIn(room);
  if (seated.length < 2) return { for: "players" };
  const members = seated.filter(({ ready, away }) => !ready || away !== null);
  if (members.length > 0) return { for: "ready", members };
  return seated.some(({ id }) => id === room.owner) ? null : { for: "owner" };
}

function dueInMatch(room: RoomState, match: Match, now: number): RoomEvent[] {
  const counting = dueCountdown(room, match, now);
  if (counting.length > 0) return counting;
  const verdict = decide(match, now);
  if (verdict) return [{ is: "ended", verdict, at: now }];
  const absences = dueAbsences(room, now, PATIENCE);
  if (absences.length > 0 || !match.shuffle || now < match.shuffle.at) return absences;
  return [{ is: "shuffle-called", shuffle: null }, ...announcedShuffle(match, match.shuffle, now)];
}

function dueInLobby(room: RoomState, now: number, sources: Sources): RoomEvent[] {
  const absences = dueAbsences(room, now, PATIENCE);
  if (absences.length > 0) return absences;
  const seating = dueSeat(room);
  if (seating.length > 0) return seating;
  // Asking for the deck all along has it at hand by the time that the match starts.
  deckFor(room.settings, sources);
  const started = waitingFor(room) === null && startQuickMatch(room, seatedIn(room), now, sources);
  return started && !("refused" in started) ? [started] : [];
}
