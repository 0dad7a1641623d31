// Who gets into a room and who stays: seats, spectators, tokens, ownership, removal and expiry.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { EMPTY_ROOM_LIFE } from "../../../game/room/room.ts";
import { nextPlayers } from "../../../game/room/state.ts";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { ROOM, ulidOf, Venue } from "./venue.ts";

Deno.test("a new room is an eight-seat race with a four-digit code, owned by its maker", () => {
  const venue = new Venue();
  const owner = venue.join();
  const { settings, code } = owner.replica.room;
  assert.deepEqual([settings.mode, settings.seats, venue.room.owner], ["race", 8, owner.id]);
  assert.match(code, /^\d{4}$/);
  assert.deepEqual([venue.registry.roomWithCode(code), venue.registry.roomWithCode("0000")], [ROOM, null]);
});

Deno.test("each reason to turn a newcomer away is given", () => {
  const venue = new Venue();
  assert.equal(venue.join({ create: false }).closeReason, "no-such-room");
  const players = venue.seat(2, { seats: 2 });
  assert.equal(venue.join({ name: " " }).closeReason, "empty-text");
  assert.equal(venue.join({ name: "x".repeat(31) }).closeReason, "name-too-long");
  assert.equal(venue.join().closeReason, "full");
  for (const player of players) player.order({ do: "ready", ready: true });
  assert.equal(venue.join().closeReason, "full");
  assert.equal(venue.room.members.length, 2);
  const roomier = new Venue();
  roomier.begin(2);
  assert.equal(roomier.join().closeReason, "under-way");
});

Deno.test("the limit on spectators holds for newcomers and for players who stand up", () => {
  const venue = new Venue();
  const player = venue.join();
  for (let i = 0; i < LIMITS.spectators; i++) {
    assert.equal(venue.join({ as: "watcher" }).closeReason, undefined);
  }
  assert.equal(venue.join({ as: "watcher" }).closeReason, "no-room-to-watch");
  assert.equal(player.order({ do: "stand" }), "full");
});

Deno.test("screens have a limit of their own, so a crowd of spectators keeps no TV out", () => {
  const venue = new Venue();
  for (const as of ["watcher", "screen"]) {
    for (let i = 0; i < LIMITS.spectators; i++) {
      const guest = venue.join({ as });
      assert.equal(guest.closeReason, undefined);
      guest.drop();
    }
  }
  assert.equal(venue.join({ as: "screen" }).closeReason, "no-room-to-watch");
});

Deno.test("a name that is taken gets a number, and stays within the limit", () => {
  const venue = new Venue();
  const name = "🇨🇳".repeat(LIMITS.nameLength);
  const guests = [venue.join({ name }), venue.join({ name }), venue.join()];
  guests[2].order({ do: "rename", name });
  guests[0].order({ do: "rename", name });
  const cut = "🇨🇳".repeat(LIMITS.nameLength - 2);
  assert.deepEqual(guests.map(({ member }) => member.name), [name, `${cut} 2`, `${cut} 3`]);
});

Deno.test("joining twice takes one seat: the newest connection wins and the old one is told", () => {
  const venue = new Venue();
  const first = venue.join();
  const second = venue.join({ token: first.hello.token });
  assert.deepEqual([second.id, first.closeReason, venue.room.members.length], [first.id, "replaced", 1]);
  first.order({ do: "ready", ready: true });
  first.drop();
  assert.deepEqual([second.member.ready, second.member.away], [false, null]);
});

Deno.test("a held seat turns a wrong token away and gives the right one its exact board", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2, { level: 9 });
  ben.move(3);
  const { position } = ben;
  ben.drop();
  assert.equal(ann.replica.room.members[1].away, venue.now);
  venue.wait(SEAT_HOLD - 1);
  assert.equal(venue.join({ name: ben.hello.name }).closeReason, "under-way");
  const back = venue.join({ token: ben.hello.token });
  assert.deepEqual([back.id, back.position, back.member.away], [ben.id, position, null]);
  assert.ok(!JSON.stringify(ann.heard).includes(ben.hello.token));
});

