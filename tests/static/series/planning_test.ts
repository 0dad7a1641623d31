// What the page shows of a series' rounds.
import assert from "node:assert/strict";
import { plannedIn } from "../../../static/features/series/planning.ts";
import { seriesTest } from "../../game/series/series_venue.ts";

seriesTest("the next round's deck is not shown in the later rounds", { kind: "party" }, 1, (venue) => {
  venue.do("settings", { changes: { deck: "words" } });
  assert.deepEqual([0, 1].map((round) => plannedIn({ room: venue.room }, round).deck), ["words", undefined]);
});
