// A page's stay in a room, against the real server: bad networks, reloads, other tabs and a host that is slow.
import assert from "node:assert/strict";
import OLD_LEAVES from "../../fixtures/waiting-leaves-v1.json" with { type: "json" };
import { serverTest, until } from "../../server/harness.ts";
import { joinRival, openPage } from "./seat.ts";

const LEAVES_KEY = "lianliankan.waiting-leaves";

serverTest("a socket that falls silent is replaced by itself", async (server) => {
  const { page, rival } = await joinRival(server);
  page.network.silence();
  page.session.do({ do: "phrase", phrase: "hello" });
  page.timers.advance(3000);
  await page.settled();
  await page.until(() => rival.room.chat.length > 0);
  assert.deepEqual([page.replica.room.chat.length, rival.room.chat.length], [1, 1]);
  assert.equal(page.network.socketsTried, 2);
});

serverTest("where WebSockets hang a duel runs over HTTP, which is then tried first", async (server) => {
  const [rival] = await server.fillRoom(1, { level: 1 });
  const page = await openPage(server);
  page.network.sockets = "hung";
  page.enter(rival.room.id).timers.advance(3500);
  await page.seated();
  await page.startMatch(rival);
  page.move();

  page.network.cut();
  page.network.sockets = "hung";
  page.timers.advance(3000);
  assert.equal(page.replica.online, false);
  await page.seated();
  assert.equal(page.network.socketsTried, 2);

  while (page.replica.round().status === "playing") page.move();
  const { winners } = await page.until(() => page.replica.room.match.verdict);
  assert.deepEqual(winners, [page.replica.you]);
  page.session.dispose();
  await page.until(() => rival.room.members.length === 1);
  page.network.cut();
});

serverTest("the time that the host slept is given back to the page's clock", async (server) => {
  const { page, rival } = await joinRival(server);
  await page.startMatch(rival);
  for (const slept of [30_000, 1000]) {
    const heard = page.network.frames.length;
    page.timers.sleep(slept);
    page.link.send({ t: "ping" });
    await until(() => page.network.frames.length > heard);
  }
  assert.equal(page.session.now(), server.inner.rooms.clock.now());
});

serverTest("leaving while cut off reaches the room later, even after a reload", async (server) => {
  const { page, rival, state } = await joinRival(server);
  await page.startMatch(rival);
  page.network.cut();
  await page.until(() => !page.replica.online);
  page.session.dispose();
  // One for a room that has long closed waits beside it.
  const waiting = () => JSON.parse(page.items.get(LEAVES_KEY)).data;
  page.items.set(LEAVES_KEY, JSON.stringify({ ...OLD_LEAVES, data: [...OLD_LEAVES.data, ...waiting()] }));

  const menu = await page.reload();
  assert.equal(state().match.verdict, null);
  menu.watchDirectory();
  await menu.until(() => state().match.verdict?.why === "forfeit");
  await menu.until(() => waiting().length === 0);
});

serverTest(
  "a tab that joins as another player is the same device, and that player after a reload",
  async (server) => {
    const { page: first, rival, state } = await joinRival(server);
    const second = await openPage(server, { items: first.items });
    await second.enter(rival.room.id).seated();
    assert.equal(second.GREETING.device, first.GREETING.device);
    await first.until(() => first.link.closeReason.value === "replaced");
    first.link.visitor.becomeAnother();
    first.link.tryAgain();
    await first.seated();
    second.session.do({ do: "ready", ready: true });
    await first.startMatch(rival);

    const again = await first.reload();
    await again.enter(rival.room.id).seated();
    again.move();
    await second.until(() => second.replica.room.match.rounds[2].position.left === 30);
    assert.deepEqual(state().match.entrants.map(({ pairs }) => pairs), [0, 0, 1]);
  },
);

serverTest("a latecomer who doesn't watch is let in when the match ends", async (server) => {
  const [ann] = await server.startMatch(2);
  const page = (await openPage(server)).enter(ann.room.id);
  await page.until(() => page.link.closeReason.value === "under-way");
  await ann.do({ do: "leave" });
  page.timers.advance(3000);
  await page.seated();
  assert.deepEqual([page.link.closeReason.value, page.session.presence.value.me.role], [null, "seated"]);
});

serverTest("a removed player stays out after a reload", async (server) => {
  const { page, rival } = await joinRival(server);
  await rival.do({ do: "remove", id: page.replica.you });
  await page.until(() => page.link.closeReason.value === "removed");
  const again = (await page.reload()).enter(rival.room.id);
  assert.equal(await again.until(() => again.link.closeReason.value), "removed");
});

serverTest("a result that was put away stays away after a reload", async (server) => {
  const { page, rival } = await joinRival(server);
  await page.startMatch(rival);
  await rival.playOut();
  page.session.dismissResult(1);
  const again = await page.reload();
  await again.enter(rival.room.id).seated();
  assert.equal(again.session.dismissed.value, 1);
});

serverTest(
  "the accuracy counts what came before a reload, and is left out if it can't be whole",
  async (server) => {
    const { page, rival } = await joinRival(server, { level: 3 });
    await page.startMatch(rival);
    page.move();
    page.countBlocked(page.session);
    async function reload(before) {
      const after = await before.reload();
      await after.enter(rival.room.id).seated();
      return after;
    }
    function tallyOn({ MatchTally, session, replica }) {
      const { type: OwnTally, props } = MatchTally({
        presence: session.presence.value,
        match: replica.room.match,
      });
      return OwnTally(props)?.props.tally;
    }

    const again = await reload(page);
    while (again.replica.round().status === "playing") again.move();
    await again.until(() => again.replica.room.match.verdict);
    assert.deepEqual([tallyOn(again).right, tallyOn(again).wrong], [24, 1]);
    again.items.delete("lianliankan.match-tallies");
    assert.equal(tallyOn(await reload(again)), undefined);
  },
);

serverTest("in Grab the second of two who take one pair is told, and loses nothing", async (server) => {
  const { page, rival, state } = await joinRival(server, { mode: "grab" });
  await page.startMatch(rival);
  const [pair] = rival.plan();
  const deliver = page.network.delay();
  page.move(pair);
  rival.move(pair);
  await page.until(() => state().match.entrants[0].pairs === 1);
  deliver();
  await page.settled();
  assert.deepEqual(page.toasts, ["Owner took it first"]);
  page.move();
  await page.until(() => state().match.entrants[1].pairs === 1);
  assert.equal(page.replica.round().position.left, 28);
});

serverTest("Start waits for a deck that the host is still reading", async (server) => {
  const cards = ["cat", "dog", "fish"].map((text) => ({ front: { text } }));
  const deck = (await server.post("/api/decks", { name: "Pets", cards })).body.id;
  const { decks } = server.inner.stores;
  const [get, reading] = [decks.get.bind(decks), Promise.withResolvers()];
  decks.get = (name) => reading.promise.then(() => get(name));
  const page = await openPage(server);
  await page.enter(null).seated();
  const join = () => server.join({ room: page.session.id });
  const [keen] = [await join(), await join()];
  page.session.do({ do: "settings", changes: { deck: `${deck}.1` } });
  await page.settled();
  await keen.ready();
  page.session.do({ do: "ready", ready: true });
  page.session.do({ do: "start" });
  await page.until(() =>
    page.network.frames.filter((frame) => frame.includes("material-coming")).length >= 2
  );
  reading.resolve();
  await page.until(() => page.replica.room.match);
  assert.deepEqual(page.toasts, []);
});
