// A marked player in a room: their boards, the attacks that they are spared, their chat, and whose word the mark is.
import assert from "node:assert/strict";
import { kitOf } from "../../../game/brawl/kit.ts";
import { isTile, kindOf } from "../../../game/link/board.ts";
import { SHAPES } from "../../../game/link/shapes.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { IMMUNITY } from "../../../game/room/modes/battle.ts";
import { Venue } from "../room/venue.ts";
import { seriesTest, SeriesVenue } from "../series/series_venue.ts";

const PARTY = { kind: "party", rounds: 3, game: { level: 6 } };
const CLASS = { ...PARTY, kind: "class" };

const kindsOn = ({ board }) => new Set(board.cells.filter(isTile).map(kindOf)).size;
const eventsOf = ({ journal }, wanted) =>
  journal.flatMap((line) => JSON.parse(line).update?.events ?? []).filter(({ is }) => is === wanted);

/** A quick match between an unmarked owner and one guest for each mark. */
function begin(changes, marks, seed = 1) {
  const venue = new Venue(seed);
  const guests = [...venue.seat(1, changes), ...marks.map((needs) => venue.join({ needs }))];
  for (const guest of guests) guest.order({ do: "ready", ready: true });
  venue.wait(COUNTDOWN);
  return [venue, ...guests];
}

Deno.test("whatever the board, a marked player's is small, plain and as long, and the others' is unchanged", () => {
  const games = [
    ...SHAPES.map((shape, index) => ({ level: 9 - index % 6, shape })),
    { level: 9, gravity: "down" },
    { layout: "########/#......#/########/########/########" },
  ];
  games.forEach((game, seed) => {
    const [venue, ann, child, gran] = begin(game, ["child", "large-print"], seed);
    const [, unmarked] = begin(game, [undefined, undefined], seed);
    assert.deepEqual(ann.position, unmarked.position);
    for (const [guest, most] of [[child, 16], [gran, 24]]) {
      const { total, limit, board } = guest.position;
      assert.equal(total, Math.min(most, ann.position.total));
      assert.ok(board.cells.length <= most && kindsOn(guest.position) <= most / 4);
      assert.equal(limit, ann.position.limit);
    }
    assert.equal(child.replica.round().spec.setup.gravity, "none");
    child.clear();
    assert.deepEqual([venue.match.verdict.winners, venue.errors], [[child.id], []]);
  });
});

Deno.test("a marked player's picture has nine pieces", () => {
  const [, ann, gran] = begin({ puzzle: "slide", size: 5 }, ["large-print"]);
  assert.deepEqual([ann.position.tiles.length, gran.position.tiles.length], [25, 9]);
  assert.equal(gran.position.limit, ann.position.limit);
});

Deno.test("when time is up, the larger share wins and not the smaller board", () => {
  const [venue, ann] = begin({ level: 4 }, ["child"]);
  ann.move();
  assert.deepEqual(venue.waitForVerdict().winners, [ann.id]);
});

Deno.test("a shared board keeps its size and has few kinds", () => {
  for (const game of [{ level: 9 }, { layout: Array(8).fill("#".repeat(10)).join("/") }]) {
    const [, plain] = begin({ mode: "grab", ...game }, [undefined]);
    const [, ann, child] = begin({ mode: "grab", ...game }, ["child"]);
    assert.deepEqual(ann.position, child.position);
    assert.deepEqual([child.position.total, kindsOn(child.position)], [plain.position.total, 8]);
    assert.ok(kindsOn(plain.position) > 8);
  }
});

Deno.test("in Battle a marked player is frozen, where another is also fogged and mirrored", () => {
  const kindsOfAttack = (needs) => {
    const [venue, ann] = begin({ mode: "battle", level: 9 }, [needs]);
    for (let attack = 0; attack < 3; attack++) {
      ann.move(3);
      venue.wait(5000 + IMMUNITY);
    }
    return eventsOf(venue, "attacked").map(({ attack }) => attack.kind);
  };
  assert.deepEqual(kindsOfAttack(undefined), ["fog", "mirror", "freeze"]);
  assert.deepEqual(kindsOfAttack("large-print"), ["freeze", "freeze", "freeze"]);
});

