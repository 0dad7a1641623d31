// Each mode, played to each of its results.
import assert from "node:assert/strict";
import { COMBO_WINDOW } from "../../../game/link/pair.ts";
import { COMBO_PER_ATTACK, IMMUNITY } from "../../../game/room/modes/battle.ts";
import { SHUFFLE_NOTICE } from "../../../game/room/play.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { outcomeFor, standings } from "../../../game/room/standings.ts";
import { Venue } from "./venue.ts";

function begin(count, changes = {}) {
  const venue = new Venue();
  return [venue, ...venue.begin(count, changes)];
}

/** Why the match ended, and how for each guest, who must all have been told. */
function resultOf(venue, ...guests) {
  const verdict = venue.waitForVerdict();
  for (const guest of guests) if (guest.member) assert.deepEqual(guest.replica.room, venue.room);
  return [verdict.why, ...guests.map(({ id }) => outcomeFor(id, verdict))];
}

const placesOf = (venue, ...guests) =>
  guests.map(({ id }) => standings(venue.match).find(({ entrant }) => entrant.id === id).place);

Deno.test("race: the first to clear wins, even on fewer points, and the rest rank by score", () => {
  const [venue, ann, ben, cat] = begin(3);
  cat.move(15);
  ben.move(2);
  while (ann.position.left > 0) {
    venue.wait(COMBO_WINDOW + 1);
    ann.move();
  }
  assert.ok(ann.position.score < cat.position.score);
  assert.deepEqual(resultOf(venue, ann, ben, cat), ["cleared", "won", "lost", "lost"]);
  assert.deepEqual(placesOf(venue, ann, ben, cat), [1, 3, 2]);
  assert.equal(cat.play(cat.plan()[0]), "over");
});

Deno.test("race: when time runs out the higher score wins, and equal scores draw", () => {
  for (const [moves, outcomes, wins] of [[1, ["won", "lost"], 1], [2, ["drawn", "drawn"], 0]]) {
    const [venue, ann, ben, cat] = begin(3);
    ann.move(2);
    ben.move(moves);
    assert.deepEqual(resultOf(venue, ann, ben, cat), ["time", ...outcomes, "lost"]);
    assert.equal(venue.match.verdict.at - venue.match.startsAt, ann.position.limit);
    assert.equal(ann.member.wins, wins);
  }
});

Deno.test("race: a move that comes after the limit but before the next tick is too late", () => {
  const [venue, ann] = begin(2);
  venue.now += ann.position.limit;
  assert.equal(ann.play(ann.plan()[0]), "time-up");
});

Deno.test("race: items are each player's own, and none adds time", () => {
  const [, ann, ben] = begin(2);
  const { stock, board } = ben.position;
  for (const item of ["hint", "shuffle", "bomb"]) assert.equal(ann.play({ do: item }), null);
  assert.deepEqual([ann.play({ do: "bomb" }), ann.play({ do: "time" })], ["none-left", "not-allowed"]);
  assert.deepEqual([ben.position.stock, ben.position.board], [stock, board]);
});

Deno.test("leaving or being removed forfeits, whatever the score, and the last one left wins", () => {
  for (const mode of ["race", "battle", "grab"]) {
    const [venue, ann, ben, cat] = begin(3, { mode });
    ben.move(2);
    ben.order({ do: "leave" });
    assert.deepEqual([venue.match.verdict, ...placesOf(venue, ben)], [null, 3]);
    ann.order({ do: "remove", id: cat.id });
    assert.deepEqual(resultOf(venue, ann, ben, cat), ["forfeit", "won", "lost", "lost"]);
  }
});

Deno.test("a rematch is one Ready each, on a new deal, and wins add up", () => {
  const [venue, ann, ben] = begin(2);
  const { board } = ann.position;
  ann.clear();
  for (const guest of [ann, ben]) guest.order({ do: "ready", ready: true });
  venue.wait(COUNTDOWN);
  assert.notDeepEqual(ann.position.board, board);
  assert.equal(ben.order({ do: "play", match: 1, action: { do: "hint" } }), "over");
  ann.clear();
  assert.deepEqual([ann.member.wins, ben.member.wins], [2, 0]);
});

Deno.test("forty can race", () => {
  const [venue, ...guests] = begin(40, { seats: 40 });
  guests[39].clear();
  assert.deepEqual(resultOf(venue, ...guests), ["cleared", ...new Array(39).fill("lost"), "won"]);
});

Deno.test("sliding race: the first to finish wins, and at the limit the least distance left", () => {
  const [finished, ann, ben] = begin(2, { puzzle: "slide" });
  assert.equal(ann.play({ do: "hint" }), "not-allowed");
  ben.clear();
  assert.deepEqual(resultOf(finished, ann, ben), ["cleared", "lost", "won"]);

  const [timed, cat, dan] = begin(2, { puzzle: "slide" });
  for (const action of cat.plan().slice(0, -1)) cat.play(action);
  assert.deepEqual(resultOf(timed, cat, dan), ["time", "won", "lost"]);
});

Deno.test("battle: a combo attacks the best-placed opponent, who is told", () => {
  const [venue, ann, ben, cat] = begin(3, { mode: "battle" });
  cat.move();
  ann.move(COMBO_PER_ATTACK - 1);
  assert.equal(venue.match.attacks, 0);
  ann.move();
  const attack = { kind: "fog", from: ann.id, until: venue.now + 4000 };
  assert.deepEqual(cat.applied.at(-1).event, { is: "attacked", id: cat.id, attack });
  assert.deepEqual([ann.entrant.attack, ben.entrant.attack], [null, null]);
});

