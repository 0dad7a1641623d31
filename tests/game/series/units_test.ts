// A lesson's units, in its rounds and in what is kept of it.
import assert from "node:assert/strict";
import { upgrade } from "../../../game/core/formats.ts";
import { summariseRecord } from "../../../game/series/record.ts";
import sample from "../../fixtures/lesson-units-v1.json" with { type: "json" };
import { numbered } from "../decks/samples.ts";
import { seriesTest } from "./series_venue.ts";

const TERM = {
  ...numbered(8),
  cards: numbered(8).cards.map((card, i) => ({ ...card, unit: i < 4 ? "A" : "B" })),
};

seriesTest(
  "a round says which units it plays, and a practice is marked in the summary",
  { kind: "class", rounds: 2, game: { deck: "words", cards: "4-7" } },
  1,
  (venue, [ann]) => {
    const play = () => {
      venue.next();
      ann.clear();
      const { deck, units, isPractice } = summariseRecord(venue.record);
      return [deck, units, isPractice];
    };
    Object.assign(venue.decks, { "words": TERM, "words.3": TERM });
    assert.deepEqual(play(), ["words", ["B"], undefined]);
    venue.do("plan", { changes: { deck: "words" } });
    assert.deepEqual(play(), ["words", [], undefined]);
    venue.do("again", { series: venue.series.id, practice: "words.3:1:0-3" });
    assert.deepEqual(play(), ["words", ["A"], true]);
  },
);

Deno.test("a kept practice of a unit opens", () => {
  const { deck, units, isPractice } = summariseRecord(upgrade("series", sample));
  assert.deepEqual([deck, units, isPractice], ["words", ["A"], true]);
});

seriesTest(
  "a relay that opens as a practice is marked, and keeps its heats",
  {
    kind: "class",
    relay: true,
    rounds: 1,
    practice: "words.3:1:0-3",
    game: { deck: "words", cards: "0-3", pairs: 4 },
  },
  1,
  (venue) => {
    const heats = ({ playlist }) => playlist.map(({ game, missed }) => [game.cards, game.pairs, missed]);
    assert.deepEqual(heats(venue.series), [["0-3", 4, undefined]]);
    assert.deepEqual(heats(venue.series.lesson), [[null, 4, undefined]]);
  },
);
