// Who owns a room while its maker is away, and when they come back.
import assert from "node:assert/strict";
import { recoverRooms } from "../../../game/room/journal.ts";
import { RoomRegistry } from "../../../game/room/registry.ts";
import { OWNER_HOLD, SEAT_HOLD } from "../../../game/room/absences.ts";
import { ROOM, Venue } from "./venue.ts";

function restart(venue, rooms) {
  venue.registry = new RoomRegistry(venue.options);
  venue.registry.restore(rooms, venue.now);
}

Deno.test("ready players can start soon after the owner has gone, and the maker gets the room back", () => {
  const venue = new Venue();
  const [maker, idler, ann, ben] = venue.seat(4);
  for (const guest of [ann, ben]) guest.order({ do: "ready", ready: true });
  maker.drop();
  venue.wait(OWNER_HOLD - 1);
  assert.equal(venue.room.owner, maker.id);
  venue.wait(1);
  assert.equal(ann.order({ do: "remove", id: maker.id }), "not-allowed");
  assert.equal(ann.order({ do: "start" }), null);
  assert.deepEqual(venue.match.entrants.map(({ id }) => id), [ann.id, ben.id]);
  maker.connect();
  assert.equal(idler.replica.room.owner, maker.id);
});

Deno.test("an absent owner keeps the room during a match, and while nobody else is connected", () => {
  const venue = new Venue();
  const [maker, guest] = venue.begin(2);
  maker.drop();
  venue.wait(2 * OWNER_HOLD);
  assert.equal(venue.room.owner, maker.id);
  guest.clear();
  assert.equal(venue.room.owner, guest.id);
  maker.connect();
  for (const each of [maker, guest]) each.drop();
  venue.wait(2 * OWNER_HOLD);
  assert.equal(venue.room.owner, maker.id);
  guest.connect();
  assert.equal(venue.room.owner, guest.id);
});

Deno.test("the maker gets the room back after losing their seat, also across a restart", () => {
  const venue = new Venue();
  const [maker, guest] = venue.seat(2);
  maker.drop();
  venue.wait(SEAT_HOLD);
  restart(venue, recoverRooms([], venue.journal.map((entry) => JSON.parse(entry)), assert.fail));
  venue.join({ name: maker.hello.name });
  guest.connect();
  assert.equal(venue.room.owner, guest.id);
  maker.connect();
  assert.equal(venue.room.owner, maker.id);
});

Deno.test("in a room that was stored without a maker, the owner counts as one", () => {
  const venue = new Venue();
  const [owner, guest] = venue.seat(2);
  const { saved } = venue.registry.rooms.get(ROOM);
  delete saved.maker;
  delete owner.member.maker;
  restart(venue, [saved]);
  guest.connect();
  venue.wait(OWNER_HOLD);
  assert.equal(venue.room.owner, guest.id);
  owner.connect();
  assert.equal(venue.room.owner, owner.id);
});
