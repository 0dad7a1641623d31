// How a pupil gets a name in a class: they ask for it, and it is theirs at once or when the teacher agrees.
import type { Random } from "../core/random.ts";
import { readName } from "../core/text.ts";
import type { Judgement, RoomEvent } from "../room/events.ts";
import type { CommandContext, Sources } from "../room/feature.ts";
import { freeName } from "../room/members.ts";
import type { Hello } from "../room/messages.ts";
import { type Member, memberOf, type RoomState } from "../room/state.ts";
import type { Asker } from "./class_list.ts";
import type { Claim } from "./commands.ts";
import { identityFor, listedName, naming, putUnder, takeChoices } from "./corrections.ts";
import { generateName } from "./made_up_names.ts";
import { hasPlayed, holderOf, type Seat, seatsIn } from "./seats.ts";

/** A name that was asked for while its seat was connected passes on once that seat has been away this long. */
export const NAME_HOLD = 10_000;

type Request = Pick<Member, "proposed" | "waitsFor">;

/** The list's names that nobody in the room has. */
export function freeRosterNames(room: RoomState): string[] {
  const here = seatsIn(room).filter(({ state }) => state === "connected" || state === "away");
  return room.series!.rules.roster.filter((listed) => !here.some(({ name }) => name === listed));
}

/** Whether a seat has its listed name by a tap on a page, so that its device may pass to another pupil. */
export function isByTap({ series }: RoomState, { bySeat, name }: Member): boolean {
  return Boolean(bySeat) && series!.rules.roster.includes(name);
}

/** `typed` is null if the pupil gave no name of their own. */
export function nameNewPupil(
  room: RoomState,
  { token }: Hello,
  typed: string | null,
  sources: Sources,
): Pick<Member, "name" | "player"> & Request {
  const request = typed === null ? { proposed: null } : requestFor(room, typed, { token }, sources);
  const listed = request.proposed && !request.waitsFor && listedName(room.series!, request.proposed);
  if (!listed || holderOf(room, listed)) return { name: generateName(room, sources.random), ...request };
  const { player } = identityFor(room.series!, { name: "" }, listed);
  return { name: listed, ...player && { player } };
}

/** Only a class's pupils are held to its rules for names. Unlike a claim, this never asks for a name that is in use. */
export function rename(context: CommandContext, name: string): Judgement {
  const { room, sender } = context;
  if (room.series!.kind !== "class" || sender.maker) {
    return [{ is: "changed", id: sender.id, changes: { name: freeName(room, name, sender.id) } }];
  }
  const isInUse = listedName(room.series!, name) && holderOf(room, name, sender.id)?.state === "connected";
  return isInUse ? { refused: "name-taken" } : claim(context, { name });
}

/** Notes the request. If nothing stands in its way, `dueName` grants it in the same update. */
export function claim(
  { room, sender, sources }: CommandContext,
  { name, token }: Omit<Claim, "do">,
): Judgement {
  if (room.series?.kind !== "class" || sender.maker || sender.role === "screen") {
    return { refused: "not-allowed" };
  }
  const read = readName(name);
  if ("refused" in read) return read;
  const request = requestFor(room, read.text, { id: sender.id, token }, sources);
  const confirmed = { proposed: null, ...sender.unconfirmed && { unconfirmed: false } };
  return [{ is: "changed", id: sender.id, changes: request.proposed === sender.name ? confirmed : request }];
}

export function requestFor(room: RoomState, typed: string, asker: Asker, { classes }: Sources): Request {
  const listed = listedName(room.series!, typed);
  if (!listed) return { proposed: typed, waitsFor: null };
  if (classes?.needsPin(room, listed, asker)) return { proposed: listed, waitsFor: "pin" };
  return {
    proposed: listed,
    waitsFor: holderOf(room, listed, asker.id)?.state === "connected" ? "seat" : null,
  };
}

/** Grants the first request for a listed name that needs no teacher. */
export function dueName(room: RoomState, now: number, random: Random): RoomEvent[] {
  const request = requestsIn(room).find(({ at }) => at <= now);
  if (!request) return [];
  const { member, holder } = request;
  return holder && givesWay(room, holder)
    ? passName(room, memberOf(room, holder.id)!, member, random)
    : putUnder(room, member.id, member.proposed!, !(holder && isMutual(room, member, holder)));
}

/** A name that is left over from the last lesson goes to whoever taps it, until its seat has played. */
function givesWay(room: RoomState, { id, state }: Seat): boolean {
  return state === "connected" && Boolean(memberOf(room, id)!.unconfirmed) && !hasPlayed(room, id);
}

/** The pupil's team, handicap and mark go with the name. */
function passName(room: RoomState, giver: Member, taker: Member, random: Random): RoomEvent[] {
  const madeUp = { name: generateName(room, random), player: null, unconfirmed: false };
  return [
    { is: "changed", id: giver.id, changes: madeUp },
    naming(room, taker.id, identityFor(room.series!, taker, giver.name)),
    takeChoices(giver, taker),
    takeChoices(taker, giver),
  ];
}

export function nameDeadline(room: RoomState): number {
  return Math.min(...requestsIn(room).map(({ at }) => at));
}

/** The requests for listed names, each with the time at which it is granted unless something changes. */
function requestsIn(room: RoomState): { member: Member; holder?: Seat; at: number }[] {
  const { roster } = room.series!.rules;
  const asking = room.members.filter(({ proposed, waitsFor, away }) =>
    proposed && waitsFor !== "pin" && away === null && roster.includes(proposed)
  );
  const seats = asking.length > 0 ? seatsIn(room) : [];
  return asking.filter(({ id }) => seats.some((seat) => seat.id === id)).map((member) => {
    const holder = seats.find(({ id, name }) => name === member.proposed && id !== member.id);
    const at = grantedAt(room, member, holder);
    // A round's results are read once the update that ends it is whole, so no wait runs out in that update.
    return { member, holder, at: at && Math.max(at, (room.match?.verdict?.at ?? 0) + 1) };
  });
}

function grantedAt(room: RoomState, member: Member, holder?: Seat): number {
  if (!holder || givesWay(room, holder) || isMutual(room, member, holder)) return 0;
  if (holder.state === "connected" || holder.state === "removed" || member.role !== "seated") return Infinity;
  // Two pupils who have both played under listed names may have swapped them, which only the teacher can tell.
  const isListed = room.series!.rules.roster.includes(member.name);
  if (isListed && hasPlayed(room, member.id) && hasPlayed(room, holder.id)) return Infinity;
  const away = memberOf(room, holder.id)?.away ?? null;
  return away !== null && member.waitsFor === "seat" ? away + NAME_HOLD : 0;
}

function isMutual(room: RoomState, { name }: Member, holder: Seat): boolean {
  const other = memberOf(room, holder.id);
  return other?.proposed === name && other.waitsFor !== "pin" && room.series!.rules.roster.includes(name);
}
