// Takes a device out of its player's seat as soon as it is signed out, and gives up the seats of the deleted.
import { entrantOf } from "../../game/room/match.ts";
import type { Room } from "../../game/room/room.ts";
import { liveMatch } from "../../game/room/state.ts";
import type { Connections } from "../live/connections.ts";
import type { RoomRunner } from "../live/room_runner.ts";
import type { PlayerStore } from "./store.ts";

/**
 * In a running match the device plays on, in a seat that is nobody's from then on. Any other seat waits for the
 * player, and the device comes back by itself as a newcomer.
 */
export function unseatSignedOut(players: PlayerStore, rooms: RoomRunner, connections: Connections): void {
  for (const connection of connections.open.values()) {
    const { seat } = connection;
    const holder = players.withSecret(seat?.secret);
    if (!seat || !holder || holder === players.withToken(seat.token)) continue;
    const room = rooms.registry.rooms.get(seat.room);
    const member = room?.memberWith(seat.secret);
    const alone = players.secretAlone(seat.token);
    if (room && member && mayPlayOn(room, member) && !room.memberWith(alone)) {
      rooms.handOver(seat.room, member, alone);
      seat.secret = alone;
    } else connections.disconnect(connection);
  }
}

export function unseatDeleted(players: PlayerStore, rooms: RoomRunner): void {
  const seats = [...rooms.registry.rooms.values()].flatMap(({ state, saved }) =>
    Object.entries(saved.tokens).filter(([, token]) => players.isSpent(token))
      .map(([member, token]) => ({ room: state.id, member, token }))
  );
  // No connection has the number 0, so the answer to these goes nowhere.
  for (const seat of seats) rooms.leave(0, { t: "leave", ...seat }, rooms.clock.now());
}

/** A seat in a series is a row of its kept results, or leads it, and so stays the player's. */
function mayPlayOn({ state }: Room, member: string): boolean {
  const match = liveMatch(state);
  return !state.series && match !== null && Boolean(entrantOf(match, member));
}
