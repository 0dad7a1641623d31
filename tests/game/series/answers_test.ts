// Rounds of cards in a series: places by answers, a corrected deck, and the practice of missed cards.
import assert from "node:assert/strict";
import { upgrade } from "../../../game/core/formats.ts";
import { createRandom, shuffled } from "../../../game/core/random.ts";
import { kindOf } from "../../../game/link/board.ts";
import { MISS_LOCK } from "../../../game/link/cards/answers.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { standings } from "../../../game/room/standings.ts";
import { missedCards } from "../../../game/series/practice.ts";
import { classReport } from "../../../game/series/report.ts";
import { FIRST_ANSWER_TIME, waitsUntil } from "../../../game/series/waiting.ts";
import sample from "../../fixtures/answers-v1.json" with { type: "json" };
import { deckOf, numbered } from "../decks/samples.ts";
import { Venue } from "../room/venue.ts";
import { seriesTest, SeriesVenue } from "./series_venue.ts";

const lesson = (game = {}, rounds = 1) => ({ kind: "class", rounds, game: { deck: "words", ...game } });
const handOf = (guest) => guest.replica.round().spec.setup.hand.cards;
const fronts = (guest) => handOf(guest).map(({ front }) => front.text);
const placesOf = (venue, guests) =>
  guests.map(({ id }) => venue.saved.results.at(-1).rows.find((row) => row.id === id).place);

function tilesOf({ position: { board, answers } }, areBacks) {
  return board.cells.filter((tile) => tile && answers.backs.includes(tile) === areBacks);
}

/** Misses the card at this place in the hand, or else the first on the board. */
function miss(venue, guest, place) {
  const a = tilesOf(guest, false).find((tile) => place === undefined || kindOf(tile) === place + 1);
  const b = tilesOf(guest, true).find((tile) => kindOf(tile) !== kindOf(a));
  assert.equal(guest.play({ do: "pair", a, b }), null);
  venue.wait(MISS_LOCK);
}

/** Tries every back in turn for a front, and remembers a right pair that was blocked. Yields each try's time. */
function* guess(guest, random) {
  const known = new Map();
  for (;;) {
    for (const a of shuffled(tilesOf(guest, false), random)) {
      const unknown = tilesOf(guest, true).filter((tile) => ![...known.values()].includes(tile));
      for (const b of known.has(a) ? [known.get(a)] : shuffled(unknown, random)) {
        yield 600;
        while (guest.play({ do: "pair", a, b }) === "others-first") yield 100;
        if (!guest.position.board.cells.includes(a)) break;
        if (kindOf(a) === kindOf(b)) {
          known.set(a, b);
          break;
        }
        yield MISS_LOCK;
      }
    }
    if (guest.position.left === 0) return;
  }
}

function* know(guest) {
  for (yield 8000; guest.position.left > 0; yield 8000) guest.play(guest.plan()[0]);
}

function race(venue, players) {
  const turns = players.map((moves) => ({ moves, at: venue.now }));
  while (!venue.match.verdict) {
    const [turn] = turns.sort((a, b) => a.at - b.at);
    if (turn.at > venue.now) venue.wait(turn.at - venue.now);
    if (!venue.match.verdict) turn.at += turn.moves.next().value ?? Infinity;
  }
}

const SEEDS = Number(Deno.env.get("GUESSER_SEEDS") ?? 3);

/** Up to this many cards, luck may clear a board with no miss, which nobody can tell from knowledge. */
const LUCKY_SIZE = 6;

for (const mode of ["race", "grab", "together"]) {
  Deno.test(`${mode}: a guesser beats a pupil who knows the words at 8 s each only by luck on a small board`, () => {
    for (const size of [2, 4, 6, 8, 12, 30]) {
      let wins = 0;
      for (let seed = 1; seed <= SEEDS; seed++) {
        const venue = new SeriesVenue(
          { ...lesson({ mode }), teams: mode === "together" ? 2 : 0 },
          2,
          seed * size,
        );
        venue.decks.words = numbered(size);
        const [guesser, pupil] = venue.players;
        if (seed % 2 === 0) venue.do("rules", { changes: { closing: 10_000 } });
        venue.next();
        race(venue, [guess(guesser, createRandom(seed * size)), know(pupil)]);
        const { misses } = venue.saved.results[0].rows.find(({ id }) => id === guesser.id);
        const isLucky = size <= LUCKY_SIZE && misses === 0;
        const [first, second] = isLucky ? [guesser, pupil] : [pupil, guesser];
        assert.deepEqual(
          [
            placesOf(venue, [first, second]),
            standings(venue.match)[0].entrant.id,
            venue.match.verdict.winners,
          ],
          [[1, 2], first.id, [first.id]],
          `${size} cards, seed ${seed}`,
        );
        if (isLucky) wins++;
      }
      if (Deno.env.has("GUESSER_SEEDS")) {
        console.log(`${mode}, ${size} cards: ${wins} of ${SEEDS} won by luck`);
      }
    }
  });
}

/** What the replica and the room each say to a right pair. */
function refusalsOf(venue, guest) {
  const [action] = guest.plan();
  return [guest.replica.play(action, venue.now).refused, guest.play(action)];
}
const WAITS = ["others-first", "others-first"];

