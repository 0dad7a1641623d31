// A day's table ranks the try that each player began first, however and whenever their tries reach the host.
import assert from "node:assert/strict";
import { createRandom, pick } from "../../../game/core/random.ts";
import { mergeTries } from "../../../game/daily/tries.ts";
import { Database } from "../../../server/db/database.ts";
import { encode } from "../../../server/db/stored_json.ts";
import SAMPLE from "../../fixtures/daily-tries-v1.json" with { type: "json" };
import { newSecret, serverTest } from "../harness.ts";
import { asPlayer, everythingStored, newPlayer, sync } from "../players/profiles.ts";
import { submission } from "./runs.ts";

const DAY = "2026-01-01";
/** A try that began this many minutes into the day, and lasted one. */
const tryAt = (minute, id = `try-${minute}`) => {
  const at = Date.parse(DAY) + minute * 60_000;
  return { id, at, endedAt: at + 60_000 };
};

let pace = 500;
/** No two have the same log. */
const winOf = (own, rest) => submission({ day: DAY, try: own, pace: pace++, ...rest });
const send = async (device, run) => (await device.ask("POST", "/api/records", run)).body;
const win = (device, own, rest) => send(device, winOf(own, rest));
const tell = (device, own, day = DAY) => sync(device, "daily-tries", { [day]: own });
const merge = (server, from, into) => server.post(`/api/host/players/${from.id}/merge`, { into: into.id });
const refusalOf = ({ refused, isLaterTry }) => [refused, isLaterTry];
const LATER = ["repeated", true];

function withToken(server, token = newSecret()) {
  const ask = (method, path, body) => server.call(method, path, body, { authorization: `Bearer ${token}` });
  return { token, ask };
}

/** The ids on the day's table, on which both views and the total agree. */
async function ranked(server) {
  const [all, bests] = await Promise.all(
    ["", "?view=best"].map(async (view) => (await server.get(`/api/tables/daily-${DAY}${view}`)).body),
  );
  assert.deepEqual(bests, all);
  assert.equal(all.total, all.top.length);
  return all.top.map(({ id }) => id);
}

serverTest("a win doesn't rank after a lost or unfinished try, on any device", async (server) => {
  for (const first of [tryAt(1), { ...tryAt(1), endedAt: undefined }]) {
    const ann = await newPlayer(server, "Ann");
    await tell(ann, first);
    await server.restart();
    assert.deepEqual(refusalOf(await win(await asPlayer(server, ann.id), tryAt(5))), LATER);
    assert.deepEqual(refusalOf(await win(ann, undefined)), LATER, "nor without a try");
  }
  assert.deepEqual(await ranked(server), []);
});

serverTest("a win ranks whether its try is heard of before it or after", async (server) => {
  const ann = await newPlayer(server, "Ann");
  await tell(ann, { ...tryAt(1), endedAt: undefined });
  const run = winOf(tryAt(1));
  const { record } = await send(ann, run);
  await tell(ann, tryAt(1));
  await tell(await asPlayer(server, ann.id), tryAt(5));
  assert.deepEqual(await send(ann, run).then((again) => [again.record.id, again.isLaterTry]), [
    record.id,
    false,
  ]);
  assert.deepEqual(await ranked(server), [record.id]);
});

serverTest(
  "a try that was lost offline takes a later win off the table, and its player is told",
  async (server) => {
    const [ann, bo] = [await newPlayer(server, "Ann"), await newPlayer(server, "Bo")];
    const run = winOf(tryAt(5));
    const { record } = await send(ann, run);
    const bos = (await win(bo, tryAt(6))).record;
    await tell(await asPlayer(server, ann.id), tryAt(1));
    await server.restart();
    assert.deepEqual(await ranked(server), [bos.id]);
    const seenBy = async (device) =>
      (await device.ask("GET", `/api/tables/daily-${DAY}?own=${record.id}`)).body;
    const { own, displaced, top } = await seenBy(ann);
    assert.deepEqual([own, displaced, top[0].place], [[], { ...record, place: 0 }, 1]);
    assert.equal((await seenBy(bo)).displaced, undefined);
    assert.deepEqual((await ann.ask("GET", `/api/records/${record.id}`)).body.replay, run.replay);
    const again = await send(ann, run);
    assert.deepEqual([...refusalOf(again), again.record], [...LATER, undefined]);
  },
);

