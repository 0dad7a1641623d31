// No device fills the room for decks: each maker has a share, and some is kept for teachers and the host.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { DeckShares } from "../../../server/decks/shares.ts";
import { DeckStore } from "../../../server/decks/store.ts";
import { serverTest } from "../harness.ts";
import { photo } from "../records/runs.ts";

const DAY = 86_400_000;
const HOST = { makers: [], isHost: true };
const maker = (name, more = {}) => ({ makers: [name], isHost: false, peer: "school", ...more });
const deck = (name) => ({ name, languages: {}, cards: [{ front: { text: "a" } }, { front: { text: "b" } }] });

async function untilRefused(add) {
  for (let count = 0;; count++) {
    const { refused } = await add(count);
    if (refused) return [count, refused];
  }
}

serverTest(
  "versions and photos fill their maker's share alone, until the host erases them",
  async (server) => {
    const open = () => new DeckStore(server.inner.database, Date.now, 8 * 42_000);
    const [ann, bob, decks] = [maker("ann"), maker("bob"), open()];
    const { id } = await decks.save(deck("first"), ann);
    assert.deepEqual(await untilRefused((n) => decks.save(deck(`v${n}`), ann, id)), [4, "deck-share-full"]);
    assert.deepEqual(await untilRefused((n) => decks.addPhoto(photo(n), bob)), [10, "deck-share-full"]);
    assert.equal((await decks.save(deck("other"), maker("cat"))).version, 1);

    const reopened = open();
    await reopened.recover();
    for (const who of [ann, bob]) {
      assert.equal(
        (await reopened.save(deck("x"), who)).refused,
        "deck-share-full",
      );
    }
    await reopened.eraseOld();
    assert.equal((await reopened.save(deck("x"), ann)).version, 1);
  },
);

serverTest(
  "made-up makers leave room for earlier makers, other addresses, teachers and the host",
  async (server) => {
    let now = 0;
    const decks = new DeckStore(server.inner.database, () => now, 24 * 8400);
    await decks.save(deck("old"), maker("regular"));
    now += 8 * DAY;
    const flood = (name, more) => untilRefused((n) => decks.save(deck("x"), maker(`${name} ${n}`, more)));
    assert.deepEqual(await flood("school"), [9, "decks-reserved"]);
    assert.equal((await decks.save(deck("new"), maker("regular"))).version, 1);
    assert.deepEqual(await flood("home", { peer: "home" }), [4, "decks-reserved"]);
    assert.deepEqual(await flood("teacher", { isTeacher: true }), [6, "decks-reserved"]);
    assert.deepEqual(await untilRefused(() => decks.save(deck("x"), HOST)), [3, "decks-full"]);
  },
);

Deno.test("the count of decks is shared out like their bytes", () => {
  const shares = new DeckShares(LIMITS.decksInAll, () => 0);
  const heads = [];
  function fill(callerOf) {
    for (let count = 0;; count++) {
      const caller = callerOf(count);
      const refused = shares.refusal(caller, heads, 9000, 1);
      if (refused) return [count, refused];
      shares.noteAdded(caller, heads, 9000, 1);
      heads.push({ maker: caller.makers[0], byHost: caller.isHost, byTeacher: caller.isTeacher, at: 0 });
    }
  }
  assert.deepEqual(fill(() => maker("ann")), [250, "deck-share-full"]);
  assert.deepEqual(fill((n) => maker(`new ${n}`))[1], "decks-reserved");
  assert.ok(Math.abs(heads.length - 750) <= 1);
  assert.deepEqual(fill(() => maker("teacher", { isTeacher: true })), [500, "deck-share-full"]);
});

serverTest("a maker who is over gets back the room of deleted decks that nothing needs", async (server) => {
  let now = 0;
  const [ann, decks] = [maker("ann"), new DeckStore(server.inner.database, () => ++now, 8 * 80_000)];
  async function photoDeck(number, who = ann) {
    const face = await decks.addPhoto(photo(number), who);
    const content = { ...deck("photos"), cards: [{ front: face }, { front: { text: "b" } }] };
    return { ...await decks.save(content, who), ...face };
  }
  const made = [await photoDeck(0, maker("bob"))];
  for (let number = 1; number <= 6; number++) made.push(await photoDeck(number));
  const [, inRoom, inReport, inDraft, first, second] = made;
  const room = (id) => ({
    state: { id: "room", settings: { deck: id }, series: { playlist: [] }, match: {} },
  });
  decks.followRooms(new Map([["room", room(inRoom.id)]]));
  decks.noteRoom(room(inReport.id));
  assert.equal((await decks.save(deck("x"), ann)).refused, "deck-share-full");

  for (const { id } of made.slice(0, 6)) await decks.remove(id, HOST);
  await decks.addPhoto(photo(3), ann);
  for (const name of ["x", "y"]) assert.equal((await decks.save(deck(name), ann)).version, 1);
  const kept = await Promise.all(made.map(async ({ id }) => await decks.get(`${id}.1`) !== null));
  assert.deepEqual(kept, [true, true, true, false, false, true, true]);
  assert.deepEqual([inDraft, first, second].map(({ photo }) => decks.photos.has(photo)), [true, false, true]);
});
