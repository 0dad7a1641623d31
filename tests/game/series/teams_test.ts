// Teams and tables in each mode.
import assert from "node:assert/strict";
import { SHUFFLE_NOTICE } from "../../../game/room/play.ts";
import { teamTable } from "../../../game/room/series/table.ts";
import { hallTest } from "./hall.ts";

const lesson = (mode, teams) => ({ kind: "class", teams, game: { mode, level: 1 } });
const sizes = ({ series, players }) =>
  series.teams.map((_, team) => players.filter(({ member }) => member?.team === team).length);
const tables = ({ match }) =>
  match.rounds.map((_, board) =>
    match.entrants.filter((each) => each.board === board).map(({ effort }) => effort.team)
  );

hallTest(
  "teams stay even until the owner arranges them, and score their members' average",
  lesson("race", 3),
  7,
  (hall, players) => {
    assert.deepEqual(sizes(hall), [3, 2, 2]);
    for (const guest of [players[1], players[4]]) guest.order({ do: "leave" });
    assert.deepEqual(sizes(hall).toSorted(), [1, 2, 2]);
    hall.do("deal-teams", { count: 2 });
    const present = players.filter(({ member }) => member);
    present.forEach(({ id }, i) => hall.do("assign", { id, team: i === 1 ? 1 : 0 }));
    hall.do("team", { team: 1, name: " Owls ", colour: 0 });
    assert.deepEqual([sizes(hall), hall.series.teams], [[4, 1], [{ name: null, colour: 1 }, {
      name: "Owls",
      colour: 0,
    }]]);
    hall.next();
    hall.finishIn(present);
    assert.deepEqual(teamTable(hall.series).map(({ team, points }) => [team, points]), [[1, 4], [0, 2.8]]);
    assert.deepEqual(hall.match.verdict.winners, [present[1].id]);
    assert.equal(hall.owner.order({ do: "deal-teams", count: 3 }), "under-way");
    assert.equal(hall.join().member.team, 1);
  },
);

hallTest(
  "in Together each team has a board and its own shuffles, and the teams race",
  lesson("together", 2),
  4,
  (hall, [ann, bo, cy]) => {
    hall.next();
    assert.equal(hall.join().entrant.board, ann.entrant.board);
    assert.deepEqual(tables(hall), [[0, 0, 0], [1, 1]]);
    ann.send({ t: "point", tile: 5 });
    assert.deepEqual([bo, cy].map(({ heard }) => heard.some(({ t }) => t === "point")), [false, true]);
    assert.deepEqual([ann, bo, cy].map((guest) => guest.play({ do: "shuffle" })), [
      null,
      null,
      "shuffle-coming",
    ]);
    bo.clear();
    hall.wait(SHUFFLE_NOTICE);
    assert.deepEqual([ann, bo].map(({ position }) => position.stock.shuffle), [2, 3]);
    cy.clear();
    assert.deepEqual(hall.series.played[0].teamPoints, [3, 5]);
    assert.equal(hall.match.verdict.drawn, false);
  },
);

hallTest("Together splits a crowd without teams into tables that race", lesson("together"), 17, (hall) => {
  hall.next();
  assert.deepEqual(tables(hall).map(({ length }) => length), [6, 6, 5]);
});

hallTest(
  "Grab mixes the teams at its tables, and allows for a table's size",
  lesson("grab", 2),
  9,
  (hall, players) => {
    hall.next();
    assert.deepEqual(tables(hall), [[0, 0, 0, 1, 1], [0, 0, 1, 1]]);
    const [five, four] = [0, 1].map((board) => players.filter(({ entrant }) => entrant.board === board));
    five[0].move(4);
    four[0].move(5);
    five[1].clear();
    assert.equal(hall.match.verdict, null);
    four[1].clear();
    assert.deepEqual([five[1], four[1], five[0], four[0], five[2]].map((guest) => hall.pointsOf(guest)[0]), [
      9,
      8,
      7,
      7,
      0,
    ]);
  },
);

hallTest(
  "in Battle an attack passes over teammates and finishers, and outlasts a pause",
  lesson("battle", 2),
  4,
  (hall, [ann, bo, cy, di]) => {
    hall.next();
    cy.move(2);
    bo.clear();
    hall.wait(10_000);
    ann.move(3);
    assert.deepEqual([bo, cy, di].map(({ entrant }) => entrant.attack?.from === ann.id), [
      false,
      false,
      true,
    ]);
    const left = di.entrant.attack.until - hall.now;
    hall.do("pause");
    hall.wait(9000);
    hall.do("resume");
    assert.equal(di.entrant.attack.until - hall.now, left);
  },
);
