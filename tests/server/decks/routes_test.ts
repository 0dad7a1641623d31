// Decks over HTTP: versions, who may change them, photos, files, limits, and a kill.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { ulid } from "ulid";
import { READY_DECKS } from "../../../game/decks/ready.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { decode, encode } from "../../../server/db/stored_json.ts";
import { DeckStore } from "../../../server/decks/store.ts";
import SAMPLE from "../../fixtures/pets-v1.deck.json" with { type: "json" };
import TERM from "../../fixtures/term-v2.deck.json" with { type: "json" };
import STORED from "../../fixtures/decks-v1.json" with { type: "json" };
import { serverTest } from "../harness.ts";
import { programTest } from "../program.ts";
import { photo } from "../records/runs.ts";

const words = (count, mark = "") =>
  Array.from(
    { length: count },
    (_, i) => ({ front: { text: `<b>${i}${mark}` }, back: { text: `=词${i}${mark}` } }),
  );
const DECK = { name: "Week 1", cards: words(3) };
const [ANN, BOB] = ["a".repeat(32), "b".repeat(32)];
const HOST = { makers: [], isHost: true };
const DAY = 24 * 60 * 60 * 1000;

const caller = (server, headers) => async (method, path, body) =>
  (await server.call(method, `/api/${path}`, body, headers)).body;
const guest = (server, secret) => caller(server, secret ? { authorization: `Bearer ${secret}` } : {});
const host = (server) => caller(server, server.asHost);
const madeIn = ({ decks }) =>
  decks.filter(({ origin }) => origin !== "ready").map(({ name, origin }) => `${name} ${origin}`).sort();

serverTest("a plain POST makes a deck, and every version of it stays readable", async (server) => {
  const pc = host(server);
  const { status, body: { id } } = await server.post("/api/decks", DECK);
  assert.equal(status, 201);
  const edited = { name: "Week 2", cards: words(4) };
  for (const _ of ["once", "again"]) {
    assert.equal((await pc("PUT", `decks/${id}`, { ...edited, base: 1 })).version, 2);
  }
  assert.equal((await pc("PUT", `decks/${id}`, { ...DECK, base: 1 })).refused, "deck-changed");
  assert.deepEqual((await pc("GET", `decks/${id}`)).cards, edited.cards);

  await pc("DELETE", `decks/${id}`);
  await server.restart();
  for (const ref of [id, `${id}.3`, "times.2", "%2e"]) {
    assert.equal((await server.get(`/api/decks/${ref}`)).status, 404);
  }
  const { name, cards } = await pc("GET", `decks/${id}.1`);
  assert.deepEqual({ name, cards }, DECK);
  assert.deepEqual(madeIn(await pc("GET", "decks")), []);
  assert.deepEqual(
    (await pc("GET", "decks/times.1")).cards,
    READY_DECKS.find(({ id }) => id === "times").cards,
  );
});

serverTest(
  "only its maker or the host changes a deck, and others reach it by its link alone",
  async (server) => {
    const [pc, ann, bob, nobody] = [host(server), guest(server, ANN), guest(server, BOB), guest(server)];
    const id = ulid();
    const twice = await Promise.all([1, 2].map(() => ann("PUT", `decks/${id}`, { ...DECK, name: "Ann's" })));
    assert.deepEqual(twice.map(({ version }) => version), [1, 1]);
    const unowned = (await nobody("POST", "decks", { ...DECK, name: "Nobody's" })).id;
    const hosts = (await pc("POST", "decks", { ...DECK, name: "Host's" })).id;

    assert.deepEqual(madeIn(await ann("GET", "decks")), ["Ann's own", "Host's host"]);
    for (const other of [bob, nobody]) {
      assert.deepEqual(madeIn(await other("GET", "decks?all")), ["Host's host"]);
      assert.equal((await other("GET", `decks/${id}`)).canChange, false);
      for (const target of [id, unowned, hosts, "times"]) {
        assert.equal((await other("PUT", `decks/${target}`, DECK)).refused, "not-maker");
        assert.equal((await other("DELETE", `decks/${target}`)).refused, "not-maker");
      }
      assert.equal((await other("DELETE", "old-decks")).refused, "host-only");
    }
    assert.deepEqual(madeIn(await pc("GET", "decks?all")), ["Ann's other", "Host's host", "Nobody's other"]);
    assert.equal((await pc("PUT", `decks/${id}`, { ...DECK, name: "Mended" })).version, 2);
    assert.deepEqual(madeIn(await ann("GET", "decks")), ["Host's host", "Mended own"]);

    const { decks } = server.inner.stores;
    await decks.forgetPlayer({ secrets: [ANN], devices: [] });
    assert.deepEqual(madeIn(await pc("GET", "decks?all")), ["Host's host", "Nobody's other"]);
  },
);

