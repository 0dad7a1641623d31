// The zones of one screen in a series' room: who may stand at one, as whom, and on which board.
import assert from "node:assert/strict";
import { LAYOUT_CHARACTERS } from "../../../game/link/special/layout.ts";
import { OWNER_HOLD } from "../../../game/room/absences.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { SeriesVenue } from "./series_venue.ts";

class Screen extends SeriesVenue {
  join(changes) {
    return super.join(changes?.series ? { ...changes, as: "watcher", lead: true } : changes);
  }

  at(zone, changes = {}) {
    return this.join({ zone, voucher: this.owner.hello.token, ...changes });
  }

  fill(count = 4, changes = () => ({})) {
    return Array.from({ length: count }, (_, index) => this.at(index + 1, changes(index)));
  }

  get standing() {
    return this.room.members.filter(({ zone }) => zone).sort((a, b) => a.zone - b.zone).map(({ name }) =>
      name
    );
  }
}

function screenTest(name, series, body, seeds = [1]) {
  Deno.test(name, () => {
    for (const seed of seeds) {
      const venue = new Screen({ kind: "party", rounds: 4, game: { level: 1 }, ...series }, 0, seed);
      body(venue);
      venue.check();
    }
  });
}

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
const boardOf = ({ position }) => position.board ?? position.tiles;

screenTest("only the lead's word makes a zone, and it opens a locked room", {}, (venue) => {
  const phone = venue.join();
  assert.equal(venue.join({ zone: 1 }).member.zone, undefined);
  assert.equal(venue.join({ zone: 1, voucher: phone.hello.token }).member.zone, undefined);
  venue.do("rules", { changes: { locked: true } });
  assert.equal(venue.join({ zone: 1, voucher: phone.hello.token }).closeReason, "room-locked");
  assert.equal(venue.at(1).member.zone, 1);
  assert.equal(venue.owner.order({ do: "sit" }), "not-allowed");
});

screenTest("a zone keeps its colour whoever stands there, and the lead takes nobody's name", {}, (venue) => {
  const phone = venue.join();
  const [third, first] = [venue.at(3, { name: "Owner" }), venue.at(1, { name: "Ann" })];
  assert.deepEqual([first.member.colour, third.member.colour, phone.member.colour], [0, 2, 4]);
  const { version } = venue.room;
  const next = venue.at(1, { name: "Ann" });
  assert.equal(venue.room.version, version + 1, "the zone is never empty");
  assert.deepEqual([first.closeReason, next.member.colour, venue.standing], ["left", 0, ["Ann", "Owner"]]);

  const moved = venue.at(1, { token: third.hello.token });
  assert.deepEqual([moved.id, moved.member.colour, venue.standing], [third.id, 0, ["Owner"]]);
  const own = venue.join({ token: third.hello.token });
  assert.deepEqual([moved.closeReason, own.member.zone, own.member.colour], ["replaced", null, 5]);
});

screenTest("the room passes from its lead to a phone, and never to a zone", {}, (venue) => {
  venue.fill(2);
  venue.owner.drop();
  venue.wait(2 * OWNER_HOLD);
  assert.equal(venue.room.owner, venue.owner.id);
  assert.equal(venue.join().id, venue.room.owner);
  venue.owner.connect();
  assert.equal(venue.room.owner, venue.owner.id);
});

const GAMES = {
  level: { level: 1 },
  picture: { puzzle: "slide", size: 4 },
  deck: { deck: "long" },
  layout: { layout: Array(12).fill(LAYOUT_CHARACTERS.tile.repeat(24)).join("/") },
};
for (const [name, game] of Object.entries(GAMES)) {
  screenTest(`zones get different deals of one ${name}, also with equal handicaps`, { game }, (venue) => {
    const zones = venue.fill();
    const phones = [venue.join(), venue.join()];
    for (const { id } of zones.slice(2)) venue.do("handicap", { id, handicap: 30 });
    venue.next();
    venue.wait(COUNTDOWN);
    const setups = [...zones, ...phones].map(({ replica }) => replica.round().spec.setup);
    assert.equal(distinct([...zones, phones[0]].map(boardOf)), 5);
    assert.equal(distinct(phones.map(boardOf)), 1);
    assert.equal(distinct([setups[0], setups[1], setups[4]]), 1);
    assert.equal(distinct([setups[2], setups[3]]), 1);
    assert.equal(
      distinct([venue.at(1), ...zones.slice(1)].map((zone) => (venue.wait(200), boardOf(zone)))),
      4,
    );
  }, [1, 2]);
}

