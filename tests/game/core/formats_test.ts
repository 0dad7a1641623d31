// Stored values are version-checked and upgraded, and stored terms keep their meaning.
import assert from "node:assert/strict";
import { upgrade, versionOf } from "../../../game/core/formats.ts";
import { recoverRooms } from "../../../game/room/journal.ts";
import { modeOf, MODES } from "../../../game/room/settings.ts";
import { readTerms, storeTerms, TERMS_NAMES } from "../../../game/core/terms.ts";
import drawnRoom from "../../fixtures/room-v2.json" with { type: "json" };
import { frozen } from "../frozen.ts";
import { Venue } from "../room/venue.ts";
import { Game, LINK, specOf } from "../round/rounds.ts";

Deno.test("a value from a newer release, or without a version, is refused", () => {
  assert.deepEqual(upgrade("record", { v: versionOf("record") + 1 }), { refused: "newer" });
  for (const value of [null, 1, {}, { v: "1" }, { v: 0 }, { v: 1.5 }]) {
    assert.deepEqual(upgrade("record", value), { refused: "unversioned" });
  }
});

Deno.test("a released room's verdict learns whether it was a draw", () => {
  const upgraded = (match) => upgrade("room", frozen({ v: 1, state: { match } }));
  const drawn = (mode, winners) => upgraded({ mode, verdict: { winners } }).state.match.verdict.drawn;
  assert.deepEqual(
    [drawn("race", ["a"]), drawn("grab", ["a", "b"]), drawn("together", ["a", "b"]), drawn("together", [])],
    [false, true, false, false],
  );
  assert.equal(upgraded(null).v, versionOf("room"));
});

Deno.test("a room of version 2 opens with its result and chat, and its players play again", () => {
  const venue = new Venue();
  venue.now = drawnRoom.state.match.verdict.at;
  venue.registry.restore(
    recoverRooms([upgrade("room", structuredClone(drawnRoom))], [], assert.fail),
    venue.now,
  );
  const guests = Object.values(drawnRoom.tokens).map((token) => venue.join({ token }));
  assert.deepEqual(guests.map(({ id }) => id), Object.keys(drawnRoom.tokens));
  const { match, chat } = guests[0].replica.room;
  assert.deepEqual([match, chat], [drawnRoom.state.match, drawnRoom.state.chat]);
  for (const guest of guests) guest.order({ do: "ready", ready: true });
  assert.deepEqual([venue.match.number, venue.match.mode, venue.errors], [2, "grab", []]);
});

Deno.test("terms that had a name in the release are still stored by it", () => {
  for (const name of TERMS_NAMES) assert.equal(storeTerms({ ...readTerms(name) }), name);
  const stored = Object.fromEntries(MODES.map((mode) => [mode, storeTerms(modeOf({ mode }).terms)]));
  assert.deepEqual([stored.race, stored.battle, stored.grab, stored.together], [
    "race",
    "race",
    "grab",
    "team",
  ]);
});

Deno.test("other terms are stored whole, and played by", () => {
  const terms = storeTerms({ ...readTerms("race"), limit: 5000, items: ["bomb"] });
  const game = new Game(specOf(LINK, terms));
  assert.deepEqual([game.position.limit, game.position.stock], [5000, { bomb: 1 }]);
  assert.deepEqual([game.try("hint"), game.try("pause")], ["not-allowed", "not-allowed"]);
});
