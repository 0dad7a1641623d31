// A delete or a merge that is cut short at any write is either not begun or finished at the next start.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { PROGRESS } from "../../../game/players/progress.ts";
import { encode } from "../../../server/db/stored_json.ts";
import { newPlayer as storedPlayer } from "../../../server/players/stored_player.ts";
import { serverTest } from "../harness.ts";
import { photo, submission } from "../records/runs.ts";
import { asHost, DECK, device, stopAfter } from "./device.ts";
import { sync } from "./profiles.ts";

const DAY = "2026-01-01";
let seed = 0;

async function playerWithThings(server, name, guest = false) {
  const phone = device(server);
  const { player } = await phone.put({ name, guest });
  const ask = phone.send.bind(phone);
  await sync({ ask: (method, path, body) => ask(method, path.slice(5), body) }, "progress", {
    ...PROGRESS.empty,
    daysTried: [`20${10 + seed % 2}-01-01`],
  });
  // Of two daily runs the longer counts as begun first, and so stays ranked after a merge.
  const runs = [submission({ seed: ++seed }), submission({ day: DAY, pace: 2000 - 10 * seed })];
  const records = [];
  for (const run of runs) records.push((await ask("POST", "records", run)).record.id);
  return { ...phone, id: player.id, records, deck: (await ask("POST", "decks", DECK)).id };
}

async function stateOf(server, { id, records, deck }) {
  const { players, playerValues } = server.inner.stores;
  const places = [];
  for (const record of records) places.push((await server.get(`/api/records/${record}`)).body.record?.place);
  return {
    is: players.get(id)?.id,
    days: (await playerValues.read(id, "progress")).flatMap(({ daysTried }) => daysTried).length,
    ranked: places.filter((place) => place > 0).length,
    hasDeck: (await server.get(`/api/decks/${deck}`)).status === 200,
  };
}

const whole = ({ id }) => ({ is: id, days: 1, ranked: 2, hasDeck: true });
const NOTHING = { is: undefined, days: 0, ranked: 0, hasDeck: false };

serverTest("a delete that stops at any write is finished at the next start", async (server) => {
  const bo = await playerWithThings(server, "Bo");
  for (let writes = 0, isCut = true; isCut; writes++) {
    const ann = await playerWithThings(server, `Ann ${writes}`);
    const front =
      (await server.post("/api/deck-photos", photo(writes), { authorization: `Bearer ${ann.token}` })).body;
    assert.ok((await ann.send("POST", "decks", { name: "Us", cards: [{ front }, ...DECK.cards] })).id);
    const seat = await server.join({ token: ann.token });
    await server.restart();
    const stop = stopAfter(server, writes);
    await asHost(server, "DELETE", `host/players/${ann.id}`);
    isCut = stop.isCut;
    await server.restart();
    assert.deepEqual(await stateOf(server, ann), writes === 0 ? whole(ann) : NOTHING, `after ${writes}`);
    const photos = await Array.fromAsync(server.inner.database.scan(["deck-photo"]));
    assert.equal(photos.length, 1, `only that of the delete that never began, after ${writes}`);
    assert.equal(server.inner.seats.isSeated(seat.room.id, ann.token), writes === 0);
    assert.deepEqual([await stateOf(server, bo), server.inner.stores.players.departures()], [whole(bo), []]);
    assert.equal((await server.get("/api/tables/link-1")).body.total, 2);
  }
});

serverTest("a damaged record doesn't stop a delete", async (server) => {
  const ann = await playerWithThings(server, "Ann");
  await server.inner.database.write([{ key: ["record", ann.records[0]], value: new Uint8Array([0x58]) }]);
  await asHost(server, "DELETE", `host/players/${ann.id}`);
  assert.deepEqual([await stateOf(server, ann), server.inner.stores.players.departures()], [NOTHING, []]);
  assert.equal((await server.get("/api/tables/link-1")).body.total, 0);
});