Deno.test("in Brawl an item that would hide a marked player's board is refused and kept", () => {
  const [venue, ann, child, ben] = begin({ mode: "brawl", level: 9 }, ["child", undefined]);
  const use = (slot, { id }) => ann.order({ do: "use", match: venue.match.number, slot, on: id });
  ann.entrant.kit = { ...kitOf(ann.entrant), slots: ["fog", "mirror", "ice"] };
  assert.deepEqual([0, 1, 2].map((slot) => use(slot, child)), ["no-effect", "no-effect", "no-effect"]);
  assert.deepEqual(kitOf(ann.entrant).slots, ["fog", "mirror", "ice"]);
  assert.equal(use(0, ben), null);
});

Deno.test("nobody finds an item that works on none of their rivals", () => {
  for (let seed = 0; seed < 5; seed++) {
    const [venue, ann] = begin({ mode: "brawl", level: 9 }, ["child"], seed);
    ann.move(60);
    const gifts = eventsOf(venue, "banked").map(({ gift }) => gift);
    assert.ok(gifts.length > 5);
    assert.deepEqual(gifts.filter((gift) => ["fog", "mirror", "ice"].includes(gift)), []);
  }
});

seriesTest("only the owner marks a seat, which then sends no chat", PARTY, 2, (venue, [ann, ben]) => {
  const mark = { do: "needs", id: ben.id, needs: "child" };
  assert.equal(ben.order(mark), "not-owner");
  venue.do("add-bot", { strength: 1 });
  assert.equal(ann.order({ ...mark, id: venue.room.members.at(-1).id }), "not-allowed");
  assert.equal(ann.order(mark), null);
  assert.equal(ben.order({ do: "say", text: "hi" }), "chat-off");
  assert.equal(ben.order({ do: "phrase", phrase: "hello" }), "chat-off");
  assert.equal(ann.order({ do: "say", text: "hi" }), null);

  ben.reload();
  ben.order({ do: "leave" });
  ben.reload();
  assert.equal(ben.member.needs, "child");
  venue.do("needs", { id: ben.id, needs: null });
  assert.equal(ben.order({ do: "say", text: "hi" }), null);
});

seriesTest("a latecomer's mark counts, and so does a larger handicap", PARTY, 2, (venue, [ann, ben]) => {
  venue.do("needs", { id: ben.id, needs: "large-print" });
  venue.do("handicap", { id: ben.id, handicap: 85 });
  venue.next();
  const late = venue.join({ needs: "child" });
  assert.deepEqual([ann, ben, late].map(({ position }) => position.total), [84, 12, 16]);
});

seriesTest("a hand loses cards", { ...CLASS, game: { deck: "words" } }, 3, (venue, pupils) => {
  venue.do("needs", { id: pupils[1].id, needs: "large-print" });
  venue.do("needs", { id: pupils[2].id, needs: "child" });
  venue.next();
  assert.deepEqual(pupils.map(({ position }) => position.total / 2), [8, 6, 4]);
});

Deno.test("automatic handicaps give others a board as small as a marked player's who is as quick", () => {
  const venue = new SeriesVenue(PARTY, 2);
  const [ann, gran] = venue.players;
  venue.do("needs", { id: gran.id, needs: "large-print" });
  venue.do("rules", { changes: { closing: null } });
  venue.next();
  while (!venue.match.verdict) {
    venue.wait(1000);
    for (const guest of venue.players) if (guest.position.left > 0) guest.move();
  }
  venue.next();
  assert.deepEqual([ann.position.total, gran.position.total, gran.member.handicap ?? 0], [24, 24, 0]);
  venue.check();
});

seriesTest("a pupil's mark comes and goes with their name", CLASS, 1, (venue, [tablet]) => {
  venue.school.add("3B", "Mei", "Tom");
  venue.school.players[0].needs = "large-print";
  venue.do("rules", { changes: { group: "3B" } });
  tablet.order({ do: "claim", name: "Mei" });
  tablet.reload();
  assert.equal(tablet.member.needs, "large-print");
  assert.ok(!JSON.stringify(venue.series.pupils).includes("large-print"));
  tablet.order({ do: "claim", name: "Tom" });
  assert.deepEqual([tablet.member.name, tablet.member.needs], ["Tom", null]);
});