Deno.test("battle: attacks come in turn with an immunity after each, and only a freeze stops moves", () => {
  const [venue, ann, ben] = begin(2, { mode: "battle", level: 9 });
  const strike = () => ann.move(COMBO_PER_ATTACK);
  strike();
  for (const kind of ["fog", "mirror"]) {
    const { attack } = ben.entrant;
    assert.equal(attack.kind, kind);
    ben.move();
    strike();
    venue.wait(attack.until + IMMUNITY - 1 - venue.now);
    strike();
    assert.equal(ben.entrant.attack, attack);
    venue.wait(1);
    strike();
  }
  venue.wait(ben.entrant.attack.until - 1 - venue.now);
  assert.equal(ben.play(ben.plan()[0]), "frozen");
  venue.wait(1);
  ben.move();
});

Deno.test("combos attack nobody in a race, nor when they were made offline", () => {
  const [race, ann] = begin(2);
  ann.move(COMBO_PER_ATTACK);
  const [battle, ben] = begin(2, { mode: "battle" });
  ben.drop();
  ben.move(COMBO_PER_ATTACK);
  ben.connect();
  assert.deepEqual([race.match.attacks, battle.match.attacks, ben.entrant.pairs], [0, 0, COMBO_PER_ATTACK]);
});

Deno.test("grab: most pairs wins, whoever takes the last, and a tie draws", () => {
  for (const [first, outcomes] of [[9, ["won", "lost"]], [8, ["drawn", "drawn"]]]) {
    const [venue, ann, ben] = begin(2, { mode: "grab" });
    ann.move(first);
    ben.clear();
    assert.deepEqual(resultOf(venue, ann, ben), ["cleared", ...outcomes]);
  }
});

Deno.test("grab: of two who go for one pair in the same millisecond the second sees who took it", () => {
  const [venue, ann, ben] = begin(2, { mode: "grab" });
  const [action] = ann.plan();
  assert.deepEqual([ann.play(action), ben.play(action)], [null, "gone"]);
  assert.equal(ben.applied.at(-1).event.id, ann.id);
  assert.equal(ben.play({ do: "bomb" }), "not-allowed");
  assert.deepEqual(resultOf(venue, ann, ben), ["time", "won", "lost"]);
});

Deno.test("a selection is passed on only by a player on a shared board", () => {
  for (const [mode, shared] of [["grab", true], ["together", true], ["race", false]]) {
    const [venue, ann, ben] = begin(2, { mode });
    for (const guest of [ann, venue.join({ as: "watcher" })]) guest.send({ t: "point", tile: 65 });
    const points = [ann, ben].map(({ heard }) => heard.filter(({ t }) => t === "point"));
    assert.deepEqual(points, [[], shared ? [{ t: "point", id: ann.id, tile: 65 }] : []]);
  }
});

Deno.test("together: the team shares its items and its win, and plays on without one who left", () => {
  const [venue, ann, ben, cat] = begin(3, { mode: "together" });
  assert.deepEqual([ann.play({ do: "bomb" }), ben.play({ do: "bomb" })], [null, "none-left"]);
  cat.order({ do: "leave" });
  ann.clear();
  assert.deepEqual(resultOf(venue, ann, ben, cat), ["cleared", "won", "won", "lost"]);
});

Deno.test("together: one player alone plays on, added time counts, and at the limit all lose", () => {
  const [venue, ann, ben] = begin(2, { mode: "together" });
  const { limit } = ann.position;
  ben.play({ do: "time" });
  ben.order({ do: "leave" });
  assert.deepEqual(resultOf(venue, ann), ["time", "lost"]);
  assert.equal(venue.match.verdict.at - venue.match.startsAt, limit + 10_000);
});

Deno.test("together: a shuffle is announced, and happens once, a moment later", () => {
  const [venue, ann, ben] = begin(2, { mode: "together" });
  const { board } = ben.position;
  ann.play({ do: "shuffle" });
  assert.deepEqual(ben.replica.room.match.shuffle, { by: ann.id, at: venue.now + SHUFFLE_NOTICE });
  assert.equal(ben.play({ do: "shuffle" }), "shuffle-coming");
  venue.wait(SHUFFLE_NOTICE - 1);
  assert.deepEqual(ben.position.board, board);
  venue.wait(1);
  assert.notDeepEqual(ben.position.board, board);
  venue.wait(10_000);
  assert.equal(ben.position.stock.shuffle, 2);
});

Deno.test("together: a shuffle that falls due with a player's own move is shown to that player too", () => {
  const [venue, ann] = begin(2, { mode: "together" });
  ann.play({ do: "shuffle" });
  venue.now += SHUFFLE_NOTICE;
  ann.move();
  assert.deepEqual(ann.applied.flatMap(({ effects }) => effects), [{ is: "shuffled", dead: false }]);
});

Deno.test("together: the end of the match calls off an announced shuffle", () => {
  const [venue, ann] = begin(2, { mode: "together" });
  ann.play({ do: "shuffle" });
  ann.clear();
  venue.wait(SHUFFLE_NOTICE);
  assert.deepEqual([venue.match.shuffle, venue.errors], [null, []]);
});
