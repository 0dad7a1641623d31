// Layouts in rooms: every mode plays them, and one that can't be dealt is refused.
import assert from "node:assert/strict";
import { modeOf, modesFor } from "../../../game/room/settings.ts";
import { Venue } from "../room/venue.ts";

const LAYOUT = "K#*##L##/#X#=#?#F/C##*#=#L/##?#X##K";
/** Its ice melts only once gravity has brought it down to the other tiles. */
const NEEDS_GRAVITY = "*./../##/##/#.";

for (const mode of modesFor("link").filter((mode) => !modeOf({ mode }).boardFor)) {
  Deno.test(`${mode}: a bot clears a layout, and the client follows it`, () => {
    const venue = new Venue();
    const [owner] = venue.seat(1, { mode, layout: LAYOUT, kinds: 6, gravity: "down" });
    owner.order({ do: "add-bot", strength: 2 });
    owner.order({ do: "ready", ready: true });
    assert.equal(venue.match.rounds[0].position.marks.locks.length, 2);
    assert.equal(venue.waitForVerdict().why, "cleared");
    assert.deepEqual(owner.replica.room, venue.room);
  });
}

Deno.test("a layout that can't be dealt is refused, and the room plays on with the one it had", () => {
  const venue = new Venue();
  const guests = venue.seat(2, { layout: LAYOUT });
  for (const layout of ["#X/X#", "###", "##/#", "hello", "#".repeat(5000)]) {
    assert.equal(guests[0].order({ do: "settings", changes: { layout } }), "undealable");
  }
  for (const guest of guests) guest.order({ do: "ready", ready: true });
  assert.equal(venue.match.rounds[0].spec.setup.layout, LAYOUT);
});

Deno.test("a change that would make the room's layout impossible is refused too", () => {
  const venue = new Venue();
  const [owner] = venue.seat(1, { layout: NEEDS_GRAVITY, gravity: "down" });
  const change = (changes) => owner.order({ do: "settings", changes });
  assert.equal(change({ gravity: "none" }), "undealable");
  assert.equal(change({ mode: "together" }), "undealable");
  assert.equal(change({ puzzle: "slide", layout: "#X/X#" }), null);
  assert.equal(change({ puzzle: "link" }), "undealable");
  assert.equal(change({ puzzle: "link", level: 3 }), null);
  assert.equal(venue.room.settings.layout, null);
});

Deno.test("on a shared board one player's pair frees ice for the other", () => {
  const [ann, bob] = new Venue().begin(2, { mode: "together", layout: "*##*", kinds: 1 });
  const [a, b, c, d] = ann.position.board.cells;
  assert.equal(bob.play({ do: "pair", a, b: d }), "held");
  assert.equal(ann.play({ do: "pair", a: b, b: c }), null);
  assert.equal(bob.play({ do: "pair", a, b: d }), null);
});
