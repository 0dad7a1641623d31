// The seats of a series, whether their holders are here or not, and which of them has a name.
import { nameKey } from "../core/text.ts";
import { entrantOf } from "../room/match.ts";
import type { RoomState } from "../room/state.ts";
import { contestantOf, type Identity } from "./series.ts";

/** An open room, or a kept series as a room that everyone has left. */
export type Place = Pick<RoomState, "series" | "members" | "match">;

/** A seat that is only a row in the standings has `gone` too. */
export type Seat = Identity & { id: string; state: "connected" | "away" | "gone" | "removed" };

const PRESENCE: Seat["state"][] = ["connected", "away", "gone", "removed"];

/** The pupils' seats, those that are connected first. The teacher, bots and screens have none. */
export function seatsIn({ series, members }: Place): Seat[] {
  const seats = new Map<string, Seat>();
  const add = ({ id, name, player }: Identity & { id: string }, state: Seat["state"]): void =>
    void seats.set(id, { id, name, player, state });
  for (const contestant of series!.contestants) if (!contestant.bot) add(contestant, "gone");
  for (const member of series!.gone) add(member, member.removed ? "removed" : "gone");
  for (const member of members) add(member, member.away === null ? "connected" : "away");
  for (const { id, bot, maker, role } of [...series!.gone, ...members]) {
    if (bot || maker || role === "screen") seats.delete(id);
  }
  return [...seats.values()].sort((a, b) => PRESENCE.indexOf(a.state) - PRESENCE.indexOf(b.state));
}

/** The seat other than `self` whose name reads the same as this one. */
export function holderOf(place: Place, name: string, self?: string): Seat | undefined {
  const key = nameKey(name);
  return seatsIn(place).find((seat) => seat.id !== self && nameKey(seat.name) === key);
}

/** Whether a seat has points or a board. */
export function hasPlayed({ series, match }: Place, id: string): boolean {
  const hasBoard = series!.phase === "playing" && match && entrantOf(match, id);
  return Boolean(hasBoard || contestantOf(series!, id));
}
