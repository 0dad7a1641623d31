// What happens in a room without anyone asking: verdicts, expired seats, a new owner, the start of a match.
import { departure, type RoomEvent } from "./events.ts";
import { timeUpAt } from "./match.ts";
import { dueShuffle } from "./play.ts";
import { type Sources, startMatch } from "./referee.ts";
import { decide } from "./standings.ts";
import { hasFreeSeat, liveMatch, type Member, memberOf, type RoomState, seatedIn } from "./state.ts";

export const SEAT_HOLD = 120_000;

/** The next events that are due. Apply them and ask again, until there are none. */
export function dueEvents(room: RoomState, now: number, sources: Sources): RoomEvent[] {
  const match = liveMatch(room);
  const verdict = match && decide(match, now);
  if (verdict) return [{ is: "ended", verdict, at: now }];

  const lost = room.members.find(({ away }) => away !== null && now - away >= SEAT_HOLD);
  if (lost) return [departure(lost, "timeout")];

  if (!memberOf(room, room.owner)) {
    const id = heir(room.members)?.id ?? null;
    if (id !== room.owner) return [{ is: "owner", id }];
  }
  if (match) return dueShuffle(match, now);

  const queued = room.members.find(({ role }) => role === "queued");
  if (queued && hasFreeSeat(room)) return [{ is: "changed", id: queued.id, changes: { role: "seated" } }];

  return waitingFor(room) === null ? [startMatch(room, seatedIn(room), now, sources)] : [];
}

/** Once no events are due, none can be before this time unless the room changes. */
export function nextDeadline(room: RoomState): number {
  const match = liveMatch(room);
  let deadline = match ? Math.min(timeUpAt(match), match.shuffle?.at ?? Infinity) : Infinity;
  for (const { away } of room.members) if (away !== null) deadline = Math.min(deadline, away + SEAT_HOLD);
  return deadline;
}

export type Wait = { for: "players" } | { for: "ready"; members: Member[] } | { for: "owner" };

/** What keeps the next match from starting by itself. */
export function waitingFor(room: RoomState): Wait | null {
  const seated = seatedIn(room);
  if (seated.length < 2) return { for: "players" };
  const members = seated.filter(({ ready, away }) => !ready || away !== null);
  if (members.length > 0) return { for: "ready", members };
  return seated.some(({ id }) => id === room.owner) ? null : { for: "owner" };
}

/** The person who has been here longest, preferring one who is connected, then one who is seated. */
function heir(members: Member[]): Member | undefined {
  const claim = ({ away, role }: Member): number => (away === null ? 2 : 0) + (role === "seated" ? 1 : 0);
  return members.filter(({ bot, role }) => !bot && role !== "screen").sort((a, b) => claim(b) - claim(a))[0];
}
