// Plays Memory in a venue, as guests who remember well or miss on purpose.
import assert from "node:assert/strict";
import { kindOf } from "../../../game/link/board.ts";
import { choosePlace } from "../../../game/memory/bots.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { RoomRegistry } from "../../../game/room/registry.ts";

export const MEMORY = { mode: "memory", level: 1 };

export const tableOf = (guest) => guest.venue.match.memory[guest.entrant.board];
export const playerOf = (guests) => guests.find((guest) => tableOf(guest).player === guest.id);

/** The code of the refusal, or null. */
export function turn(guest, place, changes = {}) {
  const { number } = guest.venue.match;
  return guest.order({ do: "turn", match: number, turn: tableOf(guest).turn, place, ...changes });
}

/** Turns two tiles, and says what they made. */
export function playWell(guest) {
  for (const _ of [1, 2]) assert.equal(turn(guest, choosePlace(tableOf(guest), 4, 1)), null);
  return guest.applied.findLast(({ event }) => event.is === "turned").event.found;
}

/** Turns two tiles that don't match, after any pairs that come up by chance. Returns their places. */
export function miss(guest) {
  while (true) {
    const { places } = tableOf(guest);
    const [first, ...others] = [...places.keys()].filter((index) => places[index] !== "empty");
    assert.equal(turn(guest, first), null);
    const isOther = (index) =>
      !places[index].tile || kindOf(places[index].tile) !== kindOf(places[first].tile);
    const second = others.find(isOther);
    assert.equal(turn(guest, second), null);
    if (places[first] !== "empty") return [first, second];
  }
}

export function playOut(guests) {
  while (guests[0].position.left > 0) playWell(playerOf(guests));
}

/** Starts the host anew from its journal, with nobody connected. */
export function kill(venue, guests) {
  const rooms = recoverRooms([], venue.journal.map((entry) => JSON.parse(entry)), assert.fail);
  for (const guest of guests) guest.replica.disconnect();
  venue.registry = new RoomRegistry(venue.options);
  venue.registry.restore(rooms, venue.now);
  venue.flush();
}
