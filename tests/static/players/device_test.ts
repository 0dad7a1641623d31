// A browser's players against a real host: following its word, guests, typed names, and a host that has lost data.
import assert from "node:assert/strict";
import { serverTest, startTestServer } from "../../server/harness.ts";
import { submission } from "../../server/records/runs.ts";
import { choose, make, openDevice } from "./device.ts";

const onHost = (server) => server.inner.stores.players.list();
const namesOn = (server) => onHost(server).map(({ name }) => name).sort();
const starsOf = (device) => device.progress.value.stars;
const earn = (device, stars) => device.noteStars(1, stars, device.me().slot);
const patch = (server, { id }, changes) => server.call("PATCH", `/api/host/players/${id}`, changes);
const byId = ({ id, name, avatar }) => ({ id, name, avatar });

async function withEmptyHost(body) {
  const empty = await startTestServer();
  await body(empty).finally(() => empty.stop());
}

serverTest(
  "a tablet follows a rename, a PIN and a delete of the player who isn't playing",
  async (server) => {
    const tablet = await openDevice(server);
    const ann = await make(tablet, "Ann");
    earn(tablet, 3);
    await make(tablet, "Bo");

    await patch(server, ann, { name: "Anna" });
    await tablet.syncPlayers();
    assert.deepEqual(tablet.playersHere().map(({ name }) => name), ["Bo", "Anna"]);

    await patch(server, ann, { pin: "1234" });
    await tablet.syncPlayers();
    tablet.link.isOnline = false;
    assert.deepEqual([await choose(tablet, ann), await choose(tablet, ann, { pin: "1234" })], [
      "no-host",
      "no-host",
    ]);

    tablet.link.isOnline = true;
    await patch(server, ann, { name: "Annie" });
    await tablet.syncPlayers();
    assert.equal(tablet.findLocal(ann.slot).name, "Annie");

    tablet.waitingRecords.update(() => [submission({ name: "Annie" })], ann.slot);
    await server.call("DELETE", `/api/host/players/${ann.id}`);
    await tablet.syncPlayers();
    assert.doesNotMatch([...tablet.items.values()].join(), /Ann|"stars":\[3/);
    assert.equal(tablet.me().name, "Bo");
    assert.ok(!tablet.link.paths.includes("/api/records"));
  },
);

serverTest(
  "offline a PIN is checked against the one last typed, until it changes elsewhere",
  async (server) => {
    const [tablet, phone] = [await openDevice(server), await openDevice(server)];
    const ann = await make(tablet, "Ann", "0042");
    const bo = await make(tablet, "Bo");
    tablet.link.isOnline = false;
    assert.equal(await choose(tablet, ann), "needs-pin");
    assert.equal(await choose(tablet, ann, { pin: "1111" }), "wrong-pin");
    assert.equal(await choose(tablet, ann, { pin: "0042" }), undefined);
    earn(tablet, 2);

    await choose(phone, ann, { pin: "0042" });
    assert.equal((await phone.setPin("7777")).refused, "needs-pin");
    assert.equal((await phone.setPin("7777", { pin: "0042" })).hasPin, true);
    tablet.link.isOnline = true;
    await tablet.syncPlayers();
    assert.deepEqual([tablet.me().name, starsOf(tablet)], [null, []]);
    tablet.link.isOnline = false;
    assert.equal(await choose(tablet, ann, { pin: "0042" }), "no-host");
    assert.equal(await choose(tablet, bo), undefined);

    tablet.link.isOnline = true;
    await choose(tablet, ann, { pin: "7777" });
    await phone.syncPlayers();
    assert.deepEqual(starsOf(phone), [2]);
  },
);

serverTest("an answer that was overtaken by a sign-in signs nobody out", async (server) => {
  const tablet = await openDevice(server);
  const ann = await make(tablet, "Ann");
  await patch(server, ann, { pin: "1234" });
  tablet.link.onAnswer = async () => {
    tablet.link.onAnswer = () => {};
    await tablet.admit({ ...byId(ann), room: ann.id }, { pin: "1234" });
  };
  await tablet.syncPlayers();
  assert.deepEqual([tablet.me().name, tablet.me().pin !== undefined], ["Ann", true]);
});

serverTest("after a merge the tablet lists one player, who has what both had", async (server) => {
  const [tablet, phone] = [await openDevice(server), await openDevice(server)];
  const double = await make(phone, "Annie");
  await choose(tablet, double);
  const ann = await make(tablet, "Ann", "1234");
  tablet.progress.update((all) => ({ ...all, stars: [0, 2] }), tablet.localFor(byId(double)).slot);
  assert.equal((await server.post(`/api/host/players/${double.id}/merge`, { into: ann.id })).status, 200);
  await tablet.syncPlayers();
  assert.deepEqual([tablet.playersHere().map(({ name }) => name), starsOf(tablet)], [["Ann"], [0, 2]]);
});

serverTest("a tapped device that has lost its place taps again, and can't rename", async (server) => {
  const [phone, tablet] = [await openDevice(server), await openDevice(server)];
  const ann = await make(phone, "Ann");
  await choose(tablet, ann);
  await server.inner.stores.players.update(ann.id, ({ devices }) => ({ devices: devices.slice(0, 1) }));
  earn(tablet, 1);
  tablet.editLocal(tablet.me().slot, { name: "Silly" });
  await tablet.syncPlayers();
  await tablet.syncPlayers();
  await phone.syncPlayers();
  assert.deepEqual([tablet.me().name, tablet.isProved(tablet.me()), starsOf(phone)], ["Ann", false, [1]]);
});

serverTest(
  "an empty host gets each player again under their id, and never without their PIN",
  async (server) => {
    const [phone, approved, tablet] = [
      await openDevice(server),
      await openDevice(server),
      await openDevice(server),
    ];
    const ann = await make(phone, "Ann", "0907");
    earn(phone, 3);
    const bo = await make(phone, "Bo");
    await choose(tablet, ann, { pin: "0907" });
    await approved.admit(byId(ann), { ask: true });
    const [{ id }] = (await server.get("/api/host/approvals")).body.requests;
    await server.post(`/api/host/approvals/${id}`, { allowed: true });
    approved.playAs((await approved.admit(byId(ann), { ask: true })).slot);
    await approved.syncPlayers();

    await withEmptyHost(async (empty) => {
      for (const { link } of [phone, approved, tablet]) link.server = empty;
      await approved.syncPlayers();
      assert.deepEqual([onHost(empty), approved.me().name], [[], "Ann"]);
      await phone.syncPlayers();
      assert.deepEqual(onHost(empty).map(({ id }) => id).sort(), [ann.id, bo.id]);
      const stranger = await openDevice(empty);
      assert.equal(await choose(stranger, ann), "needs-pin");
      await choose(stranger, ann, { pin: "0907" });
      assert.deepEqual(starsOf(stranger), [3]);
      await Promise.all([tablet.syncPlayers(), approved.syncPlayers()]);
      assert.deepEqual([tablet.me().name, approved.me().name], ["Ann", null]);
    });
  },
);

serverTest("a PIN that the host has lost is set again, and one that it removed is not", async (server) => {
  const phone = await openDevice(server);
  const ann = await make(phone, "Ann");
  const [older] = onHost(server);
  await phone.setPin("1234");
  await server.inner.stores.players.change(() => [older]);
  await phone.syncPlayers();
  const stranger = await openDevice(server);
  assert.equal(await choose(stranger, ann, { pin: "4321" }), "wrong-pin");
  await patch(server, ann, { pin: null });
  await phone.syncPlayers();
  assert.deepEqual([onHost(server)[0].pin, phone.me().hasPin], [null, false]);
});

serverTest(
  "a guest with a star is a player, under a name that stays, and is found at a new address",
  async (server) => {
    const phone = await openDevice(server);
    const [name, { avatar }] = [phone.ownName(), phone.me()];
    await phone.syncPlayers();
    await phone.syncPlayers();
    assert.deepEqual([onHost(server), phone.link.paths], [[], ["/api/device"]]);

    earn(phone, 2);
    await phone.speak("zh-Hans");
    await phone.syncPlayers();
    assert.deepEqual([phone.ownName(), phone.isGuest(phone.me())], [name, true]);
    const moved = await openDevice(server);
    const [found] = await moved.namesakesOf(name);
    await choose(moved, found);
    assert.deepEqual([found.isGuest, moved.me().avatar, starsOf(moved)], [true, avatar, [2]]);

    await make(phone, "Ann");
    assert.deepEqual([namesOn(server), phone.isGuest(phone.me()), starsOf(phone)], [["Ann"], false, [2]]);
  },
);

serverTest(
  "a guest's things go to a player only on a yes, also one that was said offline",
  async (server) => {
    const [phone, tablet] = [await openDevice(server), await openDevice(server)];
    const ann = await make(phone, "Ann");
    earn(tablet, 3);
    await tablet.syncPlayers();
    const guest = tablet.me();
    await choose(tablet, ann);
    assert.notEqual(tablet.me().token, guest.token);
    assert.deepEqual([starsOf(tablet), onHost(server).length], [[], 2]);

    tablet.link.isOnline = false;
    await choose(tablet, guest);
    assert.deepEqual(starsOf(tablet), [3]);
    await choose(tablet, ann, { isGuestTheirs: true });
    assert.deepEqual([starsOf(tablet), tablet.playersHere().map(({ name }) => name)], [[3], ["Ann"]]);

    const reloaded = await openDevice(server, { items: tablet.items });
    reloaded.link.onAnswer = (path) => {
      if (path === "/api/player/guest") throw new TypeError("lost");
    };
    await reloaded.syncPlayers();
    reloaded.link.onAnswer = () => {};
    await reloaded.syncPlayers();
    await phone.syncPlayers();
    assert.deepEqual([namesOn(server), starsOf(phone), reloaded.isProved(reloaded.me())], [
      ["Ann"],
      [3],
      false,
    ]);
    assert.equal(reloaded.findLocal(guest.slot), undefined);
  },
);

serverTest(
  "a name that was typed offline and is another's makes no second player unasked",
  async (server) => {
    await make(await openDevice(server), "Ann");
    const tablet = await openDevice(server);
    const madeUp = tablet.ownName();
    tablet.link.isOnline = false;
    await make(tablet, "ANN");
    earn(tablet, 1);
    tablet.link.isOnline = true;
    await tablet.syncPlayers();
    await tablet.syncPlayers();
    assert.deepEqual([tablet.me().takenName, tablet.me().name, starsOf(tablet)], ["ANN", madeUp, [1]]);
    assert.deepEqual(namesOn(server), ["Ann", madeUp].sort());

    tablet.giveName("ANN", { isNamesake: true });
    await tablet.syncPlayers();
    assert.deepEqual([namesOn(server), tablet.me().takenName], [["ANN", "Ann"], undefined]);
  },
);

serverTest("two who typed their names offline each find their stars under that name", async (server) => {
  const [phone, tablet] = [await openDevice(server), await openDevice(server)];
  const [ann, bo] = [await make(phone, "Ann"), await make(phone, "Bo")];
  tablet.link.isOnline = false;
  for (const [name, stars] of [["Ann", 1], ["Bo", 2]]) {
    await make(tablet, name);
    earn(tablet, stars);
  }
  tablet.link.isOnline = true;
  await tablet.syncPlayers();
  await tablet.syncPlayers();

  for (const [player, stars] of [[ann, 1], [bo, 2]]) {
    await choose(tablet, tablet.playersHere().find(({ name }) => name === player.name));
    assert.deepEqual([tablet.me().takenName, starsOf(tablet)], [player.name, [stars]]);
    await choose(tablet, player, { isGuestTheirs: true });
    assert.deepEqual([tablet.me().id, starsOf(tablet)], [player.id, [stars]]);
  }
  assert.deepEqual(namesOn(server), ["Ann", "Bo"]);
});

serverTest(
  "the host's time is known whatever the device's clock says, also after a reload offline",
  async (server) => {
    const clockAhead = -86_400_000;
    const phone = await openDevice(server, { clockAhead });
    await phone.syncPlayers();
    const reloaded = await openDevice(server, { clockAhead, items: phone.items });
    assert.ok(Math.abs(reloaded.hostNow() - Date.now()) < 5000);
  },
);

serverTest(
  "a name typed offline that is the typist's own leads to that player, and leaves no guest",
  async (server) => {
    const ann = await make(await openDevice(server), "Ann");
    const tablet = await openDevice(server);
    await make(tablet, "Ann");
    await tablet.syncPlayers();
    await choose(tablet, ann);
    assert.deepEqual([namesOn(server), tablet.playersHere().map(({ id }) => id)], [["Ann"], [ann.id]]);
  },
);

serverTest("a guest who was only tapped is copied on a yes, and loses nothing", async (server) => {
  const [phone, tablet] = [await openDevice(server), await openDevice(server)];
  earn(phone, 2);
  await phone.syncPlayers();
  await choose(tablet, phone.me());
  tablet.playAs(tablet.giveName("Bo").slot, true);
  await tablet.syncPlayers();
  await phone.syncPlayers();
  assert.deepEqual([starsOf(tablet), tablet.playersHere().map(({ name }) => name)], [[2], ["Bo"]]);
  assert.deepEqual([starsOf(phone), namesOn(server)], [[2], ["Bo", phone.ownName()].sort()]);
  assert.ok(tablet.localPlayers.value.every(({ givenTo }) => givenTo === undefined));
});

serverTest("a device whose clock is set back keeps a PIN locked no longer than it was", async (server) => {
  const phone = await openDevice(server);
  await make(phone, "Mei", "1234");
  const type = (digits) => phone.tryPin(phone.me(), phone.me().pin, digits);
  for (let miss = 0; miss < 5; miss++) type("0000");
  phone.link.clockAhead = -86_400_000;
  assert.equal(type("1234").wait, 60_000);
  phone.link.clockAhead += 60_000;
  assert.equal(type("1234"), null);
});
