// What a tapped and a proved device may do, and what a device is told about its players.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { LIMITS } from "../../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { hasRoomForTap, withDevice } from "../../../server/players/devices.ts";
import { Approvals } from "../../../server/players/approvals.ts";
import { hashOfToken, newPlayer } from "../../../server/players/stored_player.ts";
import { newSecret, serverTest } from "../harness.ts";
import { submission } from "../records/runs.ts";
import { addClass, approve, asHost, DECK, device, edit, lose, standings } from "./device.ts";

const DAY = 86_400_000;

serverTest("a tap changes no name, avatar or PIN, and lowers no proved device", async (server) => {
  const [own, tapped, first] = [device(server), device(server), device(server)];
  const mei = await own.name("Mei");
  await Promise.all([tapped.choose(mei), own.choose(mei)]);
  assert.deepEqual(await standings(own, tapped), ["proved", "tapped"]);
  for (const details of [{ name: "Rude" }, { avatar: 9 }]) {
    assert.equal((await tapped.put(details)).refused, "needs-approval");
  }
  assert.equal((await tapped.put({ name: "Mei" })).proved, false, "what changes nothing is answered");
  assert.equal(await tapped.setPin("1234"), "needs-approval");

  const [unused] = await addClass(server, "3B", "Zoe");
  await first.choose(unused);
  assert.equal(await first.setPin("1234"), "needs-approval", "the first device of a listed name");
  assert.equal(await first.setPin("1234", { ask: true }), "awaits-approval");
  await approve(server);
  assert.equal(await first.setPin("1234", { ask: true }), undefined);
  const { player, ...rights } = await first.news();
  assert.deepEqual([player.hasPin, rights], [true, { proved: true, pinVersion: 1, teaches: [] }]);
});

serverTest("whose things a token may touch follows its standing", async (server) => {
  const { players } = server.inner.stores;
  const [own, tapped] = [device(server), device(server)];
  const owners = () => [own, tapped].map(({ token }) => players.ownersOf(token));
  assert.deepEqual(owners(), [[own.token], [tapped.token]]);
  const mei = await own.name("Mei");
  await tapped.choose(mei);
  assert.deepEqual(owners(), [[own.token, tapped.token], [tapped.token]]);
  await edit(server, mei, { pin: "1234" });
  assert.deepEqual([owners(), await standings(own, tapped)], [[[], []], ["signed-out", "signed-out"]]);

  // The player's things lie under the token that made them, which a tap must not bring back.
  await edit(server, mei, { pin: null });
  await own.choose(mei);
  const [[secret]] = owners();
  assert.deepEqual([secret === own.token, players.withSecret(secret).id], [false, mei.id]);
  await asHost(server, "DELETE", `host/players/${mei.id}`);
  assert.deepEqual(owners(), [[], []]);
});

serverTest(
  "a device that was signed out has no secret of the player's, whatever it brought in",
  async (server) => {
    const { players } = server.inner.stores;
    const [own, tapped] = [device(server), device(server)];
    await tapped.choose(await own.name("Mei"));
    await tapped.send("POST", "player/guest", { token: hashOfToken(tapped.token) });
    await own.setPin("1234");
    assert.equal(players.withSecret(players.secretOf(tapped.token)), undefined);
  },
);

serverTest("a PIN is changed or removed only with the old one, or by approval", async (server) => {
  const [phone, tablet] = [device(server), device(server)];
  const mei = await phone.name("Mei");
  await phone.setPin("1111");
  for (const pin of ["2222", null]) {
    assert.deepEqual([await phone.setPin(pin), await phone.setPin(pin, { old: "0000" })], [
      "needs-pin",
      "wrong-pin",
    ]);
  }
  for (const _ of ["sent", "sent again"]) {
    assert.equal(await phone.setPin("2222", { old: "1111" }), undefined);
  }
  assert.equal((await phone.news()).pinVersion, 2);

  await tablet.choose(mei, { ask: true });
  await approve(server);
  await tablet.choose(mei, { ask: true });
  assert.deepEqual(
    [await tablet.setPin("3333"), await tablet.setPin("4444")],
    [undefined, "needs-pin"],
    "one approval, one change",
  );
  assert.equal(await phone.setPin(null, { old: "3333" }), "signed-out");

  for (let n = 1; n < LIMITS.pinTries; n++) await tablet.setPin(null, { old: "0000" });
  await server.restart();
  assert.equal(await tablet.setPin(null, { old: "0000" }), "pin-locked");
  assert.equal(await phone.choose(mei, { pin: "3333" }), "pin-locked");
});