serverTest("a deck's file brings its cards and photos to another host", async (server) => {
  const pc = host(server);
  const { id } = await pc("POST", "deck-files", SAMPLE);
  assert.deepEqual(await pc("GET", `deck-files/${id}`), SAMPLE);
  const [[hash, base64]] = Object.entries(SAMPLE.photos);
  const served = await server.get(`/api/deck-photos/${hash}`);
  assert.deepEqual([served.headers.get("content-type"), Buffer.from(served.body).toString("base64")], [
    "image/jpeg",
    base64,
  ]);

  for (
    const [change, refused] of [
      [{ kind: "other" }, "not-a-deck"],
      [{ v: TERM.v + 1 }, "deck-file-newer"],
      [{ photos: null }, "missing-photo"],
      [{ photos: { [hash]: Buffer.from(photo(1)).toString("base64") } }, "bad-photo"],
      [{ cards: [] }, "too-few-cards"],
    ]
  ) assert.equal((await pc("POST", "deck-files", { ...SAMPLE, ...change })).refused, refused);
  assert.equal(madeIn(await pc("GET", "decks")).length, 1);
});

serverTest("what is past a limit, or no deck or photo at all, is refused with its cause", async (server) => {
  const pc = host(server);
  const long = [...words(2), { front: { text: "x".repeat(LIMITS.faceLength + 1) } }];
  const tooLong = await server.post("/api/decks", { ...DECK, cards: long });
  assert.deepEqual([tooLong.status, tooLong.body.refused, tooLong.body.card], [422, "face-too-long", 3]);
  for (
    const [path, body, refused] of [
      ["decks", "[", "bad-request"],
      ["decks", { name: "x" }, "not-a-deck"],
      ["decks", { ...DECK, cards: words(LIMITS.deckCards + 1) }, "too-many-cards"],
      ["decks", { ...DECK, cards: [...words(2), { front: { photo: "0".repeat(64) } }] }, "missing-photo"],
      ["deck-photos", "<svg/>", "bad-photo"],
      ["deck-photos", photo(1, 30_000), "bad-photo"],
      ["deck-photos", photo(1, 384, 200), "bad-photo"],
      ["deck-photos", new Uint8Array(LIMITS.deckPhoto + 1), "too-large"],
    ]
  ) assert.equal((await pc("POST", path, body)).refused, refused);
});

serverTest(
  "room is bounded, and is freed only of photos that no deck took or by the host's erasing",
  async (server) => {
    let now = 0;
    const decks = new DeckStore(server.inner.database, () => now, 40_000);
    const [shown, unused] = [await decks.addPhoto(photo(1), HOST), await decks.addPhoto(photo(2), HOST)];
    assert.deepEqual(await decks.addPhoto(photo(1), HOST), shown);
    const { id } = await decks.save(
      { name: "x", languages: {}, cards: [...words(2), { front: shown }] },
      HOST,
    );
    const edit = (mark) => decks.save({ name: "x", languages: {}, cards: words(2, mark) }, HOST, id);

    now += 8 * DAY;
    const answers = [await edit("a"), await edit("b"), await edit("c"), await edit("d")];
    assert.deepEqual(answers.map(({ version, refused }) => version ?? refused), [2, 3, 4, "decks-full"]);
    assert.deepEqual([decks.photos.has(shown.photo), decks.photos.has(unused.photo)], [true, false]);

    await decks.eraseOld();
    assert.deepEqual([await decks.get(`${id}.1`), await decks.photos.get(shown.photo)], [null, null]);
    assert.equal((await edit("d")).version, 5);
    const reopened = new DeckStore(server.inner.database);
    await reopened.recover();
    assert.deepEqual([reopened.bytes, (await reopened.get(`${id}.4`)).cards], [decks.bytes, words(2, "c")]);
  },
);

