// Shares of the rooms: who is refused, and which room gives way.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { RoomRegistry } from "../../../game/room/registry.ts";
import { makeSpace } from "../../../game/room/shares.ts";
import { helloOf, tokenOf, ulidOf, Venue } from "./venue.ts";

const CLASS = { series: { kind: "class" } };
let rooms = 0;

function open(venue, changes = {}) {
  return venue.join({ room: ulidOf(++rooms), ...changes });
}

function isOpen(venue, { hello }) {
  return venue.registry.rooms.has(hello.room);
}

/** A class in its first round, which everyone has left. */
function leaveLesson(venue, changes = {}) {
  const teacher = open(venue, { ...CLASS, ...changes });
  const pupil = venue.join({ room: teacher.hello.room });
  assert.equal(teacher.order({ do: "next", round: 0 }), null);
  for (const guest of [teacher, pupil]) guest.drop();
  return teacher;
}

function restart(venue) {
  venue.registry = new RoomRegistry(venue.options);
  venue.registry.restore(
    recoverRooms([], venue.journal.map((entry) => JSON.parse(entry)), assert.fail),
    venue.now,
  );
}

Deno.test("a flood of rooms under fresh tokens pushes out only its own, also after a restart", () => {
  const venue = new Venue();
  const [lesson, prepared, waiting] = [leaveLesson(venue), open(venue, CLASS), open(venue)];
  prepared.order({ do: "rules", changes: { roster: ["Mei"] } });
  prepared.drop();
  const flood = (count) => {
    for (let i = 0; i < count; i++) {
      const guest = open(venue, CLASS);
      assert.equal(guest.closeReason, undefined);
      guest.drop();
    }
  };
  flood(LIMITS.abandonedRooms + 20);
  assert.equal(venue.registry.rooms.size, LIMITS.abandonedRooms + 2);
  const codes = [...venue.registry.rooms.values()].map(({ state }) => state.code);
  assert.equal(new Set(codes).size, codes.length);

  restart(venue);
  flood(20);
  assert.equal(venue.registry.rooms.size, LIMITS.abandonedRooms + 2);
  for (const guest of [lesson, prepared, waiting]) assert.ok(isOpen(venue, guest));
});

Deno.test("past a maker's share their least used room gives way, and never one that is in use", () => {
  const venue = new Venue();
  const mine = { device: "phone" };
  const stranger = open(venue);
  const [played, stayed, visited, arranged, bare] = Array.from({ length: 5 }, () => open(venue, mine));
  const lesson = leaveLesson(venue, mine);
  venue.join({ room: visited.hello.room }).drop();
  arranged.order({ do: "say", text: "Hello" });
  played.order({ do: "add-bot", strength: 1 });
  played.order({ do: "start" });
  venue.wait(COUNTDOWN);
  played.order({ do: "play", match: 1, action: played.plan()[0] });
  for (const guest of [stranger, played, visited, arranged, bare]) guest.drop();
  venue.wait(5000);
  stayed.drop();
  for (let count = 6; count < LIMITS.roomsPerMaker; count++) open(venue, mine);
  assert.deepEqual(venue.closed, []);

  for (let i = 0; i < 5; i++) assert.equal(open(venue, mine).closeReason, undefined);
  assert.deepEqual(venue.closed, [bare, arranged, visited, stayed, played].map(({ hello }) => hello.room));
  assert.equal(open(venue, mine).closeReason, "too-many-own-rooms");
  assert.equal(open(venue, { device: "tablet" }).closeReason, undefined);
  assert.ok(isOpen(venue, lesson) && isOpen(venue, stranger));
});

Deno.test("a maker's share follows the token too, and outlasts a restart", () => {
  const venue = new Venue();
  const token = tokenOf("a");
  for (let i = 0; i < LIMITS.roomsPerMaker; i++) leaveLesson(venue, { token, device: "phone" });
  restart(venue);
  assert.equal(open(venue, { token, device: "tablet" }).closeReason, "too-many-own-rooms");
  assert.equal(open(venue, { device: "phone" }).closeReason, "too-many-own-rooms");
});

Deno.test("a flood of unfinished lessons stops only strangers' classes at its own address", () => {
  const venue = new Venue();
  for (let i = 0; i < LIMITS.lessonsPerAddress; i++) leaveLesson(venue);
  assert.equal(open(venue, CLASS).closeReason, "too-many-lessons");
  assert.equal(open(venue, { series: { kind: "party" } }).closeReason, undefined);
  const all = [...venue.registry.rooms.values()];
  for (const [address, rank] of [["other", "anyone"], ["", "teacher"], ["", "host"]]) {
    assert.equal(makeSpace(all, helloOf(tokenOf("a"), CLASS), { address, rank }), null);
  }
});

Deno.test("when every room is in use, teachers have a reserve and the host one of their own", () => {
  const venue = new Venue();
  const inUse = venue.registry.rooms.get(open(venue).hello.room);
  const admitted = (count) =>
    ["anyone", "teacher", "host"].filter((rank) =>
      makeSpace(Array(count).fill(inUse), helloOf(tokenOf("a")), { address: "", rank }) === null
    );
  assert.deepEqual(admitted(SERVER_LIMITS.connections), ["anyone", "teacher", "host"]);
  assert.deepEqual(admitted(LIMITS.rooms), ["teacher", "host"]);
  assert.deepEqual(admitted(LIMITS.rooms + LIMITS.roomsReserved), ["host"]);
  assert.deepEqual(admitted(LIMITS.rooms + 2 * LIMITS.roomsReserved), []);
});
