// Players over real sockets and a real database: choosing, PINs, seats, values, and the host's list.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { digestOf } from "../../../game/players/copies.ts";
import { encode } from "../../../server/db/stored_json.ts";
import SAMPLE from "../../fixtures/players-v1.json" with { type: "json" };
import SAMPLE_2 from "../../fixtures/players-v2.json" with { type: "json" };
import { call, newSecret, serverTest } from "../harness.ts";
import { photo, submission } from "../records/runs.ts";
import { approve, asHost, DECK, device, lose, standings } from "./device.ts";

serverTest("a seat and decks follow a player, but a name alone takes over nobody", async (server) => {
  const [phone, tablet, owners] = [device(server), device(server), device(server)];
  const owner = await server.join({ token: owners.token });
  const room = owner.room.id;
  const seat = await server.join({ room, token: phone.token });
  const [mei, teacher] = [await phone.name("Mei"), await owners.name("Teacher")];
  await phone.send("POST", "decks", DECK);
  await tablet.send("POST", "decks", DECK);
  assert.equal(await tablet.choose(mei), "needs-approval");

  await lose(server, seat);
  assert.equal(await tablet.choose(mei), undefined);
  assert.deepEqual([await phone.decks(), await tablet.decks(), (await tablet.sync()).room], [2, 1, room]);
  const again = await server.join({ room, token: tablet.token, avatar: 5 });
  assert.deepEqual([again.id, again.member.avatar], [seat.id, 5]);

  // The device that made the player may come back. The one that chose the name may then neither enter nor leave.
  assert.equal(await seat.join(), null);
  assert.equal(await again.join(), "needs-proof");
  const leaving = await server.connect();
  leaving.send({ t: "leave", room, member: seat.id, token: tablet.token });
  assert.equal(await leaving.closeReason(), "left");
  assert.equal(server.roomState(room).members.length, 2);
  assert.equal(await tablet.setPin("1234"), "needs-approval");

  await server.restart();
  const other = device(server);
  assert.equal(await other.choose(teacher), "needs-approval", "the owner is away, and still the owner");
  for (const [allowed, answer] of [[false, "not-approved"], [true, undefined]]) {
    assert.equal(await other.choose(teacher, { ask: true }), "awaits-approval");
    await approve(server, allowed);
    assert.equal(await other.choose(teacher, { ask: true }), answer);
  }
  const back = await server.join({ room, token: other.token });
  assert.deepEqual([back.id, back.room.owner], [owner.id, owner.id]);
});

serverTest("a PIN signs the others out, has few tries, and reaches nobody", async (server) => {
  const [first, second, third] = [device(server), device(server), device(server)];
  const mei = await first.name("Mei");
  await first.send("POST", "decks", DECK);
  assert.equal(await first.setPin("7391"), undefined);
  assert.deepEqual([await second.choose(mei), await second.choose(mei, { pin: "7391" })], [
    "needs-pin",
    undefined,
  ]);
  assert.equal(await second.setPin("8642", { old: "7391" }), undefined);
  assert.deepEqual([(await first.sync([], mei.id)).refused, await first.decks()], ["signed-out", 0]);

  const tries = await Promise.all(Array.from({ length: 9 }, (_, n) => third.choose(mei, { pin: `000${n}` })));
  assert.equal(tries.filter((refused) => refused === "wrong-pin").length, LIMITS.pinTries - 1);
  await server.restart();
  assert.equal(await third.choose(mei, { pin: "8642" }), "pin-locked");
  const { players: [listed] } = (await server.get("/api/players")).body;
  assert.deepEqual(listed, { ...mei, hasPin: true, seenAt: listed.seenAt });
  assert.deepEqual(Object.keys(listed), ["id", "name", "avatar", "group", "hasPin", "seenAt"]);
  await asHost(server, "PATCH", `host/players/${mei.id}`, { pin: null });
  assert.equal(await third.choose(mei), undefined);
});

