// What a device keeps once it is signed out, and that neither taps nor guests use up anything of a named player's.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { PlayerStore } from "../../../server/players/store.ts";
import { newPlayer } from "../../../server/players/stored_player.ts";
import { serverTest, until } from "../harness.ts";
import { submission } from "../records/runs.ts";
import { addClass, asHost, DECK, device, edit } from "./device.ts";

serverTest("a device that is signed out in a match plays on as nobody", async (server) => {
  const [phone, tablet] = [device(server), device(server)];
  const mei = await phone.name("Mei");
  const seat = await server.join({ token: phone.token, name: "Mei" });
  const { id, room: { id: room } } = seat;
  const rival = await server.join({ room });
  await Promise.all([seat.ready(), rival.ready()]);
  await server.pass(COUNTDOWN);

  await edit(server, mei, { pin: "1234" });
  seat.move();
  await until(() => rival.match.entrants[0].pairs === 1);
  await server.restart();
  const seated = [...server.inner.rooms.registry.rooms.values()].flatMap(({ saved }) =>
    Object.values(saved.tokens)
  );
  assert.ok(!seated.some((secret) => server.inner.stores.players.withSecret(secret)?.id === mei.id));
  assert.deepEqual([await seat.join(), seat.id], [null, id]);

  await tablet.choose(mei, { pin: "1234" });
  const own = await server.join({ room, token: tablet.token, name: "Mei", as: "watcher" });
  assert.deepEqual([own.id === id, own.room.owner], [false, own.id], "the room is still Mei's");
  await phone.choose(mei, { pin: "1234" });
  assert.deepEqual([await seat.join(), seat.id], [null, id], "signing in again keeps the seat");
});

/** A teacher who leads her class, and has played one round with it. */
async function lesson(server) {
  const laptop = device(server);
  const teacher = await laptop.name("Ms Li");
  await laptop.setPin("1111");
  await addClass(server, "3B", "Ann", "Bo");
  await edit(server, teacher, { teaches: ["3B"] });
  const lead = await server.join({ token: laptop.token, name: "Ms Li", series: { kind: "class" } });
  assert.equal(await lead.do({ do: "rules", changes: { group: "3B" } }), null);
  const pupil = await server.join({ room: lead.room.id, name: "Ann" });
  assert.equal(await lead.do({ do: "next", round: lead.room.series.round }), null);
  await server.pass(COUNTDOWN);
  await pupil.playOut();
  const reports = async (of) => (await of.send("GET", "series")).series.length;
  assert.equal(await reports(laptop), 1);
  return { laptop, teacher, lead, reports };
}

const lock = (seat) => seat.do({ do: "rules", changes: { locked: true } });

serverTest(
  "a teacher's device that is signed out leads no more, and her lesson waits for her",
  async (server) => {
    const { laptop, teacher, lead, reports } = await lesson(server);
    const { id } = lead;
    await edit(server, teacher, { pin: "2222" });
    assert.equal(await lead.connection.closeReason(), null);
    const back = await server.join({ ...lead.hello, create: false });
    assert.deepEqual([back.id === id, await lock(back), await reports(laptop)], [false, "not-owner", 0]);

    const phone = device(server);
    await phone.choose(teacher, { pin: "2222" });
    const own = await server.join({ room: back.room.id, token: phone.token, name: "Ms Li" });
    assert.deepEqual([own.id, await lock(own), await reports(phone)], [id, null, 1]);
  },
);

for (
  const [how, goOn] of Object.entries({
    "as nobody": () => {},
    "under a new name": async (laptop) => assert.ok(await laptop.name("Fresh")),
    "by a tap": async (laptop, other) =>
      assert.equal(await laptop.choose(await other.name("Zoe")), undefined),
  })
) {
  serverTest(
    `a deleted teacher's device that goes on ${how} gets neither her lesson nor its report`,
    async (server) => {
      const { laptop, teacher, lead, reports } = await lesson(server);
      await asHost(server, "DELETE", `host/players/${teacher.id}`);
      assert.equal(await lead.connection.closeReason(), "left");
      await goOn(laptop, device(server));
      const back = await server.join({ ...lead.hello, create: false });
      assert.deepEqual([await lock(back), await reports(laptop)], ["not-owner", 0]);
    },
  );
}

serverTest("a ban stays with the device that taps a name, and doesn't pass to the player", async (server) => {
  const [owner, ...removed] = await server.fillRoom(3, { seats: 4, mode: "race" });
  for (const { id } of removed) assert.equal(await owner.do({ do: "remove", id }), null);
  const [own, tapper] = [device(server), device(server, removed[0].hello.token)];
  await tapper.choose(await own.name("Mei"));
  await tapper.send("POST", "player/guest", { token: removed[1].hello.token });
  assert.equal(await removed[0].join(), "removed");

  const mei = await server.join({ room: owner.room.id, token: own.token, name: "Mei" });
  await owner.do({ do: "remove", id: mei.id });
  assert.equal(await mei.join(), "removed", "her own ban holds");
});

serverTest("any number of taps leaves room for more, and the player keeps what they made", async (server) => {
  const { stores: { players }, signIn } = server.inner;
  const [own, first, last, guest, approved] = Array.from({ length: 5 }, () => device(server));
  const mei = await own.name("Mei");
  await first.send("POST", "records", submission());
  await first.choose(mei);
  await first.send("POST", "decks", DECK);
  for (let n = 0; n <= SERVER_LIMITS.playerSecrets; n++) {
    if (n % 40 === 0) {
      await players.update(
        mei.id,
        ({ devices }) => ({ devices: devices.map((old) => ({ ...old, seenAt: 0 })) }),
      );
    }
    assert.equal((await signIn.choose(mei.id, { token: device(server).token, peer: "" })).id, mei.id);
  }
  assert.deepEqual([await first.standing(), await last.choose(mei)], ["signed-out", undefined]);

  for (const maker of [guest, approved]) await maker.send("POST", "decks", DECK);
  assert.equal((await last.send("POST", "player/guest", { token: guest.token })).refused, undefined);
  await own.setPin("1234");
  await approved.choose(mei, { pin: "1234" });
  assert.deepEqual([await own.decks(), (await own.send("GET", "tables/link-1")).top[0].player], [3, mei.id]);
});

Deno.test("guests keep no named player out, and none is dropped to make room", async () => {
  const players = new PlayerStore({ write: () => Promise.resolve(true) }, 2);
  const add = (name, isGuest) => players.change(() => [{ ...newPlayer(name, 0), isGuest }]);
  const takeName = ({ id }, name) => players.update(id, () => ({ name, isGuest: undefined }));
  const [panda, otter] = [await add("Panda", true), await add("Otter", true)];
  assert.equal(await add("Koala", true), "players-full");
  await add("Ann");
  await takeName(panda, "Bo");
  await add("Koala", true);
  assert.deepEqual([await add("Cy"), await takeName(otter, "Cy")], ["players-full", "players-full"]);
  assert.deepEqual(players.list().map(({ name }) => name), ["Bo", "Otter", "Ann", "Koala"]);
});