Deno.test("a seat is held until the match ends, however long its player is away", () => {
  const venue = new Venue();
  const [ann, ben, cat] = venue.begin(3, { level: 9 });
  const watcher = venue.join({ as: "watcher" });
  for (const guest of [ben, cat, watcher]) guest.drop();
  venue.wait(SEAT_HOLD + 10_000);
  assert.deepEqual(venue.room.members.map(({ id }) => id), [ann.id, ben.id, cat.id]);
  ben.connect().clear();
  assert.deepEqual([venue.match.verdict.winners, cat.entrant.forfeited], [[ben.id], false]);
  const { id, why } = ann.applied.findLast(({ event }) => event.is === "left").event;
  assert.deepEqual([id, why], [cat.id, "timeout"]);
});

Deno.test("a seat can be given up from outside, only with its token, and never a later one by mistake", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2);
  const leave = { t: "leave", room: ROOM, member: ben.id, token: ben.hello.token };
  function send(changes) {
    const heard = [];
    venue.registry.leave(
      venue.open({ hear: (_, { why }) => heard.push(why) }),
      { ...leave, ...changes },
      venue.now,
    );
    venue.flush();
    return heard;
  }
  ben.drop();
  for (const changes of [{ token: ann.hello.token }, { room: ulidOf(99) }]) {
    assert.deepEqual(send(changes), ["left"]);
  }
  assert.equal(venue.match.verdict, null);
  venue.storing = false;
  const heard = send();
  assert.deepEqual(heard, []);
  venue.storing = true;
  venue.flush();
  assert.deepEqual([heard, venue.match.verdict.why], [["left"], "forfeit"]);
  ben.connect();
  assert.deepEqual([send(), ben.member.role], [["left"], "seated"]);
});

Deno.test("a match tells who was removed from who left", () => {
  const venue = new Venue();
  const [ann, ben, cat] = venue.begin(3);
  ann.order({ do: "remove", id: ben.id });
  cat.order({ do: "leave" });
  assert.deepEqual(ann.replica.room.match.entrants.map(({ removed }) => removed), [
    undefined,
    true,
    undefined,
  ]);
});

Deno.test("a winner who has lost their seat comes back with their wins, also after a restart", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2);
  ann.clear();
  ann.drop();
  venue.wait(SEAT_HOLD);
  assert.equal(venue.room.members.length, 1);
  const [recovered] = recoverRooms([], venue.journal.map((entry) => JSON.parse(entry)), assert.fail);
  assert.deepEqual(recovered.absent, [{ token: ann.hello.token, wins: 1 }]);
  assert.deepEqual([ann.connect().member.wins, venue.join().member.wins], [1, 0]);
});

Deno.test("ownership passes to a person, preferring one who is connected and then one who is seated", () => {
  const venue = new Venue();
  venue.join({ as: "screen" });
  assert.equal(venue.room.owner, null);
  const first = venue.join();
  first.order({ do: "add-bot", strength: 1 });
  const [away, watcher, seated] = [venue.join(), venue.join({ as: "watcher" }), venue.join()];
  away.drop();
  for (const owner of [first, seated, watcher]) {
    assert.equal(venue.room.owner, owner.id);
    owner.order({ do: "leave" });
    assert.equal(owner.closeReason, "left");
  }
  assert.equal(venue.room.owner, away.id);
  venue.wait(SEAT_HOLD);
  assert.equal(venue.room.owner, null);
});

Deno.test("a removed player is told and stays out, while one who left may come back", () => {
  const venue = new Venue();
  const [owner, pest, friend] = venue.seat(3);
  owner.order({ do: "remove", id: pest.id });
  friend.order({ do: "leave" });
  assert.equal(pest.closeReason, "removed");
  assert.equal(venue.join({ token: pest.hello.token }).closeReason, "removed");
  assert.equal(venue.join({ token: friend.hello.token }).member.role, "seated");
});

