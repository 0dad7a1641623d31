// Records and their players: both views against a plain reference, the daily try, and what the host's changes do.
import assert from "node:assert/strict";
import { totalsOf } from "../../../game/players/profile.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { rankOf } from "../../../game/records/record.ts";
import { Database } from "../../../server/db/database.ts";
import { encode } from "../../../server/db/stored_json.ts";
import { PAGE_RANKS } from "../../../server/records/ranking.ts";
import { recordChanges } from "../../../server/records/entries.ts";
import { RecordStore } from "../../../server/records/store.ts";
import { call, newSecret, serverTest } from "../harness.ts";
import { asPlayer, everythingStored, monthOfPlay, newPlayer, sync } from "../players/profiles.ts";
import { photo, submission } from "./runs.ts";

const DAY = "2026-01-01";
const enter = async (player, run) => (await player.ask("POST", "/api/records", submission(run))).body;
const lines = ({ top }) => top.map(({ place, name }) => `${place} ${name}`);
const view = async (server, query = "?view=best") =>
  lines((await server.get(`/api/tables/link-1${query}`)).body);

serverTest("both views agree with a plain sort through splits, removals and restarts", async (server) => {
  await server.halt();
  const database = await Database.open(server.folder, (database) => Promise.resolve(database));
  const random = createRandom(5);
  const run = submission();
  const players = {
    withSecret: (secret) =>
      secret?.length === 2 ? { id: secret[0], name: secret[0], secrets: [secret] } : undefined,
  };
  const result = () => ({
    table: "link-1",
    name: pick(["Ann", "ANN", "Bo"], random),
    time: Math.floor(random() * 400),
    score: pick([1, 2], random),
  });
  let all = [];
  /** As the sample folder data-v1 has them: no owner and no ranking. */
  async function writeReleased(count) {
    const entries = Array.from(
      { length: count },
      (_, i) => ({ ...result(), id: `0${1e6 + all.length + i}` }),
    );
    all.push(...entries.map((entry) => ({ ...entry, person: entry.name.toLowerCase() })));
    const changes = entries.flatMap((entry) => recordChanges({ entry }, run).slice(0, 2));
    await database.write([...changes, { key: ["record-count"], value: encode(all.length) }]);
  }
  let store;
  async function reopen() {
    store = new RecordStore(database, players);
    await store.recover();
  }
  const placed = (rows) => {
    const sorted = rows.toSorted((a, b) => rankOf(a) - rankOf(b) || (a.id < b.id ? -1 : 1));
    const ranks = sorted.map(rankOf);
    return sorted.map((row, index) => ({ ...row, place: ranks.indexOf(ranks[index]) + 1 }));
  };
  const brief = (rows) => rows.map(({ id, place }) => [id, place]);

  for (let batch = 0; batch < 10; batch++) await writeReleased(PAGE_RANKS / 5 - 1);
  await reopen();
  for (let seed = 0; seed < 90; seed++) {
    const owner = pick(["a1", "a2", "b1", "c1", undefined], random);
    const wanted = result();
    const replay = { ...run.replay, spec: { ...run.replay.spec, seed: seed + 10 } };
    const { record } = await store.add(wanted, { ...run, replay }, owner);
    all.push({ ...record, owner, person: owner?.[0] ?? wanted.name.toLowerCase() });
    if (seed % 30 === 29) {
      const [{ id }] = placed(all);
      assert.equal(await store.remove(id), null);
      all = all.filter((row) => row.id !== id);
    }
    if (seed % 7 === 6) {
      const { id } = placed(all).find((row) => row.owner === owner && row.date) ?? placed(all)[0];
      assert.equal(await store.remove(id), null);
      all = all.filter((row) => row.id !== id);
    }
    if (seed % 25 === 20) {
      assert.ok(await store.forgetPlayer({ secrets: ["a1", "a2"] }));
      all = all.filter(({ person }) => person !== "a");
    }
    if (seed === 40) await writeReleased(3);
    if (seed % 4 === 0) await reopen();

    const rows = placed(all);
    const some = rows.filter((_, index) => index % 211 === seed);
    const { total, top, own } = await store.leaderboard("link-1", some.map(({ id }) => id));
    assert.deepEqual([total, brief(top), brief(own)], [all.length, brief(rows.slice(0, 50)), brief(some)]);
    const bests = placed([...Map.groupBy(rows, ({ person }) => person).values()].map(([best]) => best));
    const shown = await store.bests("link-1", [], "a2");
    assert.deepEqual(brief(shown.top), brief(bests));
    assert.deepEqual(brief(shown.own), brief(bests.filter(({ person }) => person === "a")));
  }

  await store.leaderboard("link-1", []);
  await reopen();
  const scan = database.scan.bind(database);
  let scanned = 0;
  database.scan = async function* (...range) {
    for await (const entry of scan(...range)) yield (scanned++, entry);
  };
  await store.leaderboard("link-1", [all[0].id]);
  await store.bests("link-1", []);
  assert.equal(scanned, 50 + 6, "a first read scans only the top and the best of each owner or name");

  scanned = 0;
  const own = all.filter(({ owner }) => owner === "b1").length;
  await store.forgetPlayer({ secrets: ["b1"] });
  await reopen();
  assert.equal((await store.leaderboard("link-1", [])).total, all.length - own);
  assert.ok(own > 0 && scanned < 50 + 90, "a delete scans only the player's own records");
  database.close();
});

