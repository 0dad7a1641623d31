// Memory in a quick match: turning tiles, whose turn it is, what is kept secret, and how long a table waits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pick } from "../../../game/core/random.ts";
import { kindOf } from "../../../game/link/board.ts";
import { choosePlace } from "../../../game/memory/bots.ts";
import { SIZES } from "../../../game/memory/sizes.ts";
import { faceUpAt, showTime } from "../../../game/memory/table.ts";
import {
  DESERTED_AFTER,
  SHORT_TIME,
  SKIPPED_AFTER,
  TILE_TIME,
  whoseTurn,
} from "../../../game/memory/turns.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { matchTime } from "../../../game/room/match.ts";
import { ROOM, Venue } from "../room/venue.ts";
import { kill, MEMORY, miss, playerOf, playOut, playWell, tableOf, turn } from "./tables.ts";

function memoryTest(name, players, body) {
  Deno.test(name, () => {
    const venue = new Venue();
    body(venue, venue.begin(players, MEMORY));
    assert.deepEqual(venue.errors, []);
  });
}

function faceUp({ match, now }) {
  const [table] = match.memory;
  return [...table.places.keys()].filter((place) => faceUpAt(table, place, matchTime(match, now)) !== null);
}

Deno.test("every level is a plain rectangle with two tiles of each kind, whatever else was chosen", () => {
  const choices = [{}, { shape: "heart" }, { gravity: "down" }, { layout: "#?*#/#C##" }];
  SIZES.forEach(({ cols, rows, pairs }, index) => {
    const venue = new Venue();
    const [ann] = venue.begin(2, { ...MEMORY, level: index + 1, ...choices[index % choices.length] });
    const { board, marks, stock, limit } = ann.position;
    assert.deepEqual([board.cols, board.rows, stock, limit], [cols, rows, {}, null]);
    assert.deepEqual(Object.values(marks).flat(), []);
    assert.equal(new Set(board.cells.map(kindOf)).size, pairs);
    assert.deepEqual(tableOf(ann).places, new Array(2 * pairs).fill("unseen"));
  });
});

Deno.test("random play agrees with a plain model of the game, and the most pairs win", () => {
  const ends = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const venue = new Venue(seed);
    const guests = venue.begin(2 + seed % 3, MEMORY);
    const [kinds, pairs] = [new Map(), guests.map(() => 0)];
    let [left, seat] = [[...tableOf(guests[0]).places.keys()], 0];
    while (left.length > 0) {
      const guest = guests[seat];
      assert.equal(whoseTurn(venue.match, 0), guest.id);
      const first = pick(left, venue.random);
      const places = [first, pick(left.filter((place) => place !== first), venue.random)];
      for (const place of places) {
        assert.equal(turn(guest, place), null);
        const kind = kindOf(guests[0].applied.findLast(({ event }) => event.is === "turned").event.tile);
        assert.equal(kinds.get(place) ?? kind, kind);
        kinds.set(place, kind);
      }
      if (kinds.get(places[0]) !== kinds.get(places[1])) seat = (seat + 1) % guests.length;
      else [left, pairs[seat]] = [left.filter((place) => !places.includes(place)), pairs[seat] + 1];
      assert.deepEqual(guests.map(({ entrant }) => entrant.pairs), pairs);
    }
    const winners = guests.filter((_, seat) => pairs[seat] === Math.max(...pairs)).map(({ id }) => id);
    const { verdict } = venue.match;
    assert.deepEqual([verdict.why, verdict.winners, verdict.drawn], ["cleared", winners, winners.length > 1]);
    assert.equal(whoseTurn(venue.match, 0), undefined);
    for (const { replica } of guests) assert.deepEqual(replica.room, venue.room);
    ends.add(verdict.drawn);
  }
  assert.equal(ends.size, 2);
});

Deno.test("nothing that a client has been sent says what a place holds: any tile is as likely as any other", () => {
  const counts = new Map();
  let sent;
  for (let seed = 0; seed < 600; seed++) {
    const venue = new Venue();
    const [ann] = venue.begin(2, MEMORY);
    assert.equal(JSON.stringify(ann.heard), sent ??= JSON.stringify(ann.heard));
    for (let draws = 0; draws < seed; draws++) venue.random();
    turn(ann, 0);
    const { tile } = tableOf(ann).places[0];
    counts.set(tile, (counts.get(tile) ?? 0) + 1);
  }
  assert.equal(counts.size, 12);
  assert.ok([...counts.values()].every((count) => count > 25 && count < 75), [...counts.values()].join());
});

memoryTest(
  "only the player whose turn it is can turn a tile, and nobody can take a pair outright",
  2,
  (venue, [ann, bo]) => {
    const watcher = venue.join({ as: "watcher" });
    const [a, b] = ann.position.board.cells.toSorted((a, b) => kindOf(a) - kindOf(b));
    assert.equal(ann.play({ do: "pair", a, b }), "not-allowed");
    assert.equal(turn(bo, 0), "not-allowed");
    assert.equal(watcher.order({ do: "turn", match: 1, turn: 0, place: 0 }), "not-playing");
    assert.equal(turn(ann, 12), "not-allowed");
    assert.equal(turn(ann, 0, { turn: 1 }), "not-allowed");
    assert.equal(turn(ann, 0, { match: 2 }), "over");
    assert.deepEqual(faceUp(venue), []);
    while (playWell(playerOf([ann, bo])) !== "pair");
    assert.equal(turn(playerOf([ann, bo]), tableOf(ann).places.indexOf("empty")), "gone");
  },
);

