// A relay in a room: its heats, their cards, the groups' points, and whose each answer is.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { createRandom } from "../../../game/core/random.ts";
import { afterRound } from "../../../game/series/flow.ts";
import { missedCards } from "../../../game/series/practice.ts";
import { heatCards } from "../../../game/series/relay.ts";
import { classReport } from "../../../game/series/report.ts";
import { hasScores } from "../../../game/series/series.ts";
import { teamTable } from "../../../game/series/table.ts";
import { isTile, kindOf } from "../../../game/link/board.ts";
import { lineOf } from "../../../game/link/pair.ts";
import { someMiss } from "../../../game/link/cards/answers.ts";
import { cardsLeft, handOn, isSought } from "../../../game/whiteboard/shown_words.ts";
import { afterHeat, calledTo, startTurns } from "../../../game/whiteboard/turns.ts";
import { SeriesVenue } from "../series/series_venue.ts";

class Relay extends SeriesVenue {
  constructor(sizes, zones, deck = "long", seed = 1) {
    super({ kind: "class", relay: true, rounds: 1, teams: sizes.length, game: { deck, pairs: 5 } }, 0, seed);
    const groups = sizes.map((size, team) => ({
      pupils: Array.from({ length: size }, (_, n) => `P${team}-${n}`),
    }));
    this.turns = startTurns(groups, zones, createRandom(seed));
    this.do("rules", { changes: { roster: groups.flatMap(({ pupils }) => pupils), locked: true } });
  }

  join(changes) {
    return super.join(changes?.series ? { ...changes, as: "watcher", lead: true } : changes);
  }

  /** Seats those who are called, and starts their heat. */
  heat() {
    for (const guest of this.standing ?? []) guest.order({ do: "leave" });
    const called = calledTo(this.turns);
    const voucher = this.owner.hello.token;
    this.standing = called.map(({ name, team }, index) =>
      this.join({ zone: index + 1, voucher, name, team })
    );
    this.turns = afterHeat(this.turns, called.map(({ name }) => name));
    this.next();
    return this.standing;
  }

  miss(guest) {
    const { answers, board } = guest.replica.round().position;
    const [a, b] = someMiss(answers, board, createRandom(1));
    guest.play({ do: "pair", a, b });
    this.wait(1100);
  }
}

const cardsOf = (guest) => handOn(guest.replica.round()).cards.map(({ index }) => index);

Deno.test("a heat's boards share no card if the deck allows, and each pass deals every card", () => {
  for (let size = 2; size <= 45; size++) {
    for (const [boards, pairs] of [[2, 4], [3, 6], [4, 5]]) {
      const pool = Array.from({ length: size }, (_, n) => 3 * n);
      const pass = Math.ceil(size / (boards * Math.min(size, pairs)));
      const heats = Array.from(
        { length: pass },
        (_, n) => heatCards(pool, { boards, pairs }, size, pass + n),
      );
      assert.equal(new Set(heats.flat(2)).size, size);
      for (const hands of heats) {
        assert.ok(hands.every((hand) => new Set(hand).size === Math.min(size, pairs)));
        assert.equal(new Set(hands.flat()).size, Math.min(size, boards * pairs));
      }
    }
  }
});

Deno.test("a relay goes on past a series' rounds, and credits each answer to the pupil who gave it", () => {
  const venue = new Relay([12, 11, 11, 11], 4);
  const missers = [];
  for (let heat = 0; heat < LIMITS.seriesRounds + 3; heat++) {
    const standing = venue.heat();
    assert.equal(new Set(standing.flatMap(cardsOf)).size, 20);
    if (heat % 5 === 0) (venue.miss(standing[1]), missers.push(standing[1].member.name));
    venue.finishIn(standing);
    assert.equal(venue.series.phase, "standings");
  }
  venue.do("finish");
  const { pupils } = classReport(venue.record);
  assert.equal(pupils.length, 45);
  const reported = pupils.filter(({ missed }) => missed.length > 0).map(({ contestant }) => contestant.name);
  assert.deepEqual(reported.sort(), [...new Set(missers)].sort());
  for (const { contestant: { name, team }, rounds } of pupils) {
    assert.equal(rounds.filter(Boolean).length, venue.turns.runners.find((each) => each.name === name).turns);
    assert.equal(team, Number(name[1]));
  }
  venue.check();
});