serverTest("a try that was won offline takes the place of a later win", async (server) => {
  for (const sender of [await newPlayer(server, "Ann"), withToken(server)]) {
    const own = { device: newSecret() };
    const later = (await win(sender, tryAt(5), own)).record;
    const { record } = await win(sender, tryAt(1), own);
    const ids = await ranked(server);
    assert.deepEqual([ids.includes(later.id), ids.includes(record.id)], [false, true]);
  }
});

serverTest("a slower run that names no try doesn't push out a record", async (server) => {
  const ann = await newPlayer(server, "Ann");
  const { record } = await win(ann, undefined);
  assert.equal((await win(ann, undefined, { pace: 3000 })).refused, "repeated");
  assert.deepEqual(await ranked(server), [record.id]);
});

serverTest("a saved try that was lost can't be won from a copy of its save", async (server) => {
  const ann = await newPlayer(server, "Ann");
  await tell(ann, tryAt(1));
  assert.deepEqual(refusalOf(await win(ann, { ...tryAt(1), endedAt: tryAt(9).at })), LATER);
});

serverTest("a win that is given to another player spends the try of both", async (server) => {
  const [guest, bo] = [await newPlayer(server, "Calm Otter"), await newPlayer(server, "Bo")];
  await tell(guest, tryAt(1));
  const { record } = await win(bo, tryAt(1));
  for (const player of [guest, bo]) assert.deepEqual(refusalOf(await win(player, tryAt(5))), LATER);
  await merge(server, guest, bo);
  assert.deepEqual(await ranked(server), [record.id]);
});

serverTest("a merge keeps the first try of the two, in either direction", async (server) => {
  const kept = [];
  for (const isFirstWon of [true, false]) {
    for (const order of [[0, 1], [1, 0]]) {
      const both = [await newPlayer(server, "Ann"), await newPlayer(server, "Annie")];
      await win(both[1], tryAt(5));
      if (isFirstWon) kept.push((await win(both[0], tryAt(1))).record.id);
      else await tell(both[0], tryAt(1));
      await merge(server, ...order.map((index) => both[index]));
      assert.deepEqual(await ranked(server), kept);
      assert.deepEqual(refusalOf(await win(both[order[1]], tryAt(3))), LATER);
    }
  }
});

serverTest("a win that arrives during a merge doesn't make a second row", async (server) => {
  const [ann, annie] = [await newPlayer(server, "Ann"), await newPlayer(server, "Annie")];
  const { record } = await win(ann, tryAt(1));
  await Promise.all([win(annie, tryAt(5)), merge(server, annie, ann), win(annie, tryAt(4))]);
  assert.deepEqual(await ranked(server), [record.id]);
});

serverTest("the same tries give the same table in any order, ties too", async (server) => {
  const random = createRandom(3);
  const expected = [];
  for (let round = 0; round < 6; round++) {
    const ann = await newPlayer(server, "Ann");
    const isFirstWon = round % 2 === 0;
    const steps = [
      async () =>
        isFirstWon ? expected.push((await win(ann, tryAt(1, "a"))).record.id) : tell(ann, tryAt(1, "a")),
      () => win(ann, tryAt(1, "b")),
      () => win(ann, tryAt(2)),
      () => tell(ann, tryAt(3)),
    ];
    while (steps.length > 0) await steps.splice(steps.indexOf(pick(steps, random)), 1)[0]();
    assert.deepEqual(await ranked(server), expected);
  }
});

serverTest("today's replays are for the host and for those whose own try is over", async (server) => {
  const day = (await server.get("/api/info")).body.today;
  const [ann, bo] = [await newPlayer(server, "Ann"), await newPlayer(server, "Bo")];
  const [todays, older] = [await win(ann, tryAt(1), { day }), await win(ann, tryAt(1))];
  const watch = async (device, { record }) => {
    const { status, body } = await device.ask("GET", `/api/records/${record.id}`);
    return body.refused ?? status;
  };
  const as = (headers) => ({ ask: (method, path) => server.call(method, path, undefined, headers) });
  const viewers = [ann, as(server.asHost), bo, withToken(server), as({})];
  const seen = (run) => Promise.all(viewers.map((viewer) => watch(viewer, run)));
  assert.deepEqual(await seen(todays), [200, 200, "try-first", "try-first", "try-first"]);
  assert.deepEqual(await seen(older), [200, 200, 200, 200, 200]);

  await tell(bo, { ...tryAt(2), endedAt: undefined }, day);
  await tell(await asPlayer(server, bo.id), tryAt(5), day);
  assert.equal(await watch(bo, todays), "try-first", "the first try is only paused");
  await tell(bo, tryAt(2), day);
  assert.equal(await watch(bo, todays), 200);
});