serverTest("a daily board has one try for each player, whatever their devices", async (server) => {
  const [ann, bo] = [await newPlayer(server, "Ann"), await newPlayer(server, "Bo")];
  const device = newSecret();
  const first = await enter(ann, { day: DAY, device, pace: 900 });
  assert.equal((await enter(bo, { day: DAY, device, pace: 800 })).record.player, bo.id);
  const annsPhone = await asPlayer(server, ann.id);
  const again = await enter(annsPhone, { day: DAY, pace: 700 });
  assert.deepEqual([again.refused, again.record.id], ["repeated", first.record.id]);
  assert.equal((await server.post("/api/records", submission({ day: DAY, device, pace: 600 }))).status, 409);
  await server.call("DELETE", `/api/records/${first.record.id}`);
  await server.restart();
  assert.equal((await enter(annsPhone, { day: DAY, pace: 700 })).refused, "repeated");
  assert.equal((await enter(annsPhone, { day: "2026-01-02" })).record.place, 1);
});

serverTest("records follow a claim, a new name and a merge", async (server) => {
  const released = [];
  for (const [seed, name] of ["Ann", "Cy"].entries()) {
    released.push(
      (await server.post("/api/records", submission({ seed, name, pace: 500 + seed }))).body.record,
    );
  }
  const [ann, bo] = [await newPlayer(server, "Ann"), await newPlayer(server, "Bo")];
  await enter(ann, { seed: 5, pace: 700 });
  await enter(bo, { seed: 6, pace: 600 });
  await sync(ann, "progress", { records: released });
  assert.deepEqual(await view(server), ["1 Ann", "2 Cy", "3 Bo"]);
  await server.call("PATCH", `/api/host/players/${ann.id}`, { name: "Anna" });
  assert.deepEqual(await view(server, ""), ["1 Anna", "2 Cy", "3 Bo", "4 Anna"]);
  await server.post(`/api/host/players/${ann.id}/merge`, { into: bo.id });
  await server.restart();
  assert.deepEqual(await view(server), ["1 Bo", "2 Cy"]);
  assert.deepEqual((await server.get(`/api/records/${released[1].id}`)).body.record, released[1]);

  const details = { name: "Cy", records: released };
  const cy = await call(server.origin, "PUT", "/api/player", details, {
    authorization: `Bearer ${newSecret()}`,
  });
  const { top } = (await server.get("/api/tables/link-1?view=best")).body;
  assert.deepEqual(top.map(({ player }) => player), [bo.id, cy.body.player.id]);
});

serverTest("a deleted player leaves nothing in the database, and others lose nothing", async (server) => {
  const [ann, duplicate, bo] = await Promise.all(
    ["Annabel", "Annie", "Bo"].map((name) => newPlayer(server, name)),
  );
  await enter(bo, { seed: 1, name: "Bo", pace: 2000 });
  const before = await everythingStored(server);
  const secrets = [ann, duplicate].map(({ token }) => token);
  for (const [index, player] of [ann, duplicate].entries()) {
    await enter(player, { seed: 2 + index, name: "Annabel" });
    await enter(player, { day: DAY, name: "Annabel", pace: 700 + index });
    for (const name of ["history", "saves", "progress"]) {
      await sync(player, name, { note: `Annabel ${index}` });
    }
    const sent = await player.ask("POST", "/api/deck-photos", photo(index));
    const cards = [{ front: sent.body, back: { text: "Annabel" } }, {
      front: { text: "a" },
      back: { text: "b" },
    }];
    const deck = await player.ask("POST", "/api/decks", { name: "Annabel's", cards });
    assert.ok(deck.body.id);
  }
  await server.post(`/api/host/players/${duplicate.id}/merge`, { into: ann.id });
  assert.equal((await server.call("DELETE", `/api/host/players/${ann.id}`)).status, 200);

  const after = await everythingStored(server);
  const traces = new RegExp(["Ann", ...secrets].join("|"));
  assert.deepEqual([...after].filter((entry) => traces.test(entry.join())), []);
  const kinds = [...after.keys()].filter((key) => !before.has(key)).map((key) => key.split("/")[0]);
  assert.deepEqual([...new Set(kinds)], ["mark"]);
  assert.deepEqual(await view(server), ["1 Bo"]);
});

serverTest(
  "a player's page merges their devices' copies, and a PIN keeps it from strangers",
  async (server) => {
    const ann = await newPlayer(server, "Ann");
    const { history, progress } = monthOfPlay(DAY);
    await sync(ann, "history", history);
    await sync(ann, "history", { ...history, counts: { tablet: [2, 1] } });
    await sync(ann, "history", "junk");
    await sync(ann, "progress", progress);
    const path = `/api/players/${ann.id}/profile`;
    const { body } = await server.get(path);
    assert.deepEqual([totalsOf(body.history), body.days["2025-12-31"]], [{ games: 32, wins: 23 }, 83_000]);
    await ann.ask("PUT", "/api/player/pin", { pin: "1234" });
    const from = async (headers) =>
      (await call(server.origin, "GET", path, undefined, headers))
        .body;
    assert.equal((await from({})).refused, "needs-pin");
    assert.equal((await from({ authorization: `Bearer ${ann.token}` })).player.name, "Ann");
    assert.equal((await server.get(path)).status, 200);
  },
);
