// Listening: which tiles speak and in what words, how it travels, and that it changes no deal.
import assert from "node:assert/strict";
import { PINYIN } from "../../../game/decks/deck.ts";
import { soundNumbers, spokenFor, voicesFor } from "../../../game/decks/listening.ts";
import { nextBoard, PRACTICE_TERMS, startPractice } from "../../../game/decks/practice.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { startPosition } from "../../../game/link/start.ts";
import { formatRoute, parseRoute } from "../../../static/core/navigation/routes.ts";
import { keptSide } from "../../../static/features/decks/listening/ear.ts";
import { seriesTest } from "../series/series_venue.ts";
import { numbered } from "./samples.ts";

const card = (front, back) => ({ front: { text: front }, ...back && { back: { text: back } } });
const ENGLISH = { front: "zh-Hans", back: "en" };
const SPELT = { front: "zh-Hans", back: PINYIN };
const PICTURED = { front: { tile: "animals/panda" }, back: { text: "panda" } };

Deno.test("a tile says its own words, and pinyin that is hidden says its characters", () => {
  for (
    const [shown, languages, listen, said, voices] of [
      [card("猫", "cat"), ENGLISH, "tap", ["猫", "cat"], ["zh-Hans", "en"]],
      [card("猫", "cat"), ENGLISH, "front", ["猫", undefined], ["zh-Hans"]],
      [card("猫", "cat"), ENGLISH, "back", [undefined, "cat"], ["en"]],
      [card("猫", "māo"), SPELT, "tap", ["猫", undefined], ["zh-Hans"]],
      [card("猫", "māo"), SPELT, "back", [undefined, "猫"], ["zh-Hans"]],
      [card("cat", "māo"), { front: "en", back: PINYIN }, "back", [undefined, undefined], []],
      [card("1+1", "2"), {}, "front", [undefined, undefined], []],
      [card("猫"), ENGLISH, "front", [undefined, undefined], ["zh-Hans"]],
      [PICTURED, ENGLISH, "front", [undefined, undefined], ["zh-Hans"]],
    ]
  ) {
    assert.deepEqual(["front", "back"].map((side) => spokenFor(shown, languages, listen, side)?.text), said);
    assert.deepEqual(voicesFor(languages, listen), voices);
  }
});

Deno.test("a sound's number is its own, and says nothing of its card's place", () => {
  const draws = Array.from({ length: 600 }, (_, seed) => soundNumbers(6, seed));
  for (const numbers of draws) assert.deepEqual([...numbers].sort(), [1, 2, 3, 4, 5, 6]);
  const same = draws.filter(([first]) => first === 1).length;
  assert.ok(same > 60 && same < 140, `${same}`);
});

Deno.test("the seated class is kept from the side that is heard", () => {
  const kept = (shown, listen) => keptSide(shown, { languages: ENGLISH }, listen);
  assert.deepEqual([null, "tap", "front", "back"].map((listen) => kept(card("猫", "cat"), listen)), [
    "back",
    "back",
    "front",
    "back",
  ]);
  assert.equal(kept(PICTURED, "front"), "back");
});

Deno.test("listening changes no deal", () => {
  const deck = numbered(30);
  function deal(seed, more) {
    const chosen = { ...levelSetup(1), deck: "words", ...more };
    const board = nextBoard(deck, chosen, startPractice(deck, chosen, seed));
    return [board.setup.hand, startPosition(board.setup, PRACTICE_TERMS, board.seed)];
  }
  for (let seed = 0; seed < 10; seed++) {
    for (const listen of ["tap", "front", "back"]) assert.deepEqual(deal(seed, { listen }), deal(seed));
  }
});

Deno.test("listening travels in the links of a practice, a class and the whiteboard", () => {
  for (const start of ["#/link?deck=pets&", "#/room/new?kind=class&deck=pets&", "#/whiteboard?deck=pets&"]) {
    assert.match(formatRoute(parseRoute(`${start}listen=back`)), /listen=back/);
    assert.deepEqual(parseRoute(`${start}listen=up`), { to: "broken", part: "listen=up" });
  }
});

for (const relay of [false, true]) {
  const request = { kind: "class", relay, rounds: 2, game: { deck: "long", listen: "back" } };
  seriesTest(
    `each board of a ${relay ? "heat" : "class"} is heard as planned`,
    request,
    2,
    (venue, pupils) => {
      const heard = () => pupils.map(({ replica }) => replica.round().spec.setup.listen);
      venue.do("handicap", { id: pupils[0].id, handicap: 50 });
      venue.next();
      venue.do("plan", { changes: { listen: null } });
      assert.deepEqual(heard(), ["back", "back"]);
      venue.end();
      venue.next();
      assert.deepEqual(heard(), [null, null]);
    },
  );
}
