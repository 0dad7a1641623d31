// What is chosen in a party's lobby holds: the answers to offered photos, and an absent guest's seat.
import assert from "node:assert/strict";
import { photosOf } from "../../../game/decks/deck.ts";
import { memberOf } from "../../../game/room/state.ts";
import { CHOICES_HOLD } from "../../../game/series/flow.ts";
import { photoDeck } from "../decks/samples.ts";
import { seriesTest } from "./series_venue.ts";

const PARTY = { kind: "party", rounds: 3, game: {} };
const deck = photoDeck(3);
const photos = photosOf(deck.cards);

function offerAll(venue, guest) {
  venue.decks.photos = deck;
  for (const photo of photos) {
    guest.order({ do: "offer", photo });
    venue.do("answer-offer", { id: guest.id, photo, accepted: true });
  }
  venue.do("plan", { changes: { deck: "photos" } });
}

function dealt(venue) {
  venue.next();
  const { hand } = venue.match.rounds[0].spec.setup;
  venue.end();
  return photosOf(hand?.cards ?? []).sort();
}

seriesTest("a declined photo is in no round, even once its guest has left", PARTY, 3, (venue, [, bo]) => {
  offerAll(venue, bo);
  venue.do("reorder", { order: [1, 2, 0] });
  venue.do("answer-offer", { id: bo.id, photo: photos[0], accepted: false });
  bo.order({ do: "leave" });
  for (let round = 0; round < 3; round++) assert.deepEqual(dealt(venue), photos.slice(1).sort());
  venue.do("again", { series: venue.series.id });
  assert.deepEqual(dealt(venue), photos.slice(1).sort());
});

seriesTest(
  "one photo left means plain tiles, and the latest answer counts",
  PARTY,
  3,
  (venue, [, bo, cy]) => {
    offerAll(venue, bo);
    for (const photo of photos.slice(1)) venue.do("answer-offer", { id: bo.id, photo, accepted: false });
    assert.deepEqual(dealt(venue), []);
    cy.order({ do: "offer", photo: photos[1] });
    venue.do("answer-offer", { id: cy.id, photo: photos[1], accepted: true });
    assert.deepEqual(dealt(venue), photos.slice(0, 2).sort());
  },
);

for (const away of [CHOICES_HOLD - 1000, 3 * CHOICES_HOLD]) {
  seriesTest(
    `a guest who was away for ${away} ms has their choices`,
    { ...PARTY, teams: 2 },
    3,
    (venue, [, bo]) => {
      const { id } = bo;
      bo.order({ do: "offer", photo: photos[0] });
      venue.do("handicap", { id, handicap: 2 });
      venue.do("assign", { id, team: 1 });
      bo.drop();
      venue.wait(away);
      assert.equal(Boolean(memberOf(venue.room, id)), away < CHOICES_HOLD);
      bo.connect();
      const { handicap, team, offers } = memberOf(venue.room, id);
      assert.deepEqual([handicap, team, offers], [2, 1, [{ photo: photos[0] }]]);
    },
  );
}

seriesTest("a declined photo doesn't fill up a board of cards that clash", PARTY, 3, (venue, [, bo]) => {
  offerAll(venue, bo);
  const clashing = ["big", "large"].map((text) => ({ front: { text }, back: { text: "大" } }));
  venue.decks.mixed = { ...deck, cards: [deck.cards[0], ...clashing] };
  venue.do("plan", { changes: { deck: "mixed" } });
  venue.do("answer-offer", { id: bo.id, photo: photos[0], accepted: false });
  assert.deepEqual(dealt(venue), []);
});
