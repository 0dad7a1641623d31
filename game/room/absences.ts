// What becomes of the seats, and of the room, of those who have lost their connection.
import { departure, type RoomEvent } from "./events.ts";
import { type Member, memberOf, type RoomState } from "./state.ts";

export const SEAT_HOLD = 120_000;
/** Enough for a reload. With the time it takes to notice a silent connection, it stays under 15 seconds. */
export const OWNER_HOLD = 6000;

/** How many milliseconds a format waits for someone who is away. */
export type Patience = {
  forSeat(room: RoomState, member: Member): number;
  forOwner(room: RoomState): number;
  /** False if only its maker may ever own the room. */
  passesOn(room: RoomState): boolean;
};

export function dueAbsences(room: RoomState, now: number, patience: Patience): RoomEvent[] {
  const lost = room.members.find((member) => now >= seatHeldUntil(room, member, patience));
  if (lost) return [departure(lost, "timeout")];
  const owner = rightfulOwner(room, now, patience)?.id ?? null;
  return owner === room.owner ? [] : [{ is: "owner", id: owner }];
}

export function absenceDeadline(room: RoomState, now: number, patience: Patience): number {
  const handover = ownerHeldUntil(room, patience);
  let deadline = handover > now ? handover : Infinity;
  for (const member of room.members) deadline = Math.min(deadline, seatHeldUntil(room, member, patience));
  return deadline;
}

function seatHeldUntil(room: RoomState, member: Member, { forSeat }: Patience): number {
  return member.away === null ? Infinity : member.away + forSeat(room, member);
}

function ownerHeldUntil(room: RoomState, { forOwner }: Patience): number {
  const away = memberOf(room, room.owner)?.away ?? null;
  return away === null ? Infinity : away + forOwner(room);
}

function rightfulOwner(room: RoomState, now: number, patience: Patience): Member | undefined {
  const maker = room.members.find(({ maker }) => maker);
  if (maker?.away === null || !patience.passesOn(room)) return maker;
  const owner = memberOf(room, room.owner);
  if (owner && now < ownerHeldUntil(room, patience)) return owner;
  const next = heir(room.members);
  return owner && next?.away !== null ? owner : next;
}

/** The person who has been here longest, preferring one who is connected, then seated, then ready. */
function heir(members: Member[]): Member | undefined {
  const claim = ({ away, role, ready }: Member): number =>
    (away === null ? 4 : 0) + (role === "seated" ? 2 : 0) + (ready ? 1 : 0);
  // A zone has no controls of its own, and is away whenever its lead is.
  return members.filter(({ bot, role, zone }) => !bot && !zone && role !== "screen").sort((a, b) =>
    claim(b) - claim(a)
  )[0];
}