Deno.test("those who come during a match watch it, and get the free seats of the next in turn", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2, { seats: 3 });
  const late = [venue.join({ as: "screen" }), venue.join({ as: "watcher" }), venue.join({ as: "watcher" })];
  const roles = () => late.map(({ member }) => member.role);
  assert.deepEqual(roles(), ["screen", "queued", "queued"]);
  ann.clear();
  assert.deepEqual(late[0].replica.room, venue.room);
  assert.deepEqual(roles(), ["screen", "seated", "queued"]);
  ann.order({ do: "stand" });
  assert.deepEqual(roles(), ["screen", "seated", "seated"]);
  ann.order({ do: "sit" });
  assert.equal(ann.member.role, "queued");
});

Deno.test("a seat is promised to one latecomer only, and nobody who asks later gets ahead", () => {
  const venue = new Venue();
  const [ann, ben] = venue.seat(2, { seats: 3 });
  const early = venue.join({ as: "watcher" });
  for (const guest of [ann, ben]) guest.order({ do: "ready", ready: true });
  const first = venue.join({ as: "watcher" });
  assert.equal(venue.join().closeReason, "full");
  early.order({ do: "sit" });
  assert.deepEqual(nextPlayers(venue.room), [ann.member, ben.member, first.member]);
  venue.waitForVerdict();
  assert.deepEqual([first.member.role, early.member.role], ["seated", "queued"]);
});

Deno.test("a room with only bots left expires, and a visit in time saves it", () => {
  const venue = new Venue();
  const owner = venue.join();
  const { code } = venue.room;
  owner.order({ do: "add-bot", strength: 1 });
  owner.order({ do: "leave" });
  venue.wait(EMPTY_ROOM_LIFE - 1000);
  const visitor = venue.join({ create: false });
  venue.wait(1000);
  visitor.order({ do: "leave" });
  venue.wait(EMPTY_ROOM_LIFE - 1000);
  assert.deepEqual(venue.closed, []);
  venue.wait(2000);
  assert.deepEqual([venue.closed, venue.registry.rooms.size, venue.registry.roomWithCode(code)], [
    [ROOM],
    0,
    null,
  ]);
});

Deno.test("the list has the listed rooms that someone is in: waiting ones first, then the newest", () => {
  const venue = new Venue();
  const owners = [1, 2, 3, 4, 5].map((n) => venue.join({ room: ulidOf(n) }));
  owners[2].order({ do: "settings", changes: { listed: false } });
  owners[3].drop();
  owners[4].order({ do: "add-bot", strength: 1 });
  owners[4].order({ do: "start" });
  assert.deepEqual(venue.registry.list().map(({ id }) => id), [2, 1, 5].map(ulidOf));
});

Deno.test("a rule that throws closes its own room, and others and new joins carry on", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2);
  const neighbour = venue.join({ room: ulidOf(99) });
  venue.match.rounds[0] = null;
  ann.play({ do: "hint" });
  assert.deepEqual([ann.closeReason, ben.closeReason, venue.errors.length], ["room-broke", "room-broke", 1]);
  venue.wait(1000);
  neighbour.order({ do: "ready", ready: true });
  assert.equal(neighbour.replica.room.members[0].ready, true);
  assert.equal(venue.join().member.role, "seated");
  assert.deepEqual([venue.closed, venue.errors.length], [[ROOM], 1]);
});

Deno.test("a greeting that was held up on an older connection doesn't take the seat from the newer one", () => {
  const venue = new Venue();
  const ann = venue.join();
  venue.registry.enter(0, ann.hello, venue.now);
  assert.deepEqual(venue.registry.outbox.takeMail().map(({ to, text }) => [to, JSON.parse(text)]), [
    [[0], { t: "bye", why: "replaced" }],
  ]);
  ann.order({ do: "ready", ready: true });
  assert.deepEqual([ann.closeReason, ann.member.ready], [undefined, true]);
});
