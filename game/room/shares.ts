// Whether there is space for one more room, and which abandoned room gives way to it.
//
// Anyone can make up tokens and a whole school may share an address, so a share for each maker is not enough. Rooms
// that people are in are bounded by the connections, and of the others the least used goes first.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { mixSeed } from "../core/random.ts";
import { formatOf, FORMATS } from "./features.ts";
import type { CloseReason, Hello } from "./messages.ts";
import type { Room } from "./room.ts";

/** Where a greeting comes from. A `teacher` is one to whom the host has handed a class. */
export type Opener = { address: string; rank: "host" | "teacher" | "anyone" };

/** Digests of the device and the address that opened a room. */
export type Origin = { device: number; address: number };

/** A shorter stay in a room counts as none. */
const STAY_UNIT = 5000;

export function originOf({ device, token }: Hello, { address }: Opener): Origin {
  return { device: mixSeed(device ?? token), address: mixSeed(address) };
}

/** Whether nobody is in the room and it holds no unfinished lesson. */
export function isAbandoned(room: Room): boolean {
  return room.isEmpty && !holdsLesson(room);
}

export function holdsLesson({ state }: Room): boolean {
  return formatOf(state).lessons?.isUnfinished(state) ?? false;
}

/** The room that must close before this greeting may open one, or null if none must. `rooms` has the oldest first. */
export function makeSpace(rooms: Room[], hello: Hello, opener: Opener): Room | null | Refusal<CloseReason> {
  const { device, address } = originOf(hello, opener);
  const isReserved = opener.rank !== "anyone";
  if (!isReserved && FORMATS.some(({ lessons }) => lessons?.isAskedFor(hello))) {
    const lessons = rooms.filter((room) => room.saved.origin?.address === address && holdsLesson(room));
    if (lessons.length >= LIMITS.lessonsPerAddress) return { refused: "too-many-lessons" };
  }
  const own = rooms.filter(({ saved }) => saved.maker === hello.token || saved.origin?.device === device);
  if (opener.rank !== "host" && own.length >= LIMITS.roomsPerMaker) {
    return leastUsed(own.filter(isAbandoned)) ?? { refused: "too-many-own-rooms" };
  }
  const abandoned = rooms.filter(isAbandoned);
  if (abandoned.length < LIMITS.abandonedRooms && rooms.length < LIMITS.rooms) return null;
  const most = LIMITS.rooms + { host: 2, teacher: 1, anyone: 0 }[opener.rank] * LIMITS.roomsReserved;
  return leastUsed(abandoned) ?? (rooms.length < most ? null : { refused: "too-many-rooms" });
}

/** Of equals the newest, so that a flood of rooms pushes out its own. */
function leastUsed(rooms: Room[]): Room | undefined {
  let least: { room: Room; use: number[] } | undefined;
  for (const room of rooms) {
    const use = useOf(room);
    const difference = least && use.map((each, index) => each - least!.use[index]).find((each) => each !== 0);
    if ((difference ?? 0) <= 0) least = { room, use };
  }
  return least?.room;
}

/** What was done in a room, the most important first: play, the time spent there, the people, their commands. */
function useOf({ state: { match, members }, timeInUse }: Room): number[] {
  const people = members.filter(({ bot }) => !bot);
  const hasPlayed = match !== null &&
    (match.number > 1 || match.entrants.some(({ bot, pairs }) => !bot && pairs > 0));
  return [
    Number(hasPlayed),
    Math.floor(timeInUse / STAY_UNIT),
    people.length,
    people.reduce((sum, { done }) => sum + done, 0),
  ];
}
