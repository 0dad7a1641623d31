// How the big screen shares out a crowd, and times a reveal.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { longest, teamColumns } from "../../../static/features/tv/columns.ts";
import { planReveals } from "../../../static/features/room/match/reveal.ts";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

Deno.test("any crowd in any teams has a lane each, in at most four columns of twenty", () => {
  for (const count of upTo(LIMITS.seriesSeats)) {
    for (const teams of upTo(LIMITS.teams)) {
      const columns = teamColumns(upTo(count), (player) => player % teams);
      assert.deepEqual(columns.flat(), upTo(count).sort((a, b) => a % teams - b % teams));
      assert.ok(columns.length <= 4 && longest(columns) <= 20, `${count} in ${teams} teams`);
    }
  }
});

Deno.test("places are revealed from last to first, equals together, in time however many there are", () => {
  for (const count of upTo(LIMITS.seriesSeats)) {
    const reveals = planReveals(upTo(count), 12_000);
    assert.deepEqual(reveals.map(({ place }) => place), upTo(count).reverse());
    assert.ok(reveals.every(({ at }, index) => at > (reveals[index - 1]?.at ?? 0) && at <= 12_000));
  }
  assert.deepEqual(planReveals([1, 1, 3, 4, 4], 1000).map(({ place }) => place), [4, 3, 1]);
});
