// A small school on a real server: everyone who may call a route, and the things that they may ask for.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { newSecret, until } from "../harness.ts";
import { addClass, asHost, DECK, device, edit, lose } from "../players/device.ts";
import { jpeg, photo, submission } from "../records/runs.ts";

export const PIN = "1234";

/** Mei, of class 3B, has no PIN and owns most things. Ms Li teaches 3B and has a PIN. Zoe has never played. */
export async function openSchool(server) {
  const tokens = [];
  const newDevice = () => device(server, tokens[tokens.push(newSecret()) - 1]);
  const [stranger, guest, tapped, proved, signedOut, deleted, other, teacher, otherTeacher, tappedTeacher] =
    Array.from({ length: 10 }, newDevice);

  // The device that made Mei and her things is the one that is signed out, since its token is what they lie under.
  const mei = await signedOut.name("Mei");
  const deck = (await signedOut.send("POST", "decks", DECK)).id;
  const [shownPhoto, deletedPhoto] = await Promise.all(
    [1, 2].map(async (mark) => (await signedOut.send("POST", "deck-photos", photo(mark))).photo),
  );
  const cards = [{ front: { photo: deletedPhoto } }, ...DECK.cards];
  const deletedDeck = (await signedOut.send("POST", "decks", { name: "Old", cards })).id;
  await signedOut.send("DELETE", `decks/${deletedDeck}`);
  const daily =
    (await signedOut.send("POST", "records", submission({ day: server.inner.today() }))).record.id;
  await edit(server, mei, { group: "3B", pin: PIN });
  await proved.choose(mei, { pin: PIN });
  await edit(server, mei, { pin: null });
  await tapped.choose(mei);

  async function teaching(own, name, group) {
    const player = await own.name(name);
    await own.setPin(PIN);
    await edit(server, player, { teaches: [group] });
    return player;
  }
  const li = await teaching(teacher, "Ms Li", "3B");
  await teaching(otherTeacher, "Mr Wu", "4C");
  const laptop = newDevice();
  const ho = await teaching(laptop, "Ms Ho", "3B");
  const hosDeck = (await laptop.send("POST", "decks", DECK)).id;
  await edit(server, ho, { pin: null });
  await tappedTeacher.choose(ho);

  await guest.put({ name: "Panda", guest: true });
  await other.name("Bo");
  await asHost(server, "DELETE", `host/players/${(await deleted.name("Gone")).id}`);
  const [zoe] = await addClass(server, "5A", "Zoe");
  Deno.writeFileSync(join(server.folder.pictures, "a.jpg"), jpeg(90));

  const devices = {
    stranger,
    guest,
    tapped,
    proved,
    signedOut,
    deleted,
    other,
    teacher,
    otherTeacher,
    tappedTeacher,
  };
  assert.deepEqual(await Promise.all(Object.values(devices).map((one) => one.standing())), [
    ...["unknown-player", "proved", "tapped", "proved", "signed-out", "player-deleted"],
    ...["proved", "proved", "proved", "tapped"],
  ]);
  const { players, series } = server.inner.stores;
  const enter = ({ token } = newDevice(), hello = {}) => server.join({ token, ...hello });
  const approvals = [];
  let count = 0;

  return {
    server,
    ...{ devices, mei, li, zoe, deck, deletedDeck, hosDeck, shownPhoto, deletedPhoto, daily },
    newDevice,
    /** A number that differs each time, so that a repeated request still changes something. */
    next: () => ++count,

    headersOf(caller) {
      if (devices[caller]) return { authorization: `Bearer ${devices[caller].token}` };
      return {
        nobody: {},
        proxied: { "x-forwarded-for": "127.0.0.1", "x-real-ip": "127.0.0.1", "forwarded": "for=127.0.0.1" },
        wrongKey: { "x-host-key": newSecret() },
        host: server.asHost,
      }[caller];
    },

    /** A room of Mei's with a photo on offer. */
    async room(hello) {
      const owner = await enter(proved, hello);
      await proved.send("POST", `rooms/${owner.room.id}/photo`, jpeg(100));
      return owner;
    },

    async lockedRoom() {
      const owner = await this.room({ series: { kind: "party" } });
      const { picture } = await proved.send("POST", `rooms/${owner.room.id}/photo`, jpeg(100));
      assert.equal(await owner.do({ do: "settings", changes: { picture } }), null);
      assert.equal(await owner.do({ do: "rules", changes: { locked: true } }), null);
      return owner.room.id;
    },

    /** A room whose two members have lost their connection. */
    async lostSeats() {
      const owner = await enter();
      const member = await enter(undefined, { room: owner.room.id, name: "Lost" });
      for (const seat of [member, owner]) await lose(server, seat);
      return { room: owner.room.id, owner: owner.id, member: member.id };
    },

    /** A finished lesson, and its pupil's seat. */
    async report(leader = proved) {
      const lead = await enter(leader, { series: { kind: "class", rounds: 1 } });
      await lead.do({ do: "rules", changes: { roster: ["Ann", "Cy"] } });
      const pupil = await enter(undefined, { room: lead.room.id, name: "Ann" });
      await lead.do({ do: "next", round: lead.room.series.round });
      await server.pass(COUNTDOWN);
      await pupil.playOut();
      await until(() => lead.room.series.phase === "champion");
      return { id: lead.room.series.id, seat: pupil.id };
    },

    async approval({ id }) {
      await newDevice().choose({ id }, { ask: true });
      approvals.push(server.inner.signIn.approvals.waiting().at(-1));
      return approvals.at(-1).id;
    },

    /** All that no answer may hold. */
    secrets: () => [
      server.hostKey,
      ...tokens,
      ...server.inner.stores.players.list().flatMap((
        { secrets, pin },
      ) => [...secrets, ...pin?.hash.split(":") ?? []]),
    ],

    /** All that the server keeps, as text. The rooms stand for their journal, which is written a moment later. */
    async stored() {
      const { database, rooms, folder } = server.inner;
      await Promise.all([players.idle(), series.idle()]);
      const entries = {};
      for await (const { key, value } of database.scan([])) {
        if (key[0] !== "journal" && key[0] !== "room") {
          entries[key.join()] = Buffer.from(value).toString("latin1");
        }
      }
      return JSON.stringify({
        entries,
        rooms: [...rooms.registry.rooms.values()].map(({ saved }) => saved),
        answers: approvals.map(({ allowed }) => allowed),
        host: [server.hostKey, server.quits, folder.settings],
        files: [...Deno.readDirSync(folder.path)].map(({ name }) => name).sort(),
      });
    },

    /** Does the work and then puts the players back, so that each caller stays who they are. */
    async undoing(work) {
      const before = structuredClone(server.inner.stores.players.list());
      const result = await work();
      const { players } = server.inner.stores;
      const isNew = ({ id }) => !before.some((old) => old.id === id);
      const hasChanged = (old) =>
        players.get(old.id)?.id === old.id && JSON.stringify(old) !== JSON.stringify(players.get(old.id));
      await players.change(() => [
        ...players.list().filter(isNew).map(({ id }) => ({ id, gone: true })),
        ...before.filter(hasChanged),
      ]);
      return result;
    },
  };
}