Deno.test("groups of equal pupils end level, whatever their sizes and however often they sit out", () => {
  for (const [sizes, zones] of [[[20, 10, 10, 5], 4], [[3, 3, 3, 3, 3, 2], 4], [[9, 2, 2], 2]]) {
    const venue = new Relay(sizes, zones);
    for (let heat = 0; heat < 7; heat++) for (const guest of venue.heat()) guest.clear();
    assert.deepEqual(
      teamTable(venue.series).map(({ place, points }) => [place, points]),
      sizes.map(() => [1, 7 * zones]),
    );
  }
});

Deno.test("a group that sits out gets the heat's average, and two of one group their own", () => {
  const venue = new Relay([1, 1, 1], 2);
  venue.finishIn(venue.heat());
  assert.deepEqual(venue.series.played[0].teamPoints, [2, 1, 1.5]);
  const uneven = new Relay([2, 1], 3);
  uneven.finishIn(uneven.heat());
  assert.deepEqual(uneven.series.played[0].teamPoints, [2, 2]);
});

Deno.test("a heat of wrong answers counts, one that is taken back doesn't, and a practice is a relay too", () => {
  const venue = new Relay([4, 4], 2);
  venue.decks["words.3"] = venue.decks.long;
  venue.miss(venue.heat()[0]);
  venue.end();
  assert.ok(hasScores(venue.series), "so that the lesson is kept");
  venue.miss(venue.heat()[0]);
  venue.do("skip", { round: 1 });
  venue.finishIn(venue.heat());
  assert.deepEqual(venue.record.rounds.map(({ rows }) => rows.filter(({ misses }) => misses).length), [1, 0]);
  venue.do("finish");
  const [{ cards, rows }] = venue.record.rounds;
  const confused = rows.flatMap(({ answered }) => answered.misses)[0].slice(0, 2).map((at) =>
    cards[at].index
  );
  venue.do("again", { series: venue.series.id, practice: missedCards(venue.record) });
  for (let heat = 0; heat < 3; heat++) {
    const standing = venue.heat();
    for (const guest of standing) assert.deepEqual(cardsOf(guest).sort(), confused.sort());
    venue.finishIn(standing);
  }
  venue.do("finish");
  venue.do("again", { series: venue.series.id });
  assert.deepEqual([venue.series.playlist.length, cardsOf(venue.heat()[0]).length], [1, 5]);
  venue.check();
});

Deno.test("a right pair clears in a heat even where no line could join it", () => {
  const venue = new Relay([1, 1, 1, 1], 4);
  let blocked = 0;
  for (let heat = 0; heat < 5; heat++) {
    for (const guest of venue.heat()) {
      for (let left = 5; left > 0; left--) {
        const { board } = guest.replica.round().position;
        const tiles = board.cells.filter(isTile);
        const pairs = tiles.map((a) => [a, tiles.find((b) => b !== a && kindOf(b) === kindOf(a))]);
        const [a, b] = pairs.find((pair) => !lineOf(board, pair)) ?? pairs[0];
        if (!lineOf(board, [a, b])) blocked++;
        guest.play({ do: "pair", a, b });
        assert.equal(guest.replica.round().position.left, 2 * (left - 1));
      }
    }
  }
  assert.ok(blocked > 0);
  assert.deepEqual(venue.series.contestants.map(({ feats }) => feats.pairs), [25, 25, 25, 25]);
});

Deno.test("a relay ends by itself at its limit", () => {
  const venue = new Relay([1, 1], 2);
  const after = (heats) => {
    const playlist = Array(heats).fill(venue.series.playlist[0]);
    return afterRound({ series: { ...venue.series, playlist } }, heats - 1, 0)[0].is;
  };
  assert.deepEqual([after(LIMITS.relayHeats - 1), after(LIMITS.relayHeats)], ["arranged", "crowned"]);
});

Deno.test("a card's back is kept from the class while a neighbour still seeks it", () => {
  const venue = new Relay([1, 1], 2, "words");
  const [first] = venue.heat();
  const { cards } = handOn(first.replica.round());
  first.clear();
  assert.deepEqual(cardsLeft(first.replica.round()), []);
  assert.equal(cards.filter((card) => isSought(venue.match, card)).length, 2, "ten places for eight cards");
  venue.end();
  assert.ok(!cards.some((card) => isSought(venue.room.match, card)));
});
