// A player's values between pages and a real host: syncing comes to rest, and a value needs no code to travel.
import assert from "node:assert/strict";
import { formatValue } from "../../../game/core/browser_value.ts";
import { serverTest } from "../../server/harness.ts";
import { sync } from "../../server/players/profiles.ts";
import { submission } from "../../server/records/runs.ts";
import { LINK_SAVE } from "../saves.ts";
import { choose, make, openDevice } from "./device.ts";

const copiesOf = (server, { id }, name) => server.inner.stores.playerValues.read(id, name);
const layout = (name) => ({ at: 1, item: { name, layout: "##", gravity: "none", kinds: null } });

/** The storage of a first player who has layouts. These pages never load the layouts' code. */
function withLayouts(layouts) {
  const values = { layouts, synced: { layouts: { covers: [], inbox: [] } } };
  return new Map(Object.entries(values).map(([name, data]) => [`lianliankan.${name}`, formatValue(data)]));
}

async function expectRest(server, ...devices) {
  const syncAll = async () => {
    for (const device of devices) await device.syncPlayers();
  };
  for (let round = 0; round < 3; round++) await syncAll();
  const { writes } = server.inner.database;
  await syncAll();
  assert.equal(server.inner.database.writes, writes);
  for (const device of devices) {
    assert.deepEqual(device.reportValues(device.me().slot).filter(({ text }) => text), []);
  }
}

for (const pin of [undefined, "1234"]) {
  serverTest(
    `a save that two devices write differently comes to rest, ${pin ? "proved" : "tapped"}`,
    async (server) => {
      const [phone, tablet] = [await openDevice(server), await openDevice(server)];
      await choose(tablet, await make(phone, "Mei", pin), { pin });
      phone.saves.set([{ ...LINK_SAVE, id: "game", parked: false }]);
      await expectRest(server, phone, tablet);
      assert.deepEqual([phone, tablet].map(({ saves }) => saves.value.map(({ parked }) => parked)), [
        [false],
        [true],
      ]);
      tablet.dropSave(tablet.saves.value[0].id, tablet.me().slot);
      await expectRest(server, phone, tablet);
      assert.deepEqual(phone.saves.value, []);
    },
  );
}

serverTest("a tapped device that has lowered a figure gets the host's back", async (server) => {
  const [phone, tablet] = [await openDevice(server), await openDevice(server)];
  phone.progress.change({ stars: [3] });
  await choose(tablet, await make(phone, "Mei"));
  tablet.progress.change({ stars: [1, 2] });
  await expectRest(server, phone, tablet);
  assert.deepEqual([phone.progress.value.stars, tablet.progress.value.stars], [[3, 2], [3, 2]]);
});

for (const pin of [undefined, "1234"]) {
  serverTest(
    `a guest's value reaches a ${pin ? "proved" : "tapped"} player's without its code`,
    async (server) => {
      const mei = await make(
        await openDevice(server, { items: withLayouts({ a: layout("own") }) }),
        "Mei",
        pin,
      );
      const tablet = await openDevice(server, { items: withLayouts({ b: layout("guest's") }) });
      await choose(tablet, mei, { pin });
      for (const _ of ["once", "again"]) tablet.copyValues("", tablet.me().slot);
      await expectRest(server, tablet);
      assert.deepEqual((await copiesOf(server, mei, "layouts")).flatMap(Object.keys).sort(), ["a", "b"]);
    },
  );
}

serverTest(
  "a waiting record stays on its device, and one that the host holds is entered once",
  async (server) => {
    const phone = await openDevice(server);
    const mei = await make(phone, "Mei");
    const ask = (method, path, body) =>
      server.call(method, path, body, { authorization: `Bearer ${mei.token}` });
    await sync({ ask }, "waiting-records", [submission({ name: "Mei" })]);
    await phone.syncPlayers();
    await phone.sendWaitingRecords();
    await expectRest(server, phone);
    assert.deepEqual((await server.get("/api/tables/link-1")).body.top.map(({ player }) => player), [mei.id]);
    assert.deepEqual([await copiesOf(server, mei, "waiting-records"), phone.waitingRecords.value], [[], []]);
  },
);