serverTest("a copy stays until one covers it, and one that is too large costs nothing", async (server) => {
  const [a, b] = [device(server), device(server)];
  const mei = await a.name("Mei");
  await a.setPin("1234");
  await b.choose(mei, { pin: "1234" });
  const put = (from, text, covered = []) =>
    from.sync([{ name: "stars", text, covers: covered.map(digestOf) }]);
  const texts = async () => (await a.sync()).copies.map(({ text }) => text).sort();
  await Promise.all([put(a, "a"), put(a, "a"), put(b, "b")]);
  assert.deepEqual(await texts(), ["a", "b"]);
  await put(a, "a2", ["a"]);
  assert.deepEqual((await put(b, "x".repeat(LIMITS.playerValue), ["b"])).unkept, ["stars"]);
  assert.deepEqual(await texts(), ["a2", "b"]);
  assert.deepEqual((await put(b, "both", ["a2", "b"])).copies, [{ name: "stars", digest: digestOf("both") }]);
});

serverTest(
  "a seat is offered only at another address, to someone who came after it was lost",
  async (server) => {
    const [owner, guest] = await server.fillRoom(2);
    const path = `/api/rooms/${owner.room.id}/stranded`;
    const elsewhere = `http://localhost:${server.port}`;
    const offered = async (origin, token = newSecret()) =>
      (await call(origin, "GET", path, undefined, { authorization: `Bearer ${token}` })).body.seats;
    assert.deepEqual(await offered(elsewhere), []);
    await server.pass(15_000);
    await lose(server, guest);
    assert.deepEqual(await offered(elsewhere), [{ member: guest.id, name: "Guest 1", colour: 1 }]);
    assert.deepEqual([await offered(server.origin), await offered(elsewhere, owner.hello.token)], [[], []]);
    assert.equal(
      (await device(server).send("POST", `${path.slice(5)}/${owner.id}`, {})).refused,
      "seat-in-use",
    );
  },
);

serverTest(
  "the host adds a class, merges two players, and deletes one with all they have",
  async (server) => {
    const [a, b] = [device(server), device(server)];
    const [mei, duplicate] = [await a.name("Mei"), await b.name("Meimei")];
    const add = (group) => asHost(server, "POST", "host/players", { names: "1. mei\n2. 王伟", group });
    const counts = ({ added, known }) => [added.length, known.length];
    assert.deepEqual([await add("3B"), await add("3b"), await add("4A")].map(counts), [[1, 1], [0, 2], [
      2,
      0,
    ]]);
    assert.equal((await a.name("Rude")).name, "Mei", "a name in a group is the host's");
    await asHost(server, "POST", "host/groups", { players: [duplicate.id], group: "4a" });
    assert.equal((await asHost(server, "GET", "players?group=4A")).players.length, 3);
    for (const [method, path] of [["POST", ""], ["PATCH", `/${mei.id}`], ["DELETE", `/${mei.id}`]]) {
      const { body } = await call(server.origin, method, `/api/host/players${path}`, {});
      assert.equal(body.refused, "host-only");
    }

    await b.send("POST", "decks", DECK);
    await b.send("POST", "records", submission({ seed: 1, name: "Meimei" }));
    const released = async (seed, name) =>
      (await server.post("/api/records", submission({ seed, name }))).body.record;
    const records = [await released(2, "Meimei"), await released(3, "Somebody")];
    await b.sync([{ name: "progress", text: JSON.stringify({ v: 1, data: { records } }), covers: [] }]);
    const seat = await server.join({ token: b.token });
    await asHost(server, "POST", `host/players/${duplicate.id}/merge`, { into: mei.id });
    const merged = await b.sync([], duplicate.id);
    assert.deepEqual([merged.player.id, merged.copies.length, await a.decks()], [mei.id, 1, 1]);
    assert.equal((await server.join({ room: seat.room.id, token: a.token })).id, seat.id);

    assert.deepEqual(await asHost(server, "DELETE", `host/players/${mei.id}`), { removed: mei.id });
    assert.deepEqual(server.roomState(seat.room.id).members, []);
    await server.restart();
    assert.deepEqual((await a.send("GET", "tables/link-1")).top.map(({ name }) => name), ["Somebody"]);
    assert.equal(await a.decks(), 0);
    assert.equal(
      (await b.send("PUT", "player", { id: duplicate.id, name: "Mei" })).refused,
      "player-deleted",
    );
    for (const prefix of ["player-value", "player-record"]) {
      assert.deepEqual(await Array.fromAsync(server.inner.database.scan([prefix])), []);
    }
  },
);