screenTest(
  "zones sit at one table among many phones, also one that comes late",
  { game: { mode: "grab" } },
  (venue) => {
    const zones = venue.fill(3);
    for (let i = 0; i < 10; i++) venue.join();
    venue.next();
    const sizes = venue.match.rounds.map((_, board) =>
      venue.match.entrants.filter((each) => each.board === board).length
    );
    assert.deepEqual(sizes, [7, 6]);
    assert.equal(distinct([...zones, venue.at(4)].map(({ entrant }) => entrant.board)), 1);
  },
  SEEDS,
);

screenTest("four zones stay at one of Memory's small tables, however many phones join", {
  game: { mode: "memory" },
}, (venue) => {
  const zones = venue.fill(4);
  for (const tables of [1, 1, 2, 2]) {
    venue.join();
    venue.next();
    assert.deepEqual([venue.match.rounds.length, distinct(zones.map(({ entrant }) => entrant.board))], [
      tables,
      1,
    ]);
    venue.end();
  }
}, SEEDS);

screenTest(
  "in Together each team's zones share a table",
  { teams: 2, game: { mode: "together" } },
  (venue) => {
    const zones = venue.fill(4, (index) => ({ team: index % 2 }));
    for (let i = 0; i < 16; i++) venue.join();
    venue.next();
    const [a, b, c, d] = zones.map(({ entrant }) => entrant.board);
    assert.deepEqual([venue.match.rounds.length, a === c, b === d, a === b], [4, true, true, false]);
  },
  SEEDS,
);

const LESSON = { kind: "class", teams: 2, game: { deck: "words" } };

function listClass(venue) {
  venue.school.add("3A", "Ann", "Bo", "Cy", "Di");
  venue.school.players[0].token = "has a PIN";
  venue.do("rules", { changes: { group: "3A" } });
}

screenTest("pupils take turns under their names and teams, and each has one row", LESSON, (venue) => {
  listClass(venue);
  for (const names of [["ann", "Bo"], ["Cy", "Di"], ["Bo", "Ann"]]) {
    const zones = venue.fill(2, (team) => ({ name: names[team], team }));
    assert.deepEqual(
      zones.map(({ member }) => [member.player, member.team]),
      names.map((name, team) => [name.toLowerCase(), team]),
    );
    venue.next();
    venue.finishIn(zones);
  }
  const rows = venue.series.contestants.map(({ name, player, places }) => [name, player, places]);
  assert.deepEqual(rows.sort(), [
    ["Ann", "ann", [1, null, 2]],
    ["Bo", "bo", [2, null, 1]],
    ["Cy", "cy", [null, 1, null]],
    ["Di", "di", [null, 2, null]],
  ]);
  assert.equal(distinct(venue.saved.results.flatMap(({ rows }) => rows.map(({ id }) => id))), 4);
});

screenTest("a list that is chosen later claims the pupils at the zones, past a PIN", LESSON, (venue) => {
  const zones = venue.fill(2, (index) => ({ name: ["Ann", "Bo"][index], team: 0 }));
  listClass(venue);
  assert.deepEqual(zones.map(({ member: { name, player, team } }) => [name, player, team]), [[
    "Ann",
    "ann",
    0,
  ], ["Bo", "bo", 0]]);
});

screenTest(
  "a pupil whose tablet is in the room waits for the teacher, and one whose tablet is away doesn't",
  LESSON,
  (venue) => {
    listClass(venue);
    const [bo, cy] = ["Bo", "Cy"].map((name) => venue.join({ name }));
    cy.drop();
    const zones = venue.fill(2, (index) => ({ name: ["Bo", "Cy"][index] }));
    assert.deepEqual([bo.member.name, zones[0].member.proposed], ["Bo", "Bo"]);
    assert.deepEqual([cy.member, zones[1].member.name, zones[1].member.player], [undefined, "Cy", "cy"]);
  },
);
