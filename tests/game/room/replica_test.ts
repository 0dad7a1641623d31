// A client's copy of a room: its own moves at once, rollback, repeats, gaps and reloads.
import assert from "node:assert/strict";
import { readJson } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { HeldSchema, Replica } from "../../../game/room/replica.ts";
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { Venue } from "./venue.ts";

Deno.test("a move shows at once with its effects, which the server's echo doesn't repeat", () => {
  const venue = new Venue();
  const [ann, ben] = venue.begin(2);
  const { effects } = ann.replica.play(ann.plan()[0], venue.now);
  const { position } = ann;
  assert.equal(position.left, position.total - 2);
  venue.flush();
  assert.deepEqual(ann.position, position);
  assert.deepEqual([ann, ben].map(({ applied }) => applied.flatMap((one) => one.effects)), [
    [],
    effects,
  ]);
});

Deno.test("a move that the server would refuse is not sent", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2);
  const watcher = venue.join({ as: "watcher" });
  const [action] = ann.plan();
  assert.deepEqual(watcher.replica.play(action, venue.now), { refused: "not-playing" });
  ann.replica.play(action, venue.now);
  assert.deepEqual(ann.replica.play(action, venue.now), { refused: "gone" });
  assert.equal(ann.replica.held.pending.length, 1);
});

Deno.test("a move that is refused is rolled back", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2);
  const { position } = ann;
  venue.now -= 1000;
  ann.replica.play(ann.plan()[0], venue.now + 1000);
  assert.notDeepEqual(ann.position, position);
  venue.flush();
  assert.deepEqual([ann.position, ann.refusals], [position, ["not-started"]]);
});

Deno.test("a team's shuffle is not shown before its moment", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2, { mode: "together" });
  const { position } = ann;
  assert.deepEqual([ann.replica.play({ do: "shuffle" }, venue.now), ann.position], [
    { effects: [] },
    position,
  ]);
});

Deno.test("a repeated command gets its first answer again and has no second effect", () => {
  const venue = new Venue();
  const [, guest] = venue.seat(2);
  const orders = [{ t: "do", n: 1, command: { do: "start" } }, {
    t: "do",
    n: 2,
    command: { do: "say", text: "hi" },
  }];
  for (const order of [...orders, ...orders]) guest.send(order);
  const answers = [{ t: "refused", n: 1, code: "not-owner" }, { t: "ack", n: 2 }];
  assert.deepEqual(guest.heard.filter(({ t }) => t === "ack" || t === "refused"), [...answers, ...answers]);
  assert.equal(venue.room.chat.length, 1);
});

Deno.test("a refusal that was lost with the connection is told after it", () => {
  const venue = new Venue();
  const [, guest] = venue.seat(2);
  guest.replica.submit({ do: "start" }, venue.now);
  guest.drop();
  assert.deepEqual(guest.connect().refusals, ["not-owner"]);
});

Deno.test("moves made offline survive a reload, count once and earn no combo", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2);
  ann.drop();
  for (let i = 0; i < 3; i++) ann.replica.play(ann.plan()[0], venue.now + 0.5);
  const saved = JSON.stringify(ann.replica.held);
  for (let reload = 0; reload < 2; reload++) {
    ann.reload(readJson(HeldSchema, saved));
    assert.deepEqual([ann.entrant.pairs, ann.position.score, ann.replica.held.pending], [3, 30, []]);
  }
});

Deno.test("a page that has lost what it held numbers its commands after those that the server has seen", () => {
  const venue = new Venue();
  const [, guest] = venue.seat(2);
  guest.order({ do: "say", text: "one" });
  guest.order({ do: "start" });
  guest.reload();
  guest.order({ do: "say", text: "two" });
  assert.deepEqual(venue.room.chat.map(({ text }) => text), ["one", "two"]);
});

Deno.test("commands held for a seat that has expired are not sent for the new one", () => {
  const venue = new Venue();
  const [, guest] = venue.seat(2);
  guest.drop();
  guest.order({ do: "say", text: "stale" });
  venue.wait(SEAT_HOLD);
  guest.connect();
  assert.deepEqual([venue.room.members.length, venue.room.chat], [2, []]);
});

Deno.test("chat is handed back if it was refused or went with a lost seat, but not if it arrived", () => {
  const venue = new Venue();
  const [owner, guest] = venue.seat(2);
  venue.storing = false;
  guest.order({ do: "say", text: "arrived" });
  guest.drop();
  venue.storing = true;
  guest.order({ do: "say", text: "lost" });
  venue.wait(SEAT_HOLD);
  guest.connect();
  owner.order({ do: "settings", changes: { chat: false } });
  guest.order({ do: "say", text: "refused" });
  assert.deepEqual(guest.unsent, ["lost", "refused"]);
});

Deno.test("a client holds only so many unanswered commands", () => {
  const guest = new Venue().join();
  guest.drop();
  for (let i = 0; i < LIMITS.unansweredCommands; i++) guest.order({ do: "sit" });
  assert.equal(guest.replica.submit({ do: "sit" }, 0), false);
  assert.deepEqual(readJson(HeldSchema, JSON.stringify(guest.replica.held)), guest.replica.held);
});

Deno.test("an old update is passed over, and a gap asks once for a snapshot", () => {
  const venue = new Venue();
  const ann = venue.join();
  for (const text of ["a", "b", "c", "d"]) ann.order({ do: "say", text });
  const [welcome, a, , c, d] = structuredClone(ann.heard.filter(({ t }) => t !== "ack"));
  const sent = [];
  const replica = new Replica((message) => sent.push(message));
  for (const message of [welcome, a, a, c, d]) replica.receive(message);
  assert.deepEqual([replica.room.chat.length, sent], [1, [{ t: "sync" }]]);
  ann.send(sent[0]);
  replica.receive(ann.heard.at(-1));
  assert.deepEqual(replica.room, venue.room);
});
