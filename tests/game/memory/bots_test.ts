// Memory's bots: they never peek, they forget, and the stronger forget less.
import assert from "node:assert/strict";
import { tileOf } from "../../../game/link/board.ts";
import { choosePlace, HALF_LIFE, recalls } from "../../../game/memory/bots.ts";
import { BOT_STRENGTHS } from "../../../game/room/match.ts";
import { SeriesVenue } from "../series/series_venue.ts";
import { MEMORY } from "./tables.ts";

/** A whole round between bots, with the turnings that the teacher saw. */
function duel(strengths, level, seed) {
  const venue = new SeriesVenue({ kind: "class", rounds: 1, game: { ...MEMORY, level } }, 0, seed);
  for (const strength of strengths) venue.do("add-bot", { strength });
  venue.next();
  venue.waitForVerdict();
  venue.check();
  const events = venue.owner.applied.map(({ event }) => event);
  assert.ok(!events.some(({ lapsed }) => lapsed));
  return { match: venue.match, turnings: events.filter(({ is }) => is === "turned") };
}

Deno.test("a bot knows half of what it saw a half-life ago, and what it has forgotten doesn't come back", () => {
  const seeds = [...new Array(2000).keys()];
  for (const strength of BOT_STRENGTHS) {
    const known = (age) => seeds.filter((seed) => recalls({ sights: 7 + age }, { sight: 7 }, strength, seed));
    const [fresh, half, quarter] = [0, 1, 2].map((lives) => known(lives * HALF_LIFE[strength]));
    assert.equal(fresh.length, 2000);
    assert.ok(Math.abs(half.length - 1000) < 80 && Math.abs(quarter.length - 500) < 70);
    assert.ok(quarter.every((seed) => half.includes(seed)));
  }
});

Deno.test("a bot takes a pair that it has just seen, and otherwise looks somewhere new", () => {
  const seen = (kind, serial) => ({ tile: tileOf(kind, serial), sight: 9, until: 0 });
  const choose = (places, first) => choosePlace({ places, first, sights: 9 }, 1, 5);
  assert.equal(choose([seen(2, 0), seen(1, 1), "unseen", seen(1, 2)], null), 1);
  assert.equal(choose([seen(2, 0), seen(1, 1), "unseen", seen(1, 2)], 1), 3);
  assert.equal(choose([seen(2, 0), seen(1, 1), "empty", "unseen"], 1), 3);
});

Deno.test("the best bot finds a partner in a place that nobody has seen only as often as chance has it", () => {
  let [found, expected] = [0, 0];
  for (let seed = 0; seed < 60; seed++) {
    const { turnings } = duel([4, 4], 3, seed);
    const seen = new Map();
    turnings.forEach(({ place, tile, found: finding }, index) => {
      if (finding && !seen.has(place)) {
        const first = turnings[index - 1].tile;
        const isPartnerUnseen = ![...seen.values()].some((other) =>
          other !== first && other % 64 === first % 64
        );
        if (isPartnerUnseen) expected += 1 / (24 - seen.size);
        if (finding === "pair") found++;
      }
      seen.set(place, tile);
    });
  }
  assert.ok(
    expected > 40 && Math.abs(found - expected) < 3 * Math.sqrt(expected),
    `${found} for ${expected}`,
  );
});

Deno.test("each strength takes more pairs than the one below", () => {
  for (const strength of [2, 3, 4]) {
    const pairs = { [strength - 1]: 0, [strength]: 0 };
    for (let seed = 0; seed < 30; seed++) {
      const strengths = seed % 2 ? [strength, strength - 1] : [strength - 1, strength];
      for (const entrant of duel(strengths, 3, seed).match.entrants) pairs[entrant.bot] += entrant.pairs;
    }
    assert.ok(pairs[strength] > 1.15 * pairs[strength - 1], JSON.stringify(pairs));
  }
});

Deno.test("at a person's pace, the default party's board takes two or three minutes and level 1 about one", () => {
  const secondsPerTile = 2.5;
  const medianTime = (strength, level) =>
    [...new Array(21).keys()].map((seed) => duel([strength, strength], level, seed).turnings.length)
      .sort((a, b) => a - b)[10] * secondsPerTile;
  const [sharp, forgetful, first] = [medianTime(2, 2), medianTime(1, 2), medianTime(1, 1)];
  assert.ok(sharp >= 100 && forgetful <= 180 && first <= 90, `${sharp}, ${forgetful} and ${first} s`);
});
