// Bots finish every mode, at a person's pace and in the order of their strengths.
import assert from "node:assert/strict";
import { COMBO_PER_ATTACK } from "../../../game/room/modes/battle.ts";
import { modeOf, MODES } from "../../../game/room/settings.ts";
import { Venue } from "./venue.ts";

/** A match between these bots and an owner who does nothing. */
function start(changes, strengths, seed = 1) {
  const venue = new Venue(seed);
  const [owner] = venue.seat(1, changes);
  for (const strength of strengths) owner.order({ do: "add-bot", strength });
  owner.order({ do: "ready", ready: true });
  return [venue, owner];
}

const CHOICES = [
  // In a game of turns all bots keep one pace, and differ in what they remember.
  ...MODES.map((mode) => ({ mode })).filter((game) => !modeOf(game).takesTurns),
  { level: 9 },
  { level: 9, gravity: "centre" },
  ...[3, 4, 5].map((size) => ({ puzzle: "slide", size })),
];

for (const changes of CHOICES) {
  Deno.test(`${JSON.stringify(changes)}: each bot finishes in time, the stronger sooner, none inhumanly`, () => {
    for (let seed = 0; seed < 3; seed++) {
      const [weak, middling, strong] = [1, 2, 3].map((strength) => {
        const [venue, owner] = start(changes, [strength], seed);
        const { why, winners } = venue.waitForVerdict();
        const bot = venue.match.entrants[1];
        assert.deepEqual([why, winners.includes(bot.id)], ["cleared", true]);
        assert.deepEqual(owner.replica.room, venue.room);
        const { at, position } = venue.match.rounds[bot.board];
        const pace = at / (position.steps ?? bot.pairs);
        assert.ok(pace > 700 && pace < 5000, `${pace} ms a move`);
        return at;
      });
      assert.ok(weak > middling && middling > strong, `${weak}, ${middling}, ${strong}`);
    }
  });
}

Deno.test("seven bots get on in every mode, and the strong ones take the most pairs", () => {
  for (const mode of MODES) {
    const [venue] = start({ mode, level: 9 }, [1, 1, 1, 2, 3, 3, 3]);
    assert.equal(venue.waitForVerdict().why, "cleared");
    const pairsOf = (strength) =>
      venue.match.entrants.reduce((sum, { bot, pairs }) => sum + (bot === strength ? pairs : 0), 0);
    assert.ok(pairsOf(3) > pairsOf(1) && pairsOf(1) > 0, mode);
    assert.equal(venue.match.attacks > 0, mode === "battle" || mode === "brawl");
  }
});

Deno.test("the fourth strength takes under a second a pair, and is well ahead of the third", () => {
  for (const level of [2, 5]) {
    const [sharp, master] = [3, 4].map((strength) => {
      const [venue] = start({ level }, [strength]);
      venue.waitForVerdict();
      return venue.match.rounds[1].at / venue.match.entrants[1].pairs;
    });
    assert.ok(master > 600 && master < 1000 && master < 0.7 * sharp, `${master} ms against ${sharp}`);
  }
});

Deno.test("a frozen bot makes no move", () => {
  const [venue, owner] = start({ mode: "battle", level: 9 }, [3]);
  const bot = venue.match.entrants[1];
  while (bot.attack?.kind !== "freeze") {
    venue.wait(10_000);
    if (owner.entrant.attack?.kind !== "freeze") owner.move(COMBO_PER_ATTACK);
  }
  const { pairs } = bot;
  venue.wait(bot.attack.until - 1 - venue.now);
  assert.equal(bot.pairs, pairs);
  venue.wait(3000);
  assert.ok(bot.pairs > pairs);
});

Deno.test("a removed bot stops, and the others are ready for the next match", () => {
  const [venue, owner] = start({}, [3, 1]);
  const [, removed, other] = venue.match.entrants;
  owner.order({ do: "remove", id: removed.id });
  assert.deepEqual([venue.waitForVerdict().winners, removed.pairs], [[other.id], 0]);
  owner.order({ do: "ready", ready: true });
  assert.equal(venue.match.number, 2);
});