for (const isGuest of [false, true]) {
  serverTest(
    `a merge of a ${isGuest ? "guest" : "player"} that stops at any write is too`,
    async (server) => {
      for (let writes = 0, isCut = true; isCut; writes++) {
        const ann = await playerWithThings(server, `Ann ${writes}`);
        const twin = await playerWithThings(server, `Twin ${writes}`, isGuest);
        const stop = stopAfter(server, writes);
        if (isGuest) await ann.send("POST", "player/guest", { token: twin.token });
        else await asHost(server, "POST", `host/players/${twin.id}/merge`, { into: ann.id });
        isCut = stop.isCut;
        await server.restart();
        assert.deepEqual(
          [await stateOf(server, ann), await stateOf(server, twin)],
          writes === 0
            ? [whole(ann), whole(twin)]
            : [{ ...whole(ann), days: 2 }, { is: ann.id, days: 0, ranked: 1, hasDeck: true }],
          `after ${writes}`,
        );
      }
    },
  );
}

serverTest("what a full disk left undone is finished once it takes writes again", async (server) => {
  const [ann, twin] = [await playerWithThings(server, "Ann"), await playerWithThings(server, "Twin")];
  const { health } = server.inner.database;
  stopAfter(server, 1);
  await asHost(server, "POST", `host/players/${twin.id}/merge`, { into: ann.id });
  delete health.attempt;
  stopAfter(server, 1);
  await asHost(server, "DELETE", `host/players/${ann.id}`);
  delete health.attempt;
  await device(server).name("Bo");
  await server.inner.departures.idle();
  assert.deepEqual([await stateOf(server, ann), await stateOf(server, twin)], [NOTHING, NOTHING]);
});

serverTest("others sign in and enter records while a player's things are being deleted", async (server) => {
  const ann = await playerWithThings(server, "Ann");
  const [reached, held] = [Promise.withResolvers(), Promise.withResolvers()];
  server.inner.stores.series.forgetPlayer = () => (reached.resolve(), held.promise);
  const deleted = asHost(server, "DELETE", `host/players/${ann.id}`);
  await reached.promise;
  assert.equal(await device(server).choose(await playerWithThings(server, "Bo")), undefined);
  held.resolve(true);
  assert.deepEqual(await deleted, { removed: ann.id });
});

serverTest("the sample of an unfinished delete is finished", async (server) => {
  const sample = JSON.parse(
    Deno.readTextFileSync(new URL("../../fixtures/departure-v1.json", import.meta.url)),
  );
  await server.inner.database.write(sample.map(({ key, value }) => ({ key, value: encode(value) })));
  await server.restart();
  const left = await Array.fromAsync(server.inner.database.scan([]));
  assert.deepEqual(left.map(({ key }) => key[0]).filter((kind) => /^player/.test(kind)), ["player"]);
});

serverTest("players with any number of devices and secrets are moved, merged and deleted", async (server) => {
  const { players } = server.inner.stores;
  const withSecrets = (name, count) => {
    const tokens = Array.from(
      { length: Math.max(count, SERVER_LIMITS.playerDevices) },
      () => `${++seed}`.padStart(32, "0"),
    );
    const devices = tokens.slice(0, SERVER_LIMITS.playerDevices).map((token) => ({
      token,
      proved: true,
      seenAt: 0,
    }));
    const secrets = tokens.slice(0, count);
    return { ...storedPlayer(name, 0), id: ulid(), secrets, devices };
  };
  const [big, twin, ...pupils] = [3600, 3600, ...Array(240).fill(1)].map((n, i) => withSecrets(`P${i}`, n));
  await players.change(() => [big, twin, ...pupils]);
  const ids = [big, twin, ...pupils].map(({ id }) => id);
  assert.equal(
    (await asHost(server, "POST", "host/groups", { players: ids, group: "3B" })).players.length,
    242,
  );
  const merge = ({ id }) => asHost(server, "POST", `host/players/${id}/merge`, { into: big.id });
  assert.deepEqual([(await merge(twin)).refused, (await merge(pupils[0])).player.id], [
    "players-full",
    big.id,
  ]);
  assert.deepEqual(await asHost(server, "DELETE", `host/players/${big.id}`), { removed: big.id });
  await server.restart();
  assert.equal(server.inner.stores.players.list("3B").length, 240);
});
