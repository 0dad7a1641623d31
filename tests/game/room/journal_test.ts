// What may be said before it is stored, and what comes back after a restart.
import assert from "node:assert/strict";
import { RoomRegistry } from "../../../game/room/registry.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { EMPTY_ROOM_LIFE } from "../../../game/room/room.ts";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { ROOM, ulidOf, Venue } from "./venue.ts";

const entriesOf = (venue) => venue.journal.map((entry) => JSON.parse(entry));
const snapshotOf = (venue) => JSON.parse(JSON.stringify(venue.registry.rooms.get(ROOM).saved));

function store(venue) {
  venue.storing = true;
  venue.flush();
}

Deno.test("a move on one's own board is relayed at once, but acknowledged only when stored", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2);
  venue.storing = false;
  ann.move();
  ann.send(ann.replica.held.pending[0].order);
  assert.deepEqual([ben.replica.room.match.entrants[0].pairs, ann.replica.held.pending.length], [1, 1]);
  store(venue);
  assert.deepEqual([ann.entrant.pairs, ann.replica.held.pending], [1, []]);
});

Deno.test("a move on a shared board is told to nobody until it is stored, nor is what follows from it", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2, { mode: "grab" });
  const [action] = ann.plan();
  const heard = ben.heard.length;
  venue.storing = false;
  ann.play(action);
  ben.play(action);
  assert.equal(ben.heard.length, heard);
  store(venue);
  assert.deepEqual(ben.heard.slice(heard).map(({ t }) => t), ["update", "refused"]);
});

Deno.test("a result is told to nobody until it is stored, not even in a snapshot", () => {
  for (const end of [(_, ann) => ann.clear(), (venue, ann) => venue.wait(ann.position.limit)]) {
    const venue = new Venue();
    const guests = venue.begin(2);
    const told = () => guests.map(({ replica }) => replica.room.match.verdict);
    venue.storing = false;
    end(venue, guests[0]);
    guests[1].send({ t: "sync" });
    assert.deepEqual(told(), [null, null]);
    store(venue);
    assert.ok(venue.match.verdict);
    assert.deepEqual(told(), [venue.match.verdict, venue.match.verdict]);
  }
});

Deno.test("a room that waits for the store doesn't hold up moves in another", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2);
  venue.storing = false;
  assert.equal(venue.join({ room: ulidOf(99) }).replica.room, null);
  ann.move();
  assert.equal(ben.replica.room.match.entrants[0].pairs, 1);
});

Deno.test("the journal rebuilds a room with its secrets, alone or over a snapshot from any moment", () => {
  const venue = new Venue();
  const [ann, ben, pest] = venue.begin(3, { mode: "battle" });
  const snapshots = [snapshotOf(venue)];
  for (const act of [() => ben.move(4), () => ann.order({ do: "remove", id: pest.id }), () => ann.clear()]) {
    act();
    snapshots.push(snapshotOf(venue));
  }
  assert.deepEqual(snapshotOf(venue).banned, [pest.hello.token]);
  for (const start of [[], ...snapshots.map((snapshot) => [snapshot])]) {
    assert.deepEqual(recoverRooms(start, entriesOf(venue), assert.fail), [snapshotOf(venue)]);
  }
});

Deno.test("a closed room stays closed, and one opened again under its id comes back as the new one", () => {
  const venue = new Venue();
  const first = venue.join();
  const old = snapshotOf(venue);
  first.order({ do: "ready", ready: true });
  first.order({ do: "leave" });
  venue.wait(EMPTY_ROOM_LIFE + 1000);
  assert.deepEqual(recoverRooms([old], entriesOf(venue), assert.fail), []);
  venue.join();
  for (const start of [[], [snapshotOf(venue)]]) {
    assert.deepEqual(recoverRooms(start, entriesOf(venue), assert.fail), [snapshotOf(venue)]);
  }
});

Deno.test("a room whose journal doesn't fit is reported and dropped, and the others come back", () => {
  const venue = new Venue();
  venue.begin(2)[0].move();
  venue.join({ room: ulidOf(99) });
  const entries = entriesOf(venue);
  entries.find(({ update }) => update?.events[0]?.is === "played").update.events[0].command.a = 63;
  const errors = [];
  const rooms = recoverRooms([], entries, (error) => errors.push(error));
  assert.deepEqual([rooms.map(({ state }) => state.id), errors.length], [[ulidOf(99)], 1]);
});

Deno.test("after a restart every seat is held anew, an unstored move is sent again, and bots play on", () => {
  const venue = new Venue();
  const [ann, ben] = venue.seat(2, { level: 9 });
  ann.order({ do: "add-bot", strength: 1 });
  for (const guest of [ann, ben]) guest.order({ do: "ready", ready: true });
  ben.drop();
  venue.wait(SEAT_HOLD - 1000);
  ann.move(2);
  venue.storing = false;
  ann.move();
  const { board } = ann.position;

  venue.registry = new RoomRegistry(venue.options);
  venue.registry.restore(recoverRooms([], entriesOf(venue), assert.fail), venue.now);
  const { pairs } = venue.match.entrants[2];
  store(venue);
  ann.drop();
  assert.equal(ann.entrant.pairs, 2);
  venue.wait(SEAT_HOLD - 1000);
  for (const guest of [ann, ben]) guest.connect();
  assert.deepEqual([ann.entrant.pairs, ann.position.board, ben.entrant.forfeited], [3, board, false]);
  assert.ok(venue.match.entrants[2].pairs > pairs);
});
