// All open rooms as the host sees them, the unlisted ones too.
import { formatOf } from "./features.ts";
import type { Room } from "./room.ts";
import { holdsLesson } from "./shares.ts";
import { liveMatch, memberOf, type RoomSummary } from "./state.ts";

export type OpenRoom = Pick<RoomSummary, "id" | "code" | "owner" | "playing"> & {
  kind: NonNullable<RoomSummary["kind"]> | "quick";
  listed: boolean;
  /** The names of the people who are connected, and how many big screens are. */
  people: string[];
  screens: number;
  /** Milliseconds since a person last came, went or did something, or since the host started. */
  idleFor: number;
  holdsLesson: boolean;
};

/** `rooms` may be only the first few of the `total`. Of those that are `empty`, `emptyLessons` hold a lesson. */
export type Overview = { rooms: OpenRoom[]; total: number; empty: number; emptyLessons: number };

/** Rooms with people come first, then unfinished lessons, and among equals the one that was used last. */
export function overviewOf(rooms: Room[], most: number, now: number): Overview {
  const empty = rooms.filter(({ isEmpty }) => isEmpty);
  const rank = (room: Room): number => !room.isEmpty ? 0 : holdsLesson(room) ? 1 : 2;
  const sorted = [...rooms].sort((a, b) => rank(a) - rank(b) || b.usedAt - a.usedAt);
  return {
    rooms: sorted.slice(0, most).map((room) => describe(room, now)),
    total: rooms.length,
    empty: empty.length,
    emptyLessons: empty.filter(holdsLesson).length,
  };
}

function describe(room: Room, now: number): OpenRoom {
  const { state } = room;
  const present = state.members.filter(({ bot, away }) => !bot && away === null);
  const people = present.filter(({ role }) => role !== "screen").map(({ name }) => name);
  return {
    id: state.id,
    code: state.code,
    kind: formatOf(state).door.listing(state).kind ?? "quick",
    listed: state.settings.listed,
    owner: memberOf(state, state.owner)?.name ?? "",
    playing: liveMatch(state) !== null,
    people,
    screens: present.length - people.length,
    idleFor: now - room.usedAt,
    holdsLesson: holdsLesson(room),
  };
}
