// What a greeting, or a restart, changes in a room.
import type { Needs } from "../core/needs.ts";
import type { Refusal } from "../core/puzzle.ts";
import type { RoomEvent } from "./events.ts";
import type { Sources } from "./feature.ts";
import { formatOf, FORMATS } from "./features.ts";
import { followNeeds } from "./gentle.ts";
import type { CloseReason, Hello } from "./messages.ts";
import type { SavedRoom } from "./saved.ts";
import type { Member } from "./state.ts";

type Entry = RoomEvent[] | Refusal<CloseReason>;

/** Gives a room that nobody has been in the format that its maker asks for. */
export function opening({ state, maker }: SavedRoom, hello: Hello, sources: Sources): Entry {
  if (!hello.create || maker || state.members.length > 0) return [];
  for (const { door } of FORMATS) {
    const events = door.open(state, hello, sources);
    if ("refused" in events || events.length > 0) return events;
  }
  return [];
}

/** Makes a member of someone whose token has none. */
export function arrival(saved: SavedRoom, hello: Hello, sources: Sources): Entry {
  const isMaker = saved.maker ? saved.maker === hello.token : saved.state.owner === null;
  const { door } = formatOf(saved.state);
  const member = door.admit(saved, hello, sources, isMaker);
  if ("refused" in member) return member;
  if (hello.avatar !== undefined) member.avatar = hello.avatar;
  const needs = isOwnSeat(member) && !member.needsPinned ? needsIn(hello, sources) : member.needs;
  if (needs || member.needs) member.needs = needs;
  member.wins = saved.absent?.find(({ token }) => token === hello.token)?.wins ?? 0;
  const joined: RoomEvent[] = [{ is: "joined", member }, ...door.place(saved, member, hello)];
  return isMaker && member.role !== "screen" ? [...joined, becomingMaker(member.id)] : joined;
}

/** Gives a member their place back. */
export function comeback(member: Member, hello: Hello, sources: Sources): RoomEvent[] {
  const { id, away, avatar: old } = member;
  const { avatar = old } = hello;
  const changes = [...away === null ? [] : [{ away: null }], ...avatar === old ? [] : [{ avatar }]];
  return [
    ...changes.map((changes): RoomEvent => ({ is: "changed", id, changes })),
    ...isOwnSeat(member) ? followNeeds(member, needsIn(hello, sources)) : [],
  ];
}

/** Whether the seat is that of whoever holds its token. One that is or was a listed pupil's has their mark instead. */
function isOwnSeat({ player }: Member): boolean {
  return player === undefined;
}

function needsIn({ token, needs }: Hello, sources: Sources): Needs | null {
  const known = sources.needsOf?.(token);
  return known === undefined ? needs ?? null : known;
}

/** After a restart nobody is connected, and every seat is held anew. */
export function reopening({ state, maker }: SavedRoom, now: number): RoomEvent[] {
  const people = state.members.filter(({ bot }) => !bot);
  return [
    ...people.map(({ id }): RoomEvent => ({ is: "changed", id, changes: { away: now } })),
    // A snapshot of version 1 names no maker, so its owner counts as one.
    ...state.owner && !maker ? [becomingMaker(state.owner)] : [],
    ...formatOf(state).door.reopen(state, now),
  ];
}

function becomingMaker(id: string): RoomEvent {
  return { is: "changed", id, changes: { maker: true } };
}