Deno.test("an approval stands for the old PIN for a few minutes only", () => {
  let now = 0;
  const [approvals, mei] = [new Approvals(() => now), newPlayer("Mei", 0)];
  approvals.ask(mei, { token: "token" });
  approvals.waiting()[0].allowed = true;
  assert.equal(approvals.isFresh("token"), false);
  assert.deepEqual([approvals.ask(mei, { token: "token" }), approvals.isFresh("token")], [null, true]);
  now += 301_000;
  assert.equal(approvals.isFresh("token"), false);
});

serverTest("no tap gets in behind a PIN that is set at the same moment", async (server) => {
  const own = device(server);
  const mei = await own.name("Mei");
  const others = Array.from({ length: 8 }, () => device(server));
  const tap = (other) => other.choose(mei);
  await Promise.all([...others.slice(0, 4).map(tap), own.setPin("1234"), ...others.slice(4).map(tap)]);
  assert.ok(!(await standings(...others)).includes("tapped"));
});

Deno.test("a tap takes only the place of a tapped device that has been away for 30 days", () => {
  const come = (player, token, proved, seenAt) => withDevice(player, { token, proved, seenAt });
  let player = come(newPlayer("Mei", 0), "proved", true, 0);
  for (let n = 1; n < SERVER_LIMITS.playerDevices; n++) player = come(player, `tap ${n}`, false, n);
  const hasRoom = (token, now) => hasRoomForTap(player, token, now);
  assert.deepEqual([hasRoom("new", 30 * DAY), hasRoom("tap 9", 0), hasRoom("new", 31 * DAY)], [
    false,
    true,
    true,
  ]);
  const { devices, signedOut } = come(player, "new", false, 31 * DAY);
  assert.deepEqual([devices.length, signedOut.length], [SERVER_LIMITS.playerDevices, 1]);
  assert.deepEqual(devices.slice(0, 2).map(({ token }) => token), ["proved", "tap 2"]);
});

serverTest(
  "with no room left a newcomer needs approval, and a device that is in touch keeps its place",
  async (server) => {
    const { players } = server.inner.stores;
    const [own, late] = [device(server), device(server)];
    const mei = await own.name("Mei");
    const taps = Array.from({ length: SERVER_LIMITS.playerDevices - 1 }, () => device(server));
    await Promise.all(taps.map((tap) => tap.choose(mei)));
    await players.update(
      mei.id,
      ({ devices }) => ({ devices: devices.map((old) => ({ ...old, seenAt: 0 })) }),
    );
    await taps[0].sync();
    await server.post("/api/device", { players: taps.slice(1).map(({ token }) => ({ token })) }, {});
    assert.equal(await late.choose(mei), "needs-approval");
    await late.choose(mei, { ask: true });
    await approve(server);
    assert.equal(await late.choose(mei, { ask: true }), undefined);
    assert.deepEqual(await standings(own, late), ["proved", "proved"]);
  },
);

serverTest("one request tells a device what became of each of its players", async (server) => {
  const names = ["Renamed", "Merged", "Locked", "Deleted"];
  const devices = names.map(() => device(server));
  const [renamed, merged, locked, deleted] = await Promise.all(devices.map((one, i) => one.name(names[i])));
  await edit(server, renamed, { name: "Ann" });
  await asHost(server, "POST", `host/players/${merged.id}/merge`, { into: renamed.id });
  await edit(server, locked, { name: "Bo", group: "3B", pin: "1234" });
  await asHost(server, "DELETE", `host/players/${deleted.id}`);
  await server.restart();

  const strangers = [locked.id, deleted.id, ulid(), undefined].map((id) => ({ token: newSecret(), id }));
  const before = Date.now();
  const { now, players } = (await server.post(
    "/api/device",
    { players: [...devices.map(({ token }) => ({ token })), ...strangers] },
    {},
  )).body;
  assert.ok(now >= before && now <= Date.now());
  assert.deepEqual(players.map(({ refused, player }) => [refused, player?.name, player?.group]), [
    [undefined, "Ann", null],
    [undefined, "Ann", null],
    ["signed-out", "Bo", null],
    ["player-deleted", undefined, undefined],
    ["unknown-device", "Bo", null],
    ["player-deleted", undefined, undefined],
    ["unknown-player", undefined, undefined],
    ["unknown-player", undefined, undefined],
  ]);
  assert.equal(
    (await server.post("/api/device", { players: [{ token: "x" }] }, {})).body.refused,
    "bad-request",
  );
  for (const details of [{ guest: true }, { id: ulid(), known: { proved: true } }]) {
    assert.equal((await devices[3].put({ name: "Deleted", ...details })).refused, "player-deleted");
  }
});