serverTest("a device that is signed out, deleted or unknown enters nothing under nobody", async (server) => {
  const ann = await newPlayer(server, "Ann");
  const tablet = await asPlayer(server, ann.id);
  const run = submission({ player: ann.id });
  assert.equal((await send(tablet, submission({ seed: 2 }))).record.player, ann.id, "a tap is enough");
  await ann.ask("PUT", "/api/player/pin", { pin: "1234" });
  assert.equal((await send(tablet, submission())).refused, "signed-out");
  assert.equal((await send(withToken(server), run)).refused, "unknown-player");
  await tablet.ask("POST", `/api/players/${ann.id}/devices`, { pin: "1234" });
  assert.equal((await send(tablet, run)).record.player, ann.id);

  await tell(ann, tryAt(1));
  await server.call("DELETE", `/api/host/players/${ann.id}`);
  assert.equal((await send(ann, submission({ seed: 3 }))).refused, "player-deleted");
  assert.equal((await server.get("/api/tables/link-1")).body.total, 0);
  assert.deepEqual(
    [...(await everythingStored(server)).keys()].filter((key) => key.startsWith("first-try")),
    [],
  );
});

serverTest("stored tries and displaced records of version 1 keep their meaning", async (server) => {
  await server.halt();
  const database = await Database.open(server.folder, (database) => Promise.resolve(database));
  await database.write(SAMPLE.host.map(({ key, value }) => ({ key, value: encode(value) })));
  database.close();
  await server.start();
  const { entry, owner, try: later } = SAMPLE.host.at(-1).value;
  const device = withToken(server, owner);
  const { body } = await device.ask("GET", `/api/tables/daily-${DAY}`);
  assert.deepEqual(body, { total: 0, top: [], own: [], displaced: { ...entry, place: 0 } });
  assert.deepEqual(refusalOf(await win(device, { ...later, at: later.at - 1 })), LATER);
  assert.equal((await win(device, SAMPLE.browser.data[DAY])).record.place, 1);
});

serverTest("a guest's try counts for the player who takes the guest's things", async (server) => {
  const [ann, guest] = [await newPlayer(server, "Ann"), withToken(server)];
  await guest.ask("PUT", "/api/player", { name: "Calm Otter", guest: true });
  await tell(guest, tryAt(1));
  await win(ann, tryAt(5));
  await ann.ask("POST", "/api/player/guest", { token: guest.token });
  assert.deepEqual(await ranked(server), []);

  const [bo, bare] = [await newPlayer(server, "Bo"), withToken(server)];
  const { record } = await win(bare, tryAt(1));
  await win(bo, tryAt(5));
  await bo.ask("POST", "/api/player/guest", { token: bare.token });
  assert.deepEqual(await ranked(server), [record.id]);
});

serverTest(
  "a record that had no owner is weighed against the player's own once it is claimed",
  async (server) => {
    const ann = await newPlayer(server, "Ann");
    const { record } = (await server.post("/api/records", winOf(tryAt(1)))).body;
    await win(ann, tryAt(5));
    await sync(ann, "progress", { stars: [], bests: {}, daysTried: [], records: [record] });
    assert.deepEqual(await ranked(server), [record.id]);
  },
);

serverTest("a tapped device can't take a try back, or crowd it out", async (server) => {
  const ann = await newPlayer(server, "Ann");
  await tell(ann, tryAt(1));
  const tablet = await asPlayer(server, ann.id);
  for (const tries of [{}, { [DAY]: tryAt(9), "2999-01-01": tryAt(9) }]) {
    await sync(tablet, "daily-tries", tries);
  }
  const { copies } = (await ann.ask("POST", "/api/player/values", { values: [] })).body;
  assert.deepEqual(copies.map(({ text }) => JSON.parse(text).data).reduce(mergeTries), { [DAY]: tryAt(1) });
  assert.deepEqual(refusalOf(await win(tablet, tryAt(9))), LATER);
});
