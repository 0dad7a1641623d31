// Teams and tables in each mode.
import assert from "node:assert/strict";
import { SHUFFLE_NOTICE } from "../../../game/room/play.ts";
import { teamTable } from "../../../game/series/table.ts";
import { seriesTest } from "./series_venue.ts";

const lesson = (mode, teams) => ({ kind: "class", teams, game: { mode, level: 1 } });
const sizes = ({ series, players }) =>
  series.teams.map((_, team) => players.filter(({ member }) => member?.team === team).length);
const tables = ({ match }) =>
  match.rounds.map((_, board) =>
    match.entrants.filter((each) => each.board === board).map(({ effort }) => effort.team)
  );

seriesTest(
  "teams stay even until the owner arranges them, and score their members' average",
  lesson("race", 3),
  7,
  (venue, players) => {
    assert.deepEqual(sizes(venue), [3, 2, 2]);
    for (const guest of [players[1], players[4]]) guest.order({ do: "leave" });
    assert.deepEqual(sizes(venue).toSorted(), [1, 2, 2]);
    venue.do("deal-teams", { count: 2 });
    const present = players.filter(({ member }) => member);
    present.forEach(({ id }, i) => venue.do("assign", { id, team: i === 1 ? 1 : 0 }));
    venue.do("team", { team: 1, name: " Owls ", colour: 0 });
    assert.deepEqual([sizes(venue), venue.series.teams], [[4, 1], [{ name: null, colour: 1 }, {
      name: "Owls",
      colour: 0,
    }]]);
    venue.next();
    venue.finishIn(present);
    assert.deepEqual(teamTable(venue.series).map(({ team, points }) => [team, points]), [[1, 4], [0, 2.8]]);
    assert.deepEqual(venue.match.verdict.winners, [present[1].id]);
    assert.equal(venue.owner.order({ do: "deal-teams", count: 3 }), "under-way");
    assert.equal(venue.join().member.team, 1);
  },
);

seriesTest(
  "in Together each team has a board and its own shuffles, and the teams race",
  lesson("together", 2),
  4,
  (venue, [ann, bo, cy]) => {
    venue.next();
    assert.equal(venue.join().entrant.board, ann.entrant.board);
    assert.deepEqual(tables(venue), [[0, 0, 0], [1, 1]]);
    ann.send({ t: "point", tile: 5 });
    assert.deepEqual([bo, cy].map(({ heard }) => heard.some(({ t }) => t === "point")), [false, true]);
    assert.deepEqual([ann, bo, cy].map((guest) => guest.play({ do: "shuffle" })), [
      null,
      null,
      "shuffle-coming",
    ]);
    bo.clear();
    venue.wait(SHUFFLE_NOTICE);
    assert.deepEqual([ann, bo].map(({ position }) => position.stock.shuffle), [2, 3]);
    cy.clear();
    assert.deepEqual(venue.series.played[0].teamPoints, [3, 5]);
    assert.equal(venue.match.verdict.drawn, false);
  },
);

seriesTest("Together splits a crowd without teams into tables that race", lesson("together"), 17, (venue) => {
  venue.next();
  assert.deepEqual(tables(venue).map(({ length }) => length), [6, 6, 5]);
});

seriesTest(
  "Grab mixes the teams at its tables, and allows for a table's size",
  lesson("grab", 2),
  9,
  (venue, players) => {
    venue.next();
    assert.deepEqual(tables(venue), [[0, 0, 0, 1, 1], [0, 0, 1, 1]]);
    const [five, four] = [0, 1].map((board) => players.filter(({ entrant }) => entrant.board === board));
    five[0].move(4);
    four[0].move(5);
    five[1].clear();
    assert.equal(venue.match.verdict, null);
    four[1].clear();
    assert.deepEqual([five[1], four[1], five[0], four[0], five[2]].map((guest) => venue.pointsOf(guest)[0]), [
      9,
      8,
      7,
      7,
      0,
    ]);
  },
);

seriesTest(
  "in Battle an attack passes over teammates and finishers, and outlasts a pause",
  lesson("battle", 2),
  4,
  (venue, [ann, bo, cy, di]) => {
    venue.next();
    cy.move(2);
    bo.clear();
    venue.wait(10_000);
    ann.move(3);
    assert.deepEqual([bo, cy, di].map(({ entrant }) => entrant.attack?.from === ann.id), [
      false,
      false,
      true,
    ]);
    const left = di.entrant.attack.until - venue.now;
    venue.do("pause");
    venue.wait(9000);
    venue.do("resume");
    assert.equal(di.entrant.attack.until - venue.now, left);
  },
);
