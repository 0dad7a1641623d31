// A visit to a room in each mode of the first release. The same scripts are recorded and tested.
import assert from "node:assert/strict";

const COUNTDOWN = 3000;
const SHUFFLE_NOTICE = 1500;
const READY = { do: "ready", ready: true };

async function openRoom(clients, changes) {
  const ann = await clients.join({ name: "Ann" });
  await ann.must({ do: "settings", changes: { level: 1, ...changes } });
  const room = ann.room.id;
  return { room, ann, bo: await clients.join({ room, name: "小波" }) };
}

async function start(clients, ...players) {
  for (const player of players) await player.must(READY);
  await clients.pass(COUNTDOWN);
}

/** Everyone who is still in the room has been told this verdict by an event. */
async function assertVerdict(clients, why, winners) {
  await clients.sync();
  const present = clients.all.filter(({ room, isOpen }) => room && isOpen);
  assert.ok(present.length > 0);
  for (const client of present) {
    const { verdict } = client.all("update").flatMap(({ events }) => events).findLast(({ is }) =>
      is === "ended"
    );
    assert.deepEqual(verdict, { why, winners: winners.map(({ id }) => id) });
  }
}

async function race(clients) {
  const { room, ann, bo } = await openRoom(clients, {
    shape: "full",
    gravity: "down",
    seats: 3,
    listed: true,
  });
  const browser = await clients.greet({ t: "browse" });
  assert.deepEqual(browser.all("rooms")[0].rooms.map(({ id, seated }) => [id, seated]), [[room, 2]]);
  await browser.drop();

  await bo.must({ do: "rename", name: "Bo" });
  await bo.must({ do: "say", text: "你好 <b>" });
  await ann.must({ do: "phrase", phrase: "luck" });
  assert.deepEqual(ann.room.chat.map(({ from, text, phrase }) => [from.name, text ?? phrase]), [
    ["Bo", "你好 <b>"],
    ["Ann", "luck"],
  ]);
  assert.equal(await bo.do({ do: "settings", changes: { level: 2 } }), "not-owner");
  await ann.must({ do: "add-bot", strength: 1 });
  assert.equal((await clients.knock({ room, name: "Cy" })).bye, "full");
  await start(clients, ann, bo);

  await bo.play();
  const watcher = await clients.join({ room, name: "Cy", as: "watcher" });
  assert.equal(await watcher.do({ do: "play", match: 1, action: bo.plan()[0] }), "not-playing");
  await bo.drop();
  await ann.until(() => ann.room.members[1].away !== null);
  await clients.sync();
  const back = await clients.join({ room, name: "Bo", token: bo.greeting.token });
  assert.deepEqual([back.id, back.position.left], [bo.id, 22]);
  await back.play(back.plan()[0], { late: true });
  await back.playOut();
  await assertVerdict(clients, "cleared", [bo]);
}

async function battle(clients) {
  const { room, ann, bo } = await openRoom(clients, { mode: "battle", chat: false });
  const screen = await clients.join({ room, name: "TV", as: "screen" });
  assert.equal(await bo.do({ do: "say", text: "Hello" }), "chat-off");
  await start(clients, ann, bo);
  await ann.playOut();
  await assertVerdict(clients, "cleared", [ann]);
  const { kind, from } = screen.match.entrants[1].attack;
  assert.deepEqual([kind, from], ["fog", ann.id]);

  await start(clients, ann, bo);
  await ann.must({ do: "leave" });
  assert.equal(ann.bye, "left");
  await assertVerdict(clients, "forfeit", [bo]);
  assert.equal(screen.room.owner, bo.id);
  await bo.must({ do: "leave" });
  await screen.sync();
  assert.equal(screen.room.owner, null);
}

async function grab(clients) {
  const { ann, bo } = await openRoom(clients, { mode: "grab" });
  await start(clients, ann, bo);
  const [action] = ann.plan();
  for (const tile of [action.a, null]) ann.send({ t: "point", tile });
  await ann.play(action);
  assert.equal(await bo.do({ do: "play", match: 1, action }), "gone");
  assert.deepEqual(bo.all("point").map(({ id, tile }) => [id, tile]), [[ann.id, action.a], [ann.id, null]]);
  await bo.playOut();
  await assertVerdict(clients, "cleared", [bo]);

  await start(clients, ann, bo);
  await clients.pass(ann.position.limit);
  await assertVerdict(clients, "time", [ann, bo]);
  assert.deepEqual(ann.room.members.map(({ wins }) => wins), [0, 1]);
}

async function together(clients) {
  const { ann, bo } = await openRoom(clients, { mode: "together" });
  await start(clients, ann, bo);
  for (const item of ["hint", "bomb", "time", "shuffle"]) await bo.play({ do: item });
  assert.equal(await ann.do({ do: "play", match: 1, action: { do: "shuffle" } }), "shuffle-coming");
  await clients.pass(SHUFFLE_NOTICE + 100);
  assert.deepEqual(ann.position.stock, { hint: 2, shuffle: 2, bomb: 0, time: 0 });
  await ann.playOut();
  await assertVerdict(clients, "cleared", [ann, bo]);
  assert.deepEqual(bo.room.members.map(({ wins }) => wins), [1, 1]);

  await start(clients, ann, bo);
  await clients.pass(ann.position.limit);
  await assertVerdict(clients, "time", []);
}

async function pictureRace(clients) {
  const { ann, bo } = await openRoom(clients, { puzzle: "slide", size: 3, picture: "scene:panda_garden" });
  await bo.must(READY);
  await ann.must({ do: "start" });
  await clients.sync();
  assert.equal(await bo.do({ do: "play", match: 1, action: bo.plan()[0] }), "not-started");
  await clients.pass(COUNTDOWN);
  await ann.play();
  await bo.playOut();
  await assertVerdict(clients, "cleared", [bo]);
  assert.equal(ann.match.picture, "scene:panda_garden");
}

async function botRace(clients) {
  const { ann, bo } = await openRoom(clients, {});
  for (const name of ["stand", "sit"]) await bo.must({ do: name });
  await ann.must({ do: "remove", id: bo.id });
  assert.equal(await bo.until(() => bo.bye), "removed");
  await ann.must({ do: "add-bot", strength: 3 });
  await start(clients, ann);
  const beats = ann.all("beat").length;
  ann.send({ t: "ping" });
  await ann.until(() => ann.all("beat").length > beats);
  await clients.pass(ann.position.limit);
  await assertVerdict(clients, "cleared", [ann.room.members[1]]);
}

export const CONVERSATIONS = {
  race,
  battle,
  grab,
  together,
  "picture-race": pictureRace,
  "bot-race": botRace,
};