seriesTest(
  "in Grab an early miss waits for a rival's pair",
  lesson({ mode: "grab" }),
  2,
  (venue, [ann, bo]) => {
    venue.next();
    ann.move();
    miss(venue, ann);
    assert.deepEqual(refusalsOf(venue, ann), WAITS);
    bo.move();
    miss(venue, ann);
    assert.equal(ann.play(ann.plan()[0]), null);
  },
);

seriesTest("the wait ends 10 s into the round, pauses apart", lesson({ mode: "grab" }), 2, (venue, [ann]) => {
  venue.next();
  miss(venue, ann);
  venue.do("pause");
  venue.wait(FIRST_ANSWER_TIME);
  venue.do("resume");
  venue.wait(venue.match.startsAt + FIRST_ANSWER_TIME - 1 - venue.now);
  assert.deepEqual(refusalsOf(venue, ann), WAITS);
  venue.wait(1);
  assert.equal(ann.play(ann.plan()[0]), null);
});

seriesTest(
  "a miss that the room has yet to hear of waits too",
  lesson({ mode: "grab" }),
  2,
  (venue, [ann]) => {
    venue.next();
    ann.drop();
    const [a] = tilesOf(ann, false);
    const b = tilesOf(ann, true).find((tile) => kindOf(tile) !== kindOf(a));
    ann.replica.play({ do: "pair", a, b }, venue.now);
    assert.equal(ann.replica.play(ann.plan()[0], venue.now + MISS_LOCK).refused, "others-first");
  },
);

seriesTest(
  "a teammate's pair doesn't end the wait",
  { ...lesson({ mode: "grab" }), teams: 2 },
  4,
  (venue, all) => {
    venue.next();
    const [ann, mate] = all.filter(({ entrant }) => entrant.effort.team === 0);
    miss(venue, ann);
    mate.move();
    assert.deepEqual(refusalsOf(venue, ann), WAITS);
  },
);

Deno.test("nobody waits without a rival at their table", () => {
  for (const [mode, players, leaves] of [["race", 2], ["together", 2], ["grab", 1], ["grab", 2, true]]) {
    const venue = new SeriesVenue(lesson({ mode }), players);
    const [ann, bo] = venue.players;
    venue.next();
    miss(venue, ann);
    if (leaves) bo.order({ do: "leave" });
    assert.equal(ann.play(ann.plan()[0]), null, mode);
  }
});

Deno.test("bots sit out the wait, and then clear the board", () => {
  let waited = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const venue = new SeriesVenue({ ...lesson({ mode: "grab" }), kind: "party" }, 1, seed);
    venue.do("add-bot", { strength: 2 });
    venue.next();
    const bot = venue.match.entrants.find(({ bot }) => bot);
    let pairs;
    while (venue.now < venue.match.startsAt + FIRST_ANSWER_TIME - 100) {
      venue.wait(100);
      if (waitsUntil(venue.match, bot) > 0) assert.equal(bot.pairs, pairs ??= bot.pairs);
    }
    if (pairs !== undefined) waited++;
    while (!venue.match.verdict) venue.wait(500);
    assert.equal(venue.match.verdict.why, "cleared");
    venue.check();
  }
  assert.ok(waited > 0);
});

seriesTest(
  "a card that is missed, helped or not reached is not right, and time parts equals",
  lesson(),
  6,
  (venue, all) => {
    const [slow, quick, hinted, misser, unfinished] = all;
    venue.next();
    assert.equal(hinted.play({ do: "hint" }), null);
    miss(venue, misser, 0);
    miss(venue, misser, 1);
    for (let pairs = 0; pairs < 7; pairs++) unfinished.move();
    venue.finishIn([misser, hinted, quick, slow]);
    venue.end();
    assert.deepEqual(placesOf(venue, all), [2, 1, 3, 5, 4, 6]);
    assert.deepEqual(venue.saved.results[0].rows.map(({ firstTry }) => firstTry), [
      1,
      1,
      7 / 8,
      7 / 8,
      6 / 8,
      0,
    ]);
  },
);

seriesTest("a stored round that went by time is not scored anew", lesson(), 2, (venue, [hasty, careful]) => {
  venue.next();
  miss(venue, hasty);
  venue.finishIn([hasty, careful]);
  const older = venue.journal.map((entry) => JSON.parse(entry.replace(',"byAnswers":true', "")));
  assert.deepEqual(placesOf(venue, [hasty, careful]), [2, 1]);
  assert.deepEqual(placesOf({ saved: recoverRooms([], older, assert.fail)[0] }, [hasty, careful]), [1, 2]);
});

seriesTest(
  "in Together a card is right only for whoever took it",
  lesson({ mode: "together" }),
  3,
  (venue, all) => {
    venue.next();
    all[0].move();
    all[1].clear();
    const { pupils, cards } = classReport(venue.record);
    const right = ({ id }) =>
      pupils.find(({ contestant }) => contestant.id === id).cells.filter(({ state }) => state === "right")
        .length;
    assert.deepEqual(all.map(right), [1, 7, 0]);
    for (const { front, number } of cards) assert.equal(front.text, `q${number - 1}`);
  },
);

