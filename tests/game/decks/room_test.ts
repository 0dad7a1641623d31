// Rooms that play a deck: drawing, misses, the wait for pictures, and guests' photos.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { listMisses } from "../../../game/link/cards/answers.ts";
import { linkPuzzle } from "../../../game/link/puzzle.ts";
import { COUNTDOWN, DOWNLOAD_WAIT } from "../../../game/room/opening.ts";
import { numbered, photoDeck } from "./samples.ts";
import { Venue } from "../room/venue.ts";

class DeckVenue extends Venue {
  decks = { words: numbered(20), photos: photoDeck(6) };

  constructor() {
    super();
    this.options.findDeck = (name) => this.decks[name] ?? { refused: "no-material" };
  }

  get hand() {
    return this.match.rounds[0].spec.setup.hand;
  }
}

const ready = (guests) => guests.forEach((guest) => guest.order({ do: "ready", ready: true }));
const photo = (n) => String(n).padStart(64, "0");

for (const mode of linkPuzzle.rooms.modes) {
  Deno.test(`${mode}: a miss is its maker's alone, on every client, and a bot plays the deck out`, () => {
    const venue = new DeckVenue();
    const [ann, bo] = venue.seat(2, { mode, deck: "words" });
    ann.order({ do: "add-bot", strength: 3 });
    ready([ann, bo]);
    venue.wait(COUNTDOWN);
    assert.equal(venue.match.rounds[0].spec.setup.deck, "words.3");
    assert.equal(ann.play(linkPuzzle.bots.detour(ann.position, venue.random)[0]), null);
    assert.equal(ann.play(ann.plan()[0]), "locked");
    assert.equal(ann.replica.play(ann.plan()[0], venue.now).refused, "locked");
    bo.move();
    const by = venue.match.rounds.length === 1 ? ann.id : undefined;
    assert.deepEqual(listMisses(venue.hand, ann.position.answers).map((miss) => miss.by), [by]);
    assert.deepEqual([ann.entrant.pairs, bo.entrant.pairs], [0, 1]);
    assert.equal(venue.waitForVerdict().why, "cleared");
    assert.deepEqual(bo.replica.room.match, JSON.parse(JSON.stringify(venue.match)));
    assert.deepEqual(venue.errors, []);
  });
}

Deno.test("the next match has the deck's other cards, and a subset goes with its deck", () => {
  const venue = new DeckVenue();
  const guests = venue.begin(2, { deck: "words" });
  const indices = () => venue.hand.cards.map(({ index }) => index);
  const rematch = (changes) => {
    guests[0].clear();
    guests[0].order({ do: "settings", changes });
    ready(guests);
    venue.wait(COUNTDOWN);
  };
  const first = indices();
  rematch({});
  assert.equal(new Set([...first, ...indices()]).size, 20);
  rematch({ cards: "2.5-7" });
  assert.deepEqual(indices().sort(), [2, 5, 6, 7]);
  rematch({ deck: null, hand: venue.hand });
  assert.deepEqual([venue.hand, venue.room.settings.cards, guests[0].position.total], [undefined, null, 32]);
});

Deno.test("an unknown deck is refused, and a match starts once a slow one has been read", () => {
  const venue = new DeckVenue();
  venue.decks.slow = { refused: "material-coming" };
  const guests = venue.seat(2, { deck: "slow" });
  assert.equal(guests[0].order({ do: "settings", changes: { deck: "nothing" } }), "no-material");
  ready(guests);
  assert.equal(guests[0].order({ do: "start" }), "material-coming");
  venue.wait(1000);
  assert.equal(venue.match, null);
  venue.decks.slow = numbered(5);
  venue.wait(100);
  assert.equal(venue.hand.pairs, 5);
});

Deno.test("the countdown begins when the last player's pictures have arrived, and bots wait too", () => {
  const venue = new DeckVenue();
  const [ann, bo] = venue.seat(2, { deck: "photos" });
  ann.order({ do: "add-bot", strength: 3 });
  ready([ann, bo]);
  for (const match of [1, 1]) ann.order({ do: "downloaded", match });
  bo.order({ do: "downloaded", match: 7 });
  venue.wait(5000);
  assert.deepEqual([venue.match.awaited, ann.play(ann.plan()[0])], [[bo.id], "not-started"]);
  bo.order({ do: "downloaded", match: 1 });
  assert.deepEqual([ann.replica.room.match.awaited, ann.replica.room.match.startsAt], [
    undefined,
    venue.now + COUNTDOWN,
  ]);
  venue.wait(COUNTDOWN);
  assert.equal(venue.match.entrants[2].pairs, 0);
  venue.wait(5000);
  assert.ok(venue.match.entrants[2].pairs > 0);
});

Deno.test("a match waits neither for ever nor for a player who has dropped out", () => {
  for (const drops of [false, true]) {
    const venue = new DeckVenue();
    const [ann, bo] = venue.seat(2, { deck: "photos" });
    ready([ann, bo]);
    const opened = venue.now;
    ann.order({ do: "downloaded", match: 1 });
    if (drops) bo.drop();
    venue.wait(DOWNLOAD_WAIT + COUNTDOWN);
    assert.equal(venue.match.startsAt, opened + COUNTDOWN + (drops ? 0 : DOWNLOAD_WAIT));
    ann.move();
  }
});

Deno.test("a guest offers photos, each once and up to a limit, and only the owner answers", () => {
  const venue = new DeckVenue();
  const [ann, bo] = venue.seat(2);
  for (const n of [1, 1, 2]) assert.equal(bo.order({ do: "offer", photo: photo(n) }), null);
  const answer = (n, accepted) => ({ do: "answer-offer", id: bo.id, photo: photo(n), accepted });
  assert.deepEqual([bo.order(answer(1, true)), ann.order(answer(9, true))], ["not-owner", "no-such-player"]);
  ann.order(answer(2, false));
  ann.order({ do: "offer", photo: photo(3) });
  assert.deepEqual(bo.replica.room.members.map(({ offers }) => offers), [
    [{ photo: photo(3), accepted: true }],
    [{ photo: photo(1) }, { photo: photo(2), accepted: false }],
  ]);
  for (let n = 3; n <= LIMITS.photoOffers; n++) {
    assert.equal(bo.order({ do: "offer", photo: photo(n) }), null);
  }
  assert.equal(bo.order({ do: "offer", photo: photo(99) }), "too-many-offers");
  ann.order({ do: "settings", changes: { chat: false } });
  assert.equal(bo.order({ do: "offer", photo: photo(99) }), "chat-off");
});