serverTest(
  "a player with as many copies as there can be is deleted, with their decks' photos",
  async (server) => {
    const phone = device(server);
    const { id } = await phone.name("Mei");
    const values = Array.from({ length: LIMITS.playerValues * LIMITS.playerValueCopies }, (_, i) => ({
      key: ["player-value", id, `value-${i % LIMITS.playerValues}`, `${i}`],
      value: encode({ v: 1, text: `${i}` }),
    }));
    while (values.length > 0) await server.inner.database.write(values.splice(0, 200));
    const front = await phone.send("POST", "deck-photos", photo(1));
    assert.ok((await phone.send("POST", "decks", { ...DECK, cards: [...DECK.cards, { front }] })).id);
    assert.deepEqual(await asHost(server, "DELETE", `host/players/${id}`), { removed: id });
    const left = await Array.fromAsync(server.inner.database.scan([]));
    assert.deepEqual(left.map(({ key }) => key[0]), ["format", "player"]);
  },
);

serverTest("players of format 1 open whole", async (server) => {
  await server.inner.database.write(SAMPLE.database.map(([key, value]) => ({ key, value: encode(value) })));
  await server.restart();
  const [[, { entry }], [, { entry: merged }], [, { text }], [[, , table, record]]] = SAMPLE.database;
  assert.equal(await device(server).choose(merged, { pin: "2468" }), undefined);
  const { player, copies } = await device(server, entry.devices[0].token).sync();
  assert.deepEqual([player.name, player.group, player.avatar, copies[0].text], ["小雨", "3B", 4, text]);
  const { total, top: [first] } = (await server.get(`/api/tables/${table}`)).body;
  assert.deepEqual([total, first.id, first.player, first.name], [1, record, entry.id, "小雨"]);
});

serverTest("in format 1 the device that made a player is proved, even if it tapped since", async (server) => {
  const [[key, { entry }]] = SAMPLE.database;
  const [maker, other] = [device(server, entry.secrets[0]), device(server)];
  const devices = [maker, other].map(({ token }) => ({ token, proved: false }));
  await server.inner.database.write([{ key, value: encode({ v: 1, entry: { ...entry, devices } }) }]);
  await server.restart();
  assert.deepEqual([await standings(maker, other), (await maker.news()).pinVersion], [
    ["proved", "tapped"],
    1,
  ]);
});

serverTest("players of format 2 open whole", async (server) => {
  await server.inner.database.write(SAMPLE_2.database.map(([key, value]) => ({ key, value: encode(value) })));
  await server.restart();
  const devices = Object.values(SAMPLE_2.tokens).map((token) => device(server, token));
  assert.deepEqual(await standings(...devices), [
    "proved",
    "signed-out",
    "tapped",
    "proved",
    "player-deleted",
    "proved",
  ]);
  const [teacher, , pupil, guest] = await Promise.all(devices.map(({ news }) => news()));
  assert.deepEqual([teacher.teaches, teacher.pinVersion, pupil.player.group, guest.player.isGuest], [
    ["3B"],
    2,
    "3B",
    true,
  ]);
  assert.equal(await devices[1].choose(teacher.player, { pin: "2468" }), undefined);
});
