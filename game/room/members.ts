// Making a member: their colour, a name that nobody else has, and a seat or space to watch.
import { LIMITS } from "../core/limits.ts";
import { nameKey, visibleCharacters } from "../core/text.ts";
import type { RoomEvent } from "./events.ts";
import type { Sources } from "./feature.ts";
import type { BotStrength } from "./match.ts";
import { type Member, queueIn, type RoomState, seatedIn } from "./state.ts";

export function newMember(room: RoomState, sources: Sources): Member {
  return {
    id: sources.newId(),
    name: "",
    colour: freeColour(room),
    bot: null,
    role: "seated",
    ready: false,
    away: null,
    wins: 0,
    done: 0,
  };
}

/** In the room of one screen the first colours are kept for its zones. */
export function freeColour({ members }: RoomState): number {
  const first = members.some(({ lead }) => lead) ? LIMITS.zones : 0;
  return firstFree(first, (n) => members.some(({ colour }) => colour === n));
}

/** A bot's name is a number; each page words it in its own language. */
export function newBot(room: RoomState, bot: BotStrength, sources: Sources): Member {
  const number = firstFree(1, (n) => room.members.some((member) => member.bot && member.name === String(n)));
  return { ...newMember(room, sources), name: String(number), bot, ready: true };
}

/** The name itself, or with a number if someone else in the room has one that reads the same. */
export function freeName(room: RoomState, name: string, self: string | null): string {
  const others = room.members.filter(({ id, bot, lead }) => id !== self && !bot && !lead);
  return numberedName(name, new Set(others.map((member) => nameKey(member.name))));
}

/** `taken` holds the keys of names. */
export function numberedName(name: string, taken: Set<string>): string {
  const cutTo = (most: number): string =>
    name.length <= most ? name : visibleCharacters(name).slice(0, most).join("");
  const numbered = (n: number): string =>
    n === 1 ? name : `${cutTo(LIMITS.nameLength - ` ${n}`.length)} ${n}`;
  return numbered(firstFree(1, (n) => taken.has(nameKey(numbered(n)))));
}

/** Screens are counted apart from people, so that a crowd never keeps the TV out. */
export function hasRoomToWatch(room: RoomState, as: "watcher" | "screen"): boolean {
  const alike = room.members.filter(({ role }) =>
    role !== "seated" && (role === "screen") === (as === "screen")
  );
  return alike.length < LIMITS.spectators;
}

/** The first in the queue takes a free seat. */
export function dueSeat(room: RoomState): RoomEvent[] {
  const [queued] = queueIn(room);
  const isFree = queued && seatedIn(room).length < room.settings.seats;
  return isFree ? [{ is: "changed", id: queued.id, changes: { role: "seated" } }] : [];
}

function firstFree(from: number, isTaken: (n: number) => boolean): number {
  let n = from;
  while (isTaken(n)) n++;
  return n;
}