seriesTest(
  "a correction is played from the next round, by the chosen cards",
  lesson({ cards: "1-4" }, 2),
  1,
  (venue, [ann]) => {
    venue.next();
    const rows = [["new", "n"], ["q0", "0"], ["q1", "1"], ["Q two", "2"], ["q3", "3"], ["q4", "4"], [
      "q5",
      "5",
    ]];
    venue.decks["words.4"] = { ...deckOf(rows), version: 4 };
    venue.newest = { "words": "words.4", "words.3": "words.4" };
    assert.deepEqual(fronts(ann).sort(), ["q1", "q2", "q3", "q4"]);
    miss(venue, ann, fronts(ann).indexOf("q2"));
    ann.clear();
    venue.next();
    assert.deepEqual(fronts(ann).sort(), ["Q two", "q1", "q3", "q4"]);
    ann.clear();
    assert.ok(venue.saved.results[0].cards.some(({ front }) => front.text === "q2"));
    venue.do("again", { series: venue.series.id, practice: missedCards(venue.record), start: true });
    venue.wait(COUNTDOWN);
    assert.equal(fronts(ann)[0], "Q two");
  },
);

seriesTest(
  "a practice plays every missed card of every deck, and Play again returns to the lesson",
  lesson({ deck: "long" }, 3),
  1,
  (venue, [ann]) => {
    // Three cards with one answer need a board each.
    const sums = { ...deckOf([["1+5", "6"], ["2+4", "6"], ["3+3", "6"], ["1+1", "2"]], "sums") };
    Object.assign(venue.decks, { "long": { ...numbered(20), id: "long" }, "sums": sums, "sums.3": sums });
    venue.decks["long.3"] = venue.decks.long;
    venue.do("rounds", { count: 5 });
    for (const round of [2, 3, 4]) venue.do("plan", { round, changes: { deck: "sums" } });
    const { playlist } = venue.series;
    const missed = new Set();
    let worst;
    while (venue.series.phase !== "champion") {
      venue.next();
      fronts(ann).forEach((front, place) => (missed.add(front), miss(venue, ann, place)));
      if (venue.series.round === 1) {
        worst = fronts(ann)[4];
        for (let more = 0; more < 5; more++) miss(venue, ann, 4);
      }
      ann.clear();
    }
    assert.equal(missed.size, 24);

    venue.do("again", { series: venue.series.id, practice: missedCards(venue.record) });
    venue.do("plan", { changes: { mode: "together" } });
    const boards = [];
    while (venue.series.phase !== "champion") {
      venue.next();
      boards.push(fronts(ann));
      miss(venue, ann);
      ann.clear();
    }
    assert.deepEqual([new Set(boards.flat()), boards[0][0], boards.length], [missed, worst, 5]);

    venue.do("again", { series: venue.series.id, practice: missedCards(venue.record), start: true });
    venue.wait(COUNTDOWN);
    ann.clear();
    venue.do("finish");
    venue.check();
    venue.do("again", { series: venue.series.id });
    assert.deepEqual([venue.series.playlist, venue.series.lesson], [playlist, undefined]);
  },
);

seriesTest(
  "a class that is opened for a practice plays it, and then its whole deck",
  { kind: "class", practice: "long:19.3.7.5:3-19" },
  1,
  (venue, [ann]) => {
    venue.next();
    assert.deepEqual(fronts(ann), ["q19", "q3", "q7", "q5"]);
    ann.clear();
    venue.do("again", { series: venue.series.id });
    assert.deepEqual(
      venue.series.playlist.map(({ game }) => [game.deck, game.cards]),
      Array(3).fill(["long", null]),
    );
  },
);

Deno.test("a stored lesson that went by answers keeps its places, its cells and its practice", () => {
  const record = upgrade("series", structuredClone(sample.record));
  assert.deepEqual(
    classReport(record).pupils.map((
      { points, rounds, cells },
    ) => [points, rounds[0].firstTry, cells.map(({ state }) => state)]),
    [[2, 1, ["taken", "right", "taken", "taken"]], [1, 2 / 3, ["missed", "taken", "right", "right"]]],
  );
  assert.equal(missedCards(record), "words.3:0:0.3");
});

Deno.test("a stored practice ends by answers, and returns to its lesson", () => {
  const venue = new Venue();
  venue.now = sample.now;
  venue.registry.restore(
    recoverRooms([upgrade("room", structuredClone(sample.room))], [], assert.fail),
    venue.now,
  );
  const [teacher, misser, knower] = Object.values(sample.room.tokens).map((token) => venue.join({ token }));
  assert.equal(teacher.order({ do: "resume" }), null);
  misser.clear();
  assert.deepEqual(venue.match.verdict.winners, [knower.id]);
  assert.equal(teacher.order({ do: "again", series: venue.room.series.id }), null);
  const { series: { playlist, rules }, withheld } = venue.room;
  assert.deepEqual(
    [playlist, rules.showsAll, withheld, venue.errors],
    [sample.record.series.playlist, true, sample.room.state.withheld, []],
  );
});
