// Memory in a party and in a class: its place in the playlist, tables, teams, pauses, latecomers and decks.
import assert from "node:assert/strict";
import { kindOf } from "../../../game/link/board.ts";
import { LAST_PAIR_TIME } from "../../../game/memory/mode.ts";
import { playersAt } from "../../../game/memory/table.ts";
import { DESERTED_AFTER, TILE_TIME, whoseTurn } from "../../../game/memory/turns.ts";
import { COUNTDOWN, DOWNLOAD_WAIT } from "../../../game/room/opening.ts";
import { playlistFor } from "../../../game/series/playlist.ts";
import { progressOf, STUCK_AFTER } from "../../../game/series/progress.ts";
import { classReport } from "../../../game/series/report.ts";
import { photoDeck } from "../decks/samples.ts";
import { seriesTest } from "../series/series_venue.ts";
import { MEMORY, miss, playerOf, playOut, tableOf, turn } from "./tables.ts";

const PARTY = { kind: "party", rounds: 2, game: MEMORY };
const CLASS = { kind: "class", rounds: 1, game: { ...MEMORY, deck: "words" } };

const at = (guests, board) => guests.filter(({ entrant }) => entrant.board === board);

Deno.test("the default party has one round of Memory", () => {
  const rounds = playlistFor("party", 5).filter(({ game }) => game.mode === "memory");
  assert.deepEqual(rounds.map(({ game }) => game.level), [2]);
});

seriesTest(
  "a large party plays at small tables, and one that is deserted holds nobody up",
  PARTY,
  9,
  (venue, guests) => {
    venue.next();
    assert.deepEqual(venue.match.rounds.map((_, board) => at(guests, board).length), [3, 3, 3]);
    playOut(at(guests, 0));
    assert.deepEqual(venue.match.memory.map(({ sights }) => sights > 0), [true, false, false]);
    playOut(at(guests, 1));
    venue.wait(DESERTED_AFTER.awaited - 1);
    assert.equal(venue.series.phase, "playing");
    venue.wait(1);
    assert.equal(venue.series.phase, "standings");
    for (const a of guests) {
      for (const b of guests) {
        assert.equal(
          Math.sign(venue.pointsOf(a)[0] - venue.pointsOf(b)[0]),
          Math.sign(a.entrant.pairs - b.entrant.pairs),
        );
      }
    }
  },
);

seriesTest(
  "the last pair is seen before the standings, and nothing closes meanwhile",
  PARTY,
  2,
  (venue, guests) => {
    venue.do("rules", { changes: { closing: 30_000 } });
    venue.next();
    venue.wait(1000);
    playOut(guests);
    venue.wait(LAST_PAIR_TIME - 1);
    assert.deepEqual([venue.series.rules.closing, venue.series.phase], [30_000, "playing"]);
    assert.ok(!venue.match.series.closing);
    venue.wait(1);
    assert.deepEqual([venue.series.phase, venue.match.verdict.why], ["standings", "cleared"]);
  },
);

seriesTest("teams take turns at a table", { ...PARTY, teams: 2 }, 4, (venue, guests) => {
  guests.forEach(({ id }, seat) => venue.do("assign", { id, team: seat >> 1 }));
  venue.next();
  assert.deepEqual(
    playersAt(venue.match, 0).map(({ id }) => id),
    [0, 2, 1, 3].map((seat) => guests[seat].id),
  );
  playOut(guests);
  venue.wait(LAST_PAIR_TIME);
  assert.equal(venue.series.played[0].teamPoints.length, 2);
});

seriesTest("a pause stops the turn's time, and no tile turns in it", PARTY, 2, (venue, guests) => {
  venue.next();
  const player = playerOf(guests);
  venue.wait(TILE_TIME - 1000);
  venue.do("pause");
  assert.equal(turn(player, 0), "paused");
  venue.wait(2 * DESERTED_AFTER.alone);
  venue.do("resume");
  venue.wait(999);
  assert.equal(playerOf(guests), player);
  venue.wait(1);
  assert.notEqual(playerOf(guests), player);
});

seriesTest("a latecomer gets a turn, and so does one who left and is back", PARTY, 2, (venue, [ann, bo]) => {
  venue.next();
  const cy = venue.join();
  bo.order({ do: "leave" });
  miss(ann);
  assert.equal(whoseTurn(venue.match, 0), cy.id);
  bo.connect();
  miss(cy);
  miss(ann);
  assert.equal(whoseTurn(venue.match, 0), bo.id);
});

seriesTest(
  "in a class a miss is no wrong answer, waiting is not being stuck, and pairs decide",
  CLASS,
  3,
  (venue, pupils) => {
    venue.next();
    assert.equal(pupils[0].position.total, 8);
    for (const _ of pupils) miss(playerOf(pupils));
    venue.wait(STUCK_AFTER);
    assert.deepEqual(
      progressOf(venue.room, venue.now).map(({ status }) => status),
      pupils.map(() => "playing"),
    );
    playOut(pupils);
    venue.wait(LAST_PAIR_TIME);
    const { rows } = venue.saved.results[0];
    assert.deepEqual(
      rows.map(({ pairs }) => pairs),
      pupils.map(({ entrant }) => entrant.pairs).sort().reverse(),
    );
    assert.ok(rows.every(({ misses, firstTry }) => misses === 0 && firstTry === undefined));
    assert.ok(venue.series.contestants.every(({ feats }) => feats.misses === 0));
    const report = classReport(venue.record);
    assert.deepEqual(
      report.pupils.map(({ missed, accuracy }) => [missed, accuracy]),
      pupils.map(() => [[], null]),
    );
  },
);

seriesTest(
  "two cards that belong together but are no pair earn another go, once in a turn",
  CLASS,
  2,
  (venue, pupils) => {
    const cards = [["big", "大"], ["large", "大的"], ["big", "大的"]].map((texts) =>
      texts.map((text) => ({ text }))
    );
    venue.decks.words = { ...venue.decks.words, cards: cards.map(([front, back]) => ({ front, back })) };
    venue.next();
    const { answers: { alsoRight: [[front, back]], backs }, board } = pupils[0].position;
    const tiles = [[front, false], [back, true]].map(([kind, isBack]) =>
      board.cells.find((tile) => kindOf(tile) === kind && backs.includes(tile) === isBack)
    );
    const player = playerOf(pupils);
    // The host draws a place's tile from those that nobody has seen, here by a number that the test chooses.
    const unseen = [...board.cells];
    const findings = [1, 2].map(() => {
      tiles.forEach((tile, place) => {
        const share = unseen.indexOf(tile) / unseen.length;
        if (unseen.includes(tile)) unseen.splice(unseen.indexOf(tile), 1);
        venue.registry.rooms.values().next().value.options.random = () => share + 0.01;
        assert.equal(turn(player, place), null);
      });
      const { found } = player.applied.findLast(({ event }) => event.is === "turned").event;
      return [found, tableOf(player).player === player.id];
    });
    assert.deepEqual(findings, [["also-right", true], ["also-right", false]]);
  },
);

seriesTest(
  "a few photos fill a board, and the first turn's time waits for them to arrive",
  CLASS,
  2,
  (venue, pupils) => {
    venue.decks.words = photoDeck(4);
    venue.do("next", { round: 0 });
    const player = playerOf(pupils);
    venue.wait(DOWNLOAD_WAIT + COUNTDOWN + TILE_TIME - 1);
    assert.deepEqual([playerOf(pupils), player.position.total], [player, 12]);
    playOut(pupils);
    assert.equal(pupils[0].entrant.pairs + pupils[1].entrant.pairs, 6);
  },
);