serverTest("a save that fails at any write leaves the deck as it was", async (server) => {
  const { database } = server.inner;
  const content = (mark) => ({ name: "x", languages: {}, cards: words(2, mark) });
  const { id } = await server.inner.stores.decks.save(content(""), HOST);
  for (let allowed = 0;; allowed++) {
    let left = allowed;
    const write = (changes) => left-- > 0 ? database.write(changes) : Promise.resolve(false);
    const decks = new DeckStore({ scan: database.scan.bind(database), write });
    await decks.recover();
    assert.deepEqual([(await decks.get(id)).cards, await decks.get(`${id}.2`)], [words(2), null]);
    const saved = await decks.save(content("new"), HOST, id);
    if (saved.refused === "deck-not-kept") continue;
    assert.deepEqual([allowed > 2, saved.version, (await decks.get(id)).cards], [true, 2, words(2, "new")]);
    break;
  }
});

serverTest("decks stored in format 1 open whole, and a newer release's are left alone", async (server) => {
  const { database } = server.inner;
  const id = STORED.find(([[kind]]) => kind === "deck")[0][1];
  const newer = { key: ["deck", id], value: encode({ v: 99 }) };
  const stored = STORED.map(([key, value]) => ({
    key,
    value: typeof value === "string" ? new Uint8Array(Buffer.from(value, "base64")) : encode(value),
  }));
  await database.write(stored);
  await server.restart();
  assert.deepEqual((await server.get(`/api/deck-files/${id}`)).body, SAMPLE);
  assert.deepEqual(madeIn(await guest(server, ANN)("GET", "decks")), ["Pets own"]);

  await server.inner.database.write([newer]);
  await server.restart();
  await server.post("/api/decks", DECK);
  assert.equal((await host(server)("PUT", `decks/${id}`, DECK)).refused, "deck-file-newer");
  assert.equal(decode(await server.inner.database.read(["deck-page", id, 1, 0])).name, "Pets");
});

programTest("the largest deck and a photo survive a kill right after the answer", async ({ launch }) => {
  const program = await launch().ready();
  const face = (await program.post("/api/deck-photos", photo(7))).body;
  const cards = [...words(LIMITS.deckCards - 1, "字".repeat(50)), { front: face }];
  const { id } = (await program.post("/api/decks", { name: "All", cards })).body;
  const { id: imported } = (await program.post("/api/deck-files", SAMPLE)).body;
  await program.kill();
  const again = await launch().ready();
  assert.deepEqual((await again.get(`/api/decks/${id}`)).body.cards, cards);
  assert.deepEqual((await again.get(`/api/deck-photos/${face.photo}`)).body, photo(7));
  assert.deepEqual((await again.get(`/api/deck-files/${imported}`)).body, SAMPLE);
});

serverTest("units outlast a file and a restart, and a bad one is refused with its card", async (server) => {
  const { id } = await host(server)("POST", "deck-files", TERM);
  await server.restart();
  assert.deepEqual(await host(server)("GET", `deck-files/${id}`), TERM);
  const post = (unit) =>
    host(server)("POST", "decks", { ...DECK, cards: [...words(2), { ...words(3)[2], unit }] });
  for (const [unit, reason] of [["x".repeat(61), "unit-too-long"], [3, "not-a-deck"]]) {
    const { refused, card } = await post(unit);
    assert.deepEqual([refused, card], [reason, 3]);
  }
  assert.deepEqual((await host(server)("GET", `decks/${(await post(" ")).id}`)).cards, words(3));
});
