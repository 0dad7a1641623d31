// Whose a deck is, and what can still be read of one that has been deleted.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encode } from "../../../server/db/stored_json.ts";
import DELETED from "../../fixtures/deleted-deck-v2.json" with { type: "json" };
import STORED from "../../fixtures/decks-v1.json" with { type: "json" };
import { newSecret, serverTest, until } from "../harness.ts";
import { asPlayer, newPlayer } from "../players/profiles.ts";
import { jpeg, photo } from "../records/runs.ts";

const bearing = (token) => ({ authorization: `Bearer ${token}` });
const cardsOf = (photos) =>
  photos.map((photo, index) => ({ front: { photo }, back: { text: `word ${index}` } }));

async function makeDeck(server, token, seeds = [1, 2], name = "Our class") {
  const photos = [];
  for (const seed of seeds) photos.push((await server.post("/api/deck-photos", photo(seed), {})).body.photo);
  const { id } = (await server.post("/api/decks", { name, cards: cardsOf(photos) }, bearing(token))).body;
  const remove = () => server.call("DELETE", `/api/decks/${id}`, undefined, bearing(token));
  return { id, photos, remove };
}

const statuses = (server, paths, headers) =>
  Promise.all(paths.map(async (path) => (await server.get(`/api/${path}`, headers)).status));

async function startMatch(server, players) {
  const number = (players[0].match?.number ?? 0) + 1;
  for (const player of players) assert.equal(await player.ready(), null);
  for (let tries = 0; tries < 20 && players[0].match?.number !== number; tries++) await server.pass(500);
  assert.equal(players[0].match?.number, number);
}

serverTest("a tap on a player's name gives none of their decks, and a proof gives all", async (server) => {
  const teacher = await newPlayer(server, "Ms Li");
  const { id } = await makeDeck(server, teacher.token, [1, 2], "Hers");
  const tapped = await asPlayer(server, teacher.id);
  await makeDeck(server, tapped.token, [3, 4], "Tapped");
  const own = async ({ ask }) =>
    (await ask("GET", "/api/decks")).body.decks.filter(({ origin }) => origin === "own").map(({ name }) =>
      name
    ).sort();
  assert.deepEqual([await own(tapped), await own(teacher)], [["Tapped"], ["Hers", "Tapped"]]);

  const path = `/api/decks/${id}`;
  const { canChange, cards } = (await tapped.ask("GET", path)).body;
  assert.equal(canChange, false);
  assert.equal((await tapped.ask("PUT", path, { name: "Mine now", cards })).body.refused, "not-maker");
  assert.equal((await tapped.ask("DELETE", path)).body.refused, "not-maker");

  const owner = await server.join({ token: teacher.token });
  const photoPath = `/api/rooms/${owner.room.id}/photo`;
  assert.equal((await tapped.ask("POST", photoPath, jpeg(100))).body.refused, "not-owner");
  assert.equal((await tapped.ask("DELETE", photoPath)).body.refused, "not-owner");

  await teacher.ask("PUT", "/api/player/pin", { pin: "1234" });
  assert.deepEqual(await own(tapped), [], "signed out");
  await tapped.ask("POST", `/api/players/${teacher.id}/devices`, { pin: "1234" });
  assert.deepEqual(await own(tapped), ["Hers", "Tapped"]);
  assert.equal((await tapped.ask("DELETE", path)).status, 200);
});

serverTest("a deleted deck, its file and its photos are its maker's and the host's alone", async (server) => {
  const maker = await newPlayer(server, "Ms Li");
  const { id, photos: [alone, shared], remove } = await makeDeck(server, maker.token);
  await makeDeck(server, newSecret(), [2, 3]);
  const paths = [`decks/${id}.1`, `decks/${id}.1?summary`, `deck-files/${id}.1`, `deck-photos/${alone}`];
  assert.deepEqual(await statuses(server, paths, {}), [200, 200, 200, 200]);
  for (const _ of ["once", "again"]) assert.equal((await remove()).status, 200);
  await server.restart();

  const tapped = await asPlayer(server, maker.id);
  for (
    const headers of [{}, bearing(newSecret()), bearing(tapped.token), { "if-none-match": `"${alone}"` }]
  ) {
    assert.deepEqual(await statuses(server, [...paths, `deck-photos/${shared}`], headers), [
      404,
      404,
      404,
      404,
      200,
    ]);
  }
  for (const headers of [bearing(maker.token), server.asHost]) {
    assert.deepEqual(await statuses(server, paths, headers), [200, 200, 200, 200]);
  }
  assert.equal((await server.get(`/api/${paths[1]}`)).body.isDeleted, true);
  assert.equal((await server.get(`/api/${paths[3]}`)).headers.get("cache-control"), "no-store");

  const copy = { name: "Copy", cards: cardsOf([alone, shared]) };
  assert.equal((await server.post("/api/decks", copy, {})).body.refused, "missing-photo");
  await server.post("/api/deck-photos", photo(1), {});
  assert.equal((await server.post("/api/decks", copy, {})).status, 201, "whoever has the photo may use it");
});

