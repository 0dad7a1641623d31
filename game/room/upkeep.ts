// What happens in a room without anyone asking: verdicts, expired seats, a new owner, the start of a match.
import { departure, type RoomEvent } from "./events.ts";
import { entrantOf, timeUpAt } from "./match.ts";
import { awaitedUntil, dueCountdown, materialFor, startMatch } from "./opening.ts";
import { dueShuffle } from "./play.ts";
import type { Sources } from "./referee.ts";
import { dueInSeries, seriesDeadline } from "../series/flow.ts";
import { decide } from "./standings.ts";
import { liveMatch, type Member, memberOf, queueIn, type RoomState, seatedIn } from "./state.ts";

export const SEAT_HOLD = 120_000;
/** Enough for a reload. With the time it takes to notice a silent connection, it stays under 15 seconds. */
export const OWNER_HOLD = 6000;
/** A series outlasts a break in which every device goes to sleep. */
const SERIES_HOLD = 2 * 3_600_000;
/** A round of a party may need its owner, to resume it or to end it. */
export const ROUND_OWNER_HOLD = 60_000;

/** The next events that are due. Apply them and ask again, until there are none. */
export function dueEvents(room: RoomState, now: number, sources: Sources): RoomEvent[] {
  if (room.series) return dueAbsences(room, now) ?? dueInSeries(room, now, sources);
  const match = liveMatch(room);
  const counting = match ? dueCountdown(room, match, now) : [];
  if (counting.length > 0) return counting;
  const verdict = match && decide(match, now);
  if (verdict) return [{ is: "ended", verdict, at: now }];

  const absences = dueAbsences(room, now);
  if (absences) return absences;
  if (match) return dueShuffle(match, now);

  const [queued] = queueIn(room);
  if (queued && seatedIn(room).length < room.settings.seats) {
    return [{ is: "changed", id: queued.id, changes: { role: "seated" } }];
  }

  // Asking for the material all along has it at hand by the time that the match starts.
  materialFor(room.settings, sources);
  const started = waitingFor(room) === null && startMatch(room, seatedIn(room), now, sources);
  return started && !("refused" in started) ? [started] : [];
}

/** Once no events are due, none can be before this time unless the room changes. */
export function nextDeadline(room: RoomState, now: number): number {
  const match = liveMatch(room);
  // Only missing material keeps such a match from starting, and it may come at any time.
  if (!match && !room.series && waitingFor(room) === null) return now;
  let deadline = room.series
    ? seriesDeadline(room)
    : match
    ? Math.min(timeUpAt(match), awaitedUntil(match), match.shuffle?.at ?? Infinity)
    : Infinity;
  for (const member of room.members) deadline = Math.min(deadline, seatHeldUntil(room, member));
  const handover = ownerHeldUntil(room);
  return handover > now ? Math.min(deadline, handover) : deadline;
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

function dueAbsences(room: RoomState, now: number): RoomEvent[] | null {
  const lost = room.members.find((member) => now >= seatHeldUntil(room, member));
  if (lost) return [departure(lost, "timeout")];
  const owner = rightfulOwner(room, now)?.id ?? null;
  return owner === room.owner ? null : [{ is: "owner", id: owner }];
}

/** Nobody loses a seat in a quick match that they are playing. */
function seatHeldUntil(room: RoomState, { id, away, maker, role }: Member): number {
  if (room.series && away !== null) {
    const isUnderWay = room.series.phase === "playing" || room.series.phase === "standings";
    return away + (maker || (isUnderWay && role === "seated") ? SERIES_HOLD : SEAT_HOLD);
  }
  const match = liveMatch(room);
  return away === null || (match && entrantOf(match, id)) ? Infinity : away + SEAT_HOLD;
}

/** An absent owner holds nobody up during a quick match, so the room changes hands only after it. */
function ownerHeldUntil(room: RoomState): number {
  const away = memberOf(room, room.owner)?.away ?? null;
  if (away === null) return Infinity;
  return away + (!liveMatch(room) ? OWNER_HOLD : room.series ? ROUND_OWNER_HOLD : Infinity);
}

function rightfulOwner(room: RoomState, now: number): Member | undefined {
  if (room.series?.kind === "class") return room.members.find(({ maker }) => maker);
  const maker = room.members.find(({ maker, away }) => maker && away === null);
  if (maker) return maker;
  const owner = memberOf(room, room.owner);
  if (owner && now < ownerHeldUntil(room)) return owner;
  const next = heir(room.members);
  return owner && next?.away !== null ? owner : next;
}

/** The person who has been here longest, preferring one who is connected, then seated, then ready. */
function heir(members: Member[]): Member | undefined {
  const claim = ({ away, role, ready }: Member): number =>
    (away === null ? 4 : 0) + (role === "seated" ? 2 : 0) + (ready ? 1 : 0);
  return members.filter(({ bot, role }) => !bot && role !== "screen").sort((a, b) => claim(b) - claim(a))[0];
}
