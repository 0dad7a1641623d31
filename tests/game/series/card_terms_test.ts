// What a round of cards allows in a class, and that nothing else changes with it.
import assert from "node:assert/strict";
import { upgrade } from "../../../game/core/formats.ts";
import { readTerms } from "../../../game/core/terms.ts";
import { kindOf } from "../../../game/link/board.ts";
import { lineOf } from "../../../game/link/pair.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { clearsAnyPair } from "../../../game/series/card_terms.ts";
import sample from "../../fixtures/answers-v1.json" with { type: "json" };
import heard from "../../fixtures/listening-v2.json" with { type: "json" };
import { seriesTest } from "./series_venue.ts";

const cards = (kind, game = {}, more = {}) => ({ kind, rounds: 2, game: { deck: "long", ...game }, ...more });
const termsOf = (guest) => readTerms(guest.replica.round().spec.terms);

/** A right pair that no line joins. */
function blockedPair({ position: { board } }) {
  const tiles = board.cells.filter(Boolean);
  const [a, b] = tiles.flatMap((a) =>
    tiles.filter((b) => a < b && kindOf(a) === kindOf(b)).map((b) => [a, b])
  )
    .find((pair) => !lineOf(board, pair));
  return { do: "pair", a, b };
}

for (const mode of ["race", "battle", "brawl", "grab", "together"]) {
  seriesTest(
    `in a class's ${mode} any right pair clears, with no bomb or shuffle`,
    cards("class", { mode }),
    2,
    (venue, [ann]) => {
      venue.next();
      const { left } = ann.position;
      assert.equal(ann.play(blockedPair(ann)), null);
      assert.equal(ann.position.left, left - 2);
      assert.deepEqual([ann.position.stock.bomb, ann.position.stock.shuffle], [undefined, undefined]);
      ann.clear();
      assert.equal(ann.position.left, 0);
    },
  );
}

seriesTest(
  "two bends count from the next round, and bring back the shuffle but no bomb",
  cards("class"),
  2,
  (venue, [ann]) => {
    venue.next();
    assert.equal(ann.order({ do: "rules", changes: { anyPair: false } }), "not-owner");
    venue.do("rules", { changes: { anyPair: false } });
    const late = venue.join();
    venue.do("handicap", { id: ann.id, handicap: 25 });
    for (const guest of [ann, late]) assert.equal(guest.play(blockedPair(guest)), null);
    venue.end();
    venue.next();
    assert.equal(late.play(blockedPair(late)), "blocked");
    assert.deepEqual([termsOf(ann).items, termsOf(ann).anyPair], [["hint", "shuffle"], undefined]);
  },
);

for (
  const [name, request] of Object.entries({
    "a party's cards": cards("party"),
    "a class's tiles": { kind: "class" },
  })
) {
  seriesTest(`${name} keep their line and items`, request, 2, (venue, [ann]) => {
    venue.do("rules", { changes: { anyPair: true } });
    venue.next();
    assert.equal(ann.play(blockedPair(ann)), "blocked");
    assert.deepEqual(termsOf(ann).items, ["hint", "shuffle", "bomb"]);
  });
}

seriesTest(
  "a relay can ask for two bends",
  cards("class", {}, { relay: true, anyPair: false }),
  2,
  (venue, [ann]) => {
    venue.next();
    assert.deepEqual([termsOf(ann).items, termsOf(ann).anyPair], [[], undefined]);
  },
);

seriesTest(
  "Memory needs no line even with two bends",
  cards("class", { mode: "memory" }, { anyPair: false }),
  2,
  (venue, [ann]) => {
    venue.next();
    assert.equal(termsOf(ann).anyPair, true);
  },
);

Deno.test("a class that was stored without the rule keeps two bends, and a relay any pair", () => {
  const { series } = upgrade("room", sample.room).state;
  assert.deepEqual([series.kind, clearsAnyPair(series), clearsAnyPair({ ...series, isRelay: true })], [
    "class",
    false,
    true,
  ]);
});

Deno.test("a stored round keeps its terms and its listening", () => {
  const [{ state: { series, match } }] = recoverRooms(
    [upgrade("room", structuredClone(heard.room))],
    [],
    assert.fail,
  );
  const [{ spec: { terms, setup }, position }] = match.rounds;
  assert.deepEqual([clearsAnyPair(series), terms.anyPair, terms.items, setup.listen, position.left], [
    true,
    true,
    ["hint"],
    "back",
    14,
  ]);
});