serverTest(
  "a room plays on with a deck that is deleted under it, but no other room gets it",
  async (server) => {
    const { id, photos, remove } = await makeDeck(server, newSecret());
    const deck = `${id}.1`;
    const players = await server.fillRoom(2, { deck });
    const [other] = await server.fillRoom(1);
    const room = players[0].room.id;
    const through = (room) =>
      statuses(server, [
        `deck-photos/${photos[0]}?room=${room}`,
        `decks/${deck}?summary&room=${room}`,
        `decks/${deck}?room=${room}`,
      ], {});
    await remove();
    assert.equal(await other.do({ do: "settings", changes: { deck } }), "no-material");
    assert.deepEqual(await through(other.room.id), [404, 404, 404]);

    await server.restart();
    for (const player of players) await player.join();
    await startMatch(server, players);
    assert.equal(players[0].match.rounds[0].spec.setup.hand.name, "Our class");
    assert.deepEqual(await through(room), [200, 200, 404]);

    for (const player of players) await player.drop();
    for (let minutes = 0; minutes < 600 && server.roomState(room); minutes++) await server.pass(60_000);
    await server.inner.stores.decks.idle();
    const newcomer = await server.join({ room, create: true });
    assert.equal(await newcomer.do({ do: "settings", changes: { deck } }), "no-material");
    assert.deepEqual(await through(room), [404, 404, 404]);
  },
);

serverTest("a kept report shows a deleted deck's photos to whoever may open it", async (server) => {
  const { id, photos, remove } = await makeDeck(server, newSecret());
  const unrelated = await makeDeck(server, newSecret(), [3, 4]);
  const teacher = await server.join({ series: { kind: "class", rounds: 1, game: { deck: `${id}.1` } } });
  assert.equal(await teacher.do({ do: "rules", changes: { roster: ["Mei"] } }), null);
  const pupil = await server.join({ room: teacher.room.id, name: "Mei" });
  while (await teacher.do({ do: "next", round: teacher.room.series.round }) === "material-coming");
  const hasStarted = ({ match, now }) => match && !match.awaited && match.startsAt <= now;
  for (let tries = 0; tries < 40 && !hasStarted(pupil); tries++) await server.pass(2000);
  await pupil.playOut();
  const series = teacher.room.series.id;
  await until(async () => (await server.get(`/api/series/${series}`)).status === 200, "the report");
  await Promise.all([remove(), unrelated.remove()]);

  const paths = [photos[0], unrelated.photos[0]].map((photo) => `deck-photos/${photo}?series=${series}`);
  assert.deepEqual(await statuses(server, paths, bearing(teacher.hello.token)), [200, 404]);
  assert.deepEqual(await statuses(server, paths, bearing(pupil.hello.token)), [404, 404]);
});

serverTest(
  "a stored deletion holds in each version, and an open room keeps its deck through the upgrade",
  async (server) => {
    const [key, head] = STORED.find(([[kind]]) => kind === "deck");
    const deck = `${key[1]}.1`;
    const store = (entries) =>
      server.inner.database.write(entries.map(([key, value]) => ({
        key,
        value: typeof value === "string" ? new Uint8Array(Buffer.from(value, "base64")) : encode(value),
      })));
    await store(STORED);
    await server.restart();
    const rooms = [await server.join({ room: DELETED.rooms[0], create: true }), await server.join()];
    for (const owner of rooms) assert.equal(await owner.do({ do: "settings", changes: { deck } }), null);
    const paths = [`decks/${deck}`, ...rooms.map(({ room }) => `decks/${deck}?summary&room=${room.id}`)];

    for (
      const [stored, expected] of [[{ ...head, deleted: true }, [404, 200, 200]], [DELETED, [404, 200, 404]]]
    ) {
      await store([[key, stored]]);
      await server.restart();
      assert.deepEqual(await statuses(server, paths, {}), expected);
    }
  },
);