serverTest("a merge signs the tapped devices out where the result has a PIN", async (server) => {
  const [a, b, tapped] = [device(server), device(server), device(server)];
  const [mei, twin] = [await a.name("Mei"), await b.name("Meimei")];
  await tapped.choose(mei);
  await b.setPin("1234");
  await asHost(server, "POST", `host/players/${twin.id}/merge`, { into: mei.id });
  assert.deepEqual(await standings(a, b, tapped), ["proved", "proved", "signed-out"]);
  assert.deepEqual([await tapped.choose(mei), await tapped.choose(mei, { pin: "1234" })], [
    "needs-pin",
    undefined,
  ]);
});

serverTest("a stranded seat's holder becomes a guest only when the seat is taken", async (server) => {
  const [owner, guest] = await server.fillRoom(2);
  await server.pass(15_000);
  for (const seat of [owner, guest]) await lose(server, seat);
  const [a, b] = [0, 1].map(() => device(server, newSecret(), `http://localhost:${server.port}`));
  const take = (taker, { id }, proof = {}) =>
    taker.send("POST", `rooms/${owner.room.id}/stranded/${id}`, proof);
  const listed = async () => (await asHost(server, "GET", "players")).players.map(({ name }) => name);

  assert.equal((await take(a, owner)).refused, "needs-approval");
  assert.equal((await take(a, owner, { ask: true })).refused, "awaits-approval");
  await approve(server, false);
  assert.deepEqual([(await take(a, owner, { ask: true })).refused, await listed()], ["not-approved", []]);

  const { player, proved } = await take(b, guest);
  assert.deepEqual([player.name, player.isGuest, proved], ["Guest 1", true, false]);
  await take(a, owner, { ask: true });
  await approve(server);
  assert.deepEqual([(await take(a, owner, { ask: true })).proved, await listed()], [true, [
    "Guest 1",
    "Owner",
  ]]);
});

serverTest(
  "a guest has a name of their own until they choose one, and a taken name can be refused",
  async (server) => {
    const [a, b, c] = [device(server), device(server), device(server)];
    const name = "Extraordinarily Large Red Owls";
    const made = await Promise.all([a, b].map((one) => one.put({ name, guest: true })));
    assert.deepEqual(made.map(({ player }) => player.name).sort(), ["Extraordinarily Large Red Ow 2", name]);
    assert.deepEqual(await b.put({ name, guest: true }), made[1], "sent again");
    assert.equal((await a.put({ avatar: 7 })).player.isGuest, true);
    assert.equal((await a.put({ name: "Ann", ifFree: true })).player.isGuest, undefined);
    for (const other of [b, c]) {
      assert.equal(
        (await other.put({ name: "ANN", ifFree: true })).refused,
        "name-taken",
      );
    }
    assert.equal((await a.put({ name: "ann", ifFree: true })).player.name, "ann");
    assert.equal((await c.name("Ann")).name, "Ann");
  },
);

serverTest("a guest's things go to a player, and nothing else does", async (server) => {
  const [own, tapped, guest, bare, thief, ann] = Array.from({ length: 6 }, () => device(server));
  const mei = await own.name("Mei");
  await tapped.choose(mei);
  await ann.name("Ann");
  const { player: panda } = await guest.put({ name: "Panda", guest: true });
  await thief.choose(panda);
  const give = ({ token }, to = tapped) => to.send("POST", "player/guest", { token });
  assert.deepEqual([(await give(thief)).refused, (await give(ann)).refused], [
    "needs-approval",
    "token-in-use",
  ]);
  assert.equal((await give(guest, bare)).refused, "unknown-player");

  await guest.setPin("1234");
  await guest.send("POST", "records", submission({ name: "Panda" }));
  for (const maker of [guest, bare]) await maker.send("POST", "decks", DECK);
  for (const giver of [guest, bare, guest, bare]) {
    const { player, proved } = await give(giver);
    assert.deepEqual([player.name, player.hasPin, player.isGuest, proved], ["Mei", false, undefined, false]);
  }
  assert.deepEqual(await standings(own, guest, bare, thief), [
    "proved",
    "signed-out",
    "signed-out",
    "signed-out",
  ]);
  assert.deepEqual([await own.decks(), (await own.send("GET", "tables/link-1")).top[0].player], [2, mei.id]);
  assert.deepEqual((await own.send("GET", "players")).players.map(({ name }) => name), ["Mei", "Ann"]);
});
