// Commands in the lobby: readiness, settings, chat, and each refusal.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { changeSettings, DEFAULT_SETTINGS } from "../../../game/room/settings.ts";
import { waitingFor } from "../../../game/room/quick/timers.ts";
import { ulidOf, Venue } from "./venue.ts";

const READY = { do: "ready", ready: true };
const ADD_BOT = { do: "add-bot", strength: 1 };
const START = { do: "start" };
const settings = (changes) => ({ do: "settings", changes });

Deno.test("a match starts, after a countdown, when at least two are seated and all are ready", () => {
  const venue = new Venue();
  const ann = venue.join();
  ann.order(READY);
  assert.deepEqual(waitingFor(venue.room), { for: "players" });
  const [ben, cat] = [venue.join(), venue.join()];
  ben.order(READY);
  assert.deepEqual(waitingFor(venue.room), { for: "ready", members: [cat.member] });
  ben.drop();
  cat.order(READY);
  assert.equal(venue.match, null);
  ben.connect();
  assert.equal(venue.match.startsAt, venue.now + 3000);
  assert.deepEqual([ben.position, cat.position], [ann.position, ann.position]);
  assert.equal(ann.play(ann.plan()[0]), "not-started");
  venue.wait(COUNTDOWN);
  ann.move();
});

Deno.test("an owner who only watches has to start the match", () => {
  const venue = new Venue();
  const [owner] = venue.seat(1);
  for (const command of [{ do: "stand" }, ADD_BOT, ADD_BOT]) owner.order(command);
  assert.deepEqual([waitingFor(venue.room), venue.match], [{ for: "owner" }, null]);
  owner.order(START);
  assert.deepEqual(venue.match.entrants.map(({ name }) => name), ["1", "2"]);
});

Deno.test("the owner can start without stragglers, who keep their seats but don't play", () => {
  const venue = new Venue();
  const [owner, keen, slow] = venue.seat(3);
  assert.equal(owner.order(START), "too-few");
  keen.order(READY);
  owner.order(START);
  venue.wait(COUNTDOWN);
  assert.deepEqual(venue.match.entrants.map(({ id }) => id), [owner.id, keen.id]);
  assert.deepEqual([slow.member.role, slow.play({ do: "hint" })], ["seated", "not-playing"]);
  assert.equal(slow.order({ do: "stand" }), null);
});

Deno.test("settings that leave the game as it is leave everyone ready", () => {
  const venue = new Venue();
  const [owner, guest] = venue.seat(3);
  guest.order({ do: "ready", ready: true });
  for (const changes of [{ chat: false }, { listed: false }, { seats: 5 }]) {
    assert.equal(owner.order({ do: "settings", changes }), null);
    assert.deepEqual(guest.replica.room.members.map(({ ready }) => ready), [false, true, false]);
  }
  owner.order({ do: "settings", changes: { chat: true, level: 5 } });
  assert.equal(guest.member.ready, false);
});

Deno.test("a change of settings clears people's readiness, and no change doesn't", () => {
  const venue = new Venue();
  const [owner, guest] = venue.seat(2);
  const readiness = () => venue.room.members.map(({ ready }) => ready);
  owner.order(ADD_BOT);
  guest.order(READY);
  owner.order(settings({ level: DEFAULT_SETTINGS.level }));
  assert.deepEqual(readiness(), [false, true, true]);
  owner.order(settings({ level: 5 }));
  assert.deepEqual(readiness(), [false, false, true]);
});

Deno.test("settings that don't go together are bent", () => {
  const from = { ...DEFAULT_SETTINGS, gravity: "down", seats: 40 };
  for (
    const [changes, bent] of [
      [{ mode: "battle" }, { seats: 8 }],
      [{ mode: "grab" }, { seats: 8, gravity: "none" }],
      [{ mode: "together", gravity: "up" }, { seats: 8, gravity: "none" }],
      [{ puzzle: "slide", mode: "grab" }, { mode: "race" }],
      [{ shape: "heart" }, { gravity: "none" }],
      [{ shape: "heart", gravity: "up" }, {}],
    ]
  ) assert.deepEqual(changeSettings(from, changes), { ...from, ...changes, ...bent });
});

Deno.test("only the owner can use the owner's commands", () => {
  const venue = new Venue();
  const [owner, guest] = venue.seat(2);
  for (const command of [settings({ level: 5 }), ADD_BOT, START, { do: "remove", id: owner.id }]) {
    assert.equal(guest.order(command), "not-owner");
  }
});

Deno.test("the owner can't overfill the room or remove nobody", () => {
  const venue = new Venue();
  const [owner] = venue.seat(3, { seats: 3 });
  assert.equal(owner.order(ADD_BOT), "full");
  assert.equal(owner.order(settings({ seats: 2 })), "too-many-seated");
  for (const id of [owner.id, ulidOf(999)]) assert.equal(owner.order({ do: "remove", id }), "no-such-player");
});

Deno.test("during a match only chat and listing can change", () => {
  const venue = new Venue();
  const [owner] = venue.begin(2);
  for (const command of [READY, ADD_BOT, START, { do: "stand" }, settings({ level: 5 })]) {
    assert.equal(owner.order(command), "under-way");
  }
  assert.equal(owner.order(settings({ chat: false, listed: false })), null);
});

Deno.test("a spectator can't get ready or move, and a screen can't sit", () => {
  const venue = new Venue();
  const [ann] = venue.begin(2);
  const [watcher, screen] = [venue.join({ as: "watcher" }), venue.join({ as: "screen" })];
  assert.equal(watcher.order(READY), "not-seated");
  assert.equal(watcher.play(ann.plan()[0]), "not-playing");
  for (const word of ["sit", "stand"]) assert.equal(screen.order({ do: word }), "not-allowed");
});

Deno.test("chat reaches everyone, with phrases as codes, until the owner turns it off", () => {
  const venue = new Venue();
  const [owner, guest] = venue.seat(2);
  guest.order({ do: "say", text: " 你好 " });
  guest.order({ do: "phrase", phrase: "luck" });
  assert.deepEqual(owner.replica.room.chat.map(({ from, text, phrase }) => [from.id, text ?? phrase]), [
    [guest.id, "你好"],
    [guest.id, "luck"],
  ]);
  owner.order(settings({ chat: false }));
  assert.equal(guest.order({ do: "say", text: "hm" }), "chat-off");
  assert.equal(guest.order({ do: "phrase", phrase: "oops" }), "chat-off");
});

Deno.test("chat and names are limited in length, and chat in rate and history", () => {
  const venue = new Venue();
  const [ann, ben] = venue.seat(2);
  const say = (guest, text = "hi") => guest.order({ do: "say", text });
  assert.deepEqual([say(ann, ""), say(ann, "x".repeat(201))], ["empty-text", "chat-too-long"]);
  assert.equal(ann.order({ do: "rename", name: "x".repeat(31) }), "name-too-long");
  for (let burst = 0; burst < 5; burst++) {
    for (let i = 0; i < LIMITS.chatMessagesPerWindow; i++) assert.equal(say(ann), null);
    assert.deepEqual([say(ann), say(ben)], ["chat-too-fast", null]);
    venue.wait(LIMITS.chatWindow);
  }
  assert.equal(venue.room.chat.length, LIMITS.chatMessagesKept);
});