Deno.test("no tile turns in the countdown, or in another mode", () => {
  const early = new Venue().seat(2, MEMORY);
  for (const guest of early) guest.order({ do: "ready", ready: true });
  assert.equal(turn(early[0], 0), "not-started");
  const [racer] = new Venue().begin(2, { mode: "grab" });
  assert.equal(racer.order({ do: "turn", match: 1, turn: 0, place: 0 }), "not-allowed");
});

memoryTest("a double tap, and a tap that arrives after its turn, turn nothing", 2, (venue, [ann, bo]) => {
  turn(ann, 3);
  assert.equal(turn(ann, 3), null);
  assert.deepEqual([tableOf(ann).sights, tableOf(ann).first], [1, 3]);
  venue.wait(TILE_TIME);
  miss(bo);
  const { sights } = tableOf(ann);
  assert.equal(turn(ann, 11, { turn: 0 }), null);
  assert.deepEqual([tableOf(ann).sights, playerOf([ann, bo])], [sights, ann]);
});

memoryTest(
  "a miss stays up for its whole time, though the next player goes on at once",
  2,
  (venue, [ann, bo]) => {
    const places = miss(ann);
    assert.equal(turn(bo, 11), null);
    venue.wait(showTime(ann.position) - 1);
    assert.deepEqual(faceUp(venue), [...places, 11]);
    venue.wait(1);
    assert.deepEqual(faceUp(venue), [11]);
  },
);

memoryTest(
  "a dawdler loses the turn and the tile that was up, and soon is hardly waited for",
  2,
  (venue, guests) => {
    const [ann, bo] = guests;
    const lasts = (time) => {
      venue.wait(time - 1);
      assert.equal(playerOf(guests), ann);
      venue.wait(1);
      assert.deepEqual([playerOf(guests), faceUp(venue)], [bo, []]);
      miss(bo);
    };
    venue.wait(TILE_TIME - 1);
    turn(ann, 0);
    for (const time of [TILE_TIME, TILE_TIME, SHORT_TIME]) lasts(time);
    turn(ann, 11);
    lasts(TILE_TIME);
    const marking = { is: "changed", id: ann.id, changes: { needs: "child" } };
    venue.registry.amend(ROOM, () => [marking], venue.now);
    lasts(2 * TILE_TIME);
  },
);

memoryTest(
  "one who is away has a short turn, later none, and a whole one when they are back",
  3,
  (venue, guests) => {
    const [ann, bo, cy] = guests;
    ann.drop();
    venue.wait(SHORT_TIME - 1);
    assert.equal(playerOf(guests), ann);
    venue.wait(1);
    assert.equal(playerOf(guests), bo);
    venue.wait(SKIPPED_AFTER);
    assert.equal(playerOf(guests), bo);
    miss(bo);
    ann.connect();
    miss(cy);
    venue.wait(TILE_TIME - 1);
    assert.equal(playerOf(guests), ann);
  },
);

memoryTest(
  "one who leaves hands the turn on at once, and the last one left wins",
  3,
  (venue, [ann, bo, cy]) => {
    turn(ann, 0);
    ann.order({ do: "leave" });
    assert.deepEqual([whoseTurn(venue.match, 0), tableOf(bo).first], [bo.id, null]);
    miss(bo);
    miss(cy);
    assert.equal(whoseTurn(venue.match, 0), bo.id);
    bo.order({ do: "leave" });
    assert.deepEqual([venue.match.verdict.why, venue.match.verdict.winners], ["forfeit", [cy.id]]);
  },
);

memoryTest("a board that nobody plays ends in the leader's win", 2, (venue, guests) => {
  while (playWell(playerOf(guests)) !== "pair");
  const leader = playerOf(guests);
  venue.wait(DESERTED_AFTER.alone - 1);
  assert.equal(venue.match.verdict, null);
  venue.wait(1);
  assert.deepEqual([venue.match.verdict.why, venue.match.verdict.winners], ["time", [leader.id]]);
});

memoryTest(
  "after a kill the tiles lie where they did, and the turn waits for the table to come back",
  2,
  (venue, guests) => {
    const [ann, bo] = guests;
    miss(ann);
    turn(bo, 11);
    const before = structuredClone(tableOf(ann));
    kill(venue, guests);
    venue.wait(4 * TILE_TIME);
    ann.connect();
    venue.wait(SHORT_TIME - 1);
    bo.connect();
    assert.deepEqual({ ...bo.replica.room.match.memory[0], since: 0 }, { ...before, since: 0 });
    turn(bo, 10);
    playOut(guests);
    assert.equal(venue.match.verdict.why, "cleared");
  },
);

memoryTest("the next match is opened by the next player", 2, (venue, guests) => {
  playOut(guests);
  for (const guest of guests) guest.order({ do: "ready", ready: true });
  assert.deepEqual([venue.match.number, playerOf(guests)], [2, guests[1]]);
});

Deno.test("a room that was stored in the middle of a turn still opens, from its snapshot and from its journal", () => {
  const { saved, journal } = JSON.parse(
    readFileSync(new URL("../../fixtures/memory-v2.json", import.meta.url)),
  );
  const [{ state }] = recoverRooms([], journal, assert.fail);
  assert.deepEqual(JSON.parse(JSON.stringify(state.match)), saved.state.match);
  const venue = new Venue();
  venue.now = state.match.startsAt + state.match.memory[0].turnedAt;
  venue.registry.restore([saved], venue.now);
  const guests = Object.values(saved.tokens).map((token) => venue.join({ token }));
  turn(playerOf(guests), choosePlace(tableOf(guests[0]), 4, 1));
  playOut(guests);
  assert.deepEqual([guests[0].entrant.pairs + guests[1].entrant.pairs, venue.errors], [6, []]);
});
