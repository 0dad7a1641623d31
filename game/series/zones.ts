// The zones of one screen in a series' room: its lead vouches for whoever stands at each.
import { departure, type RoomEvent } from "../room/events.ts";
import type { Sources } from "../room/feature.ts";
import { freeColour, freeName } from "../room/members.ts";
import type { Hello } from "../room/messages.ts";
import type { SavedRoom } from "../room/saved.ts";
import { type Member, memberOf, type RoomState } from "../room/state.ts";
import { identityFor, listedName } from "./corrections.ts";
import { arrange } from "./events.ts";
import { generateName } from "./made_up_names.ts";
import { holderOf } from "./seats.ts";

/** The zone that a greeting asks for, if the lead vouches for it. */
export function zoneOf({ state, maker }: SavedRoom, { zone, voucher, token, as }: Hello): number | undefined {
  const hasLead = state.members.some(({ lead }) => lead);
  return hasLead && as === "player" && voucher === maker && token !== maker ? zone : undefined;
}

/** The room as it is once whoever stands at the zone has made way. */
export function vacated(room: RoomState, zone: number): RoomState {
  const leaver = room.members.find((member) => member.zone === zone);
  return leaver ? { ...room, members: room.members.filter((member) => member !== leaver) } : room;
}

/** A pupil who comes back for another turn is known by their name, whichever token they had then. */
export function formerPupil(room: RoomState, { unnamed }: Hello, name: string): Member | undefined {
  const { kind, gone } = room.series!;
  const seat = kind === "class" && !unnamed ? holderOf(room, name) : undefined;
  const former = gone.find(({ id }) => id === seat?.id);
  if (!former) return undefined;
  const { removed: _, bySeat: __, unconfirmed: ___, ...member } = former;
  return member;
}

/**
 * The teacher's word stands in for a PIN and for her approval. A name that a device has in the room is only asked for,
 * as from any other device, so that nobody has two rows.
 */
export function nameAtZone(
  room: RoomState,
  { unnamed }: Hello,
  typed: string,
  sources: Sources,
): Pick<Member, "name" | "player" | "proposed" | "waitsFor"> {
  const listed = room.series!.kind === "class" && !unnamed && listedName(room.series!, typed);
  if (!listed) return { name: freeName(room, typed, null) };
  if (holderOf(room, listed)) {
    return { name: generateName(room, sources.random), proposed: listed, waitsFor: null };
  }
  const { player } = identityFor(room.series!, { name: "" }, listed);
  const avatar = room.series!.pupils?.find(({ id }) => id === player)?.avatar;
  return { name: listed, ...player && { player, avatar } };
}

/**
 * Puts a member who has just come in where their greeting says: at a zone, which is left by whoever stood there, or at
 * none. It is one update, so no round can start in between. A zone's colour is its own, whoever stands at it.
 */
export function place(saved: SavedRoom, member: Member, hello: Hello): RoomEvent[] {
  const { state: room } = saved;
  const { id } = member;
  const zone = zoneOf(saved, hello);
  if (zone === undefined) {
    return member.zone ? [{ is: "changed", id, changes: { zone: null, colour: freeColour(room) } }] : [];
  }
  const leaver = room.members.find((other) => other.zone === zone && other.id !== id);
  const team = hello.team !== undefined && room.series!.teams[hello.team] ? hello.team : undefined;
  const isInPlace = memberOf(room, id)?.zone === zone && (team ?? member.team) === member.team;
  const changes = { zone, colour: zone - 1, ...team !== undefined && { team } };
  return [
    ...leaver ? [departure(leaver, "left")] : [],
    ...isInPlace ? [] : [{ is: "changed", id, changes } as const],
    ...team !== undefined && !room.series!.isArranged ? [arrange({ isArranged: true })] : [],
  ];
}
