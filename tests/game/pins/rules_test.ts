// Rules 1 deal, allow and score exactly as when they were released, so that links, saves and records still hold.
import assert from "node:assert/strict";
import { CAMPAIGN, starsFor, starTimes } from "../../../game/link/campaign.ts";
import { dailyBoard } from "../../../game/link/daily.ts";
import { listMoves } from "../../../game/mod.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { judgeSubmission, rankOf } from "../../../game/records/record.ts";
import { playBack } from "../../../game/round/replay.ts";
import { startRound, step } from "../../../game/round/round.ts";
import released from "../../fixtures/release/rules-1.json" with { type: "json" };
import { takePins } from "./pins.ts";

const engine = {
  ...{ listMoves, startRound, step, playBack, dailyBoard },
  ...{ CAMPAIGN, starsFor, starTimes, judgeSubmission, rankOf, tableOf },
};

Deno.test("every level, shape, gravity, picture size, table and daily board is as it was released", () => {
  const today = takePins(engine, released.given);
  assert.deepEqual(Object.keys(today), Object.keys(released.pins));
  const changes = Object.entries(released.pins).flatMap(([subject, pins]) =>
    Object.entries(pins)
      .filter(([name, value]) => today[subject][name] !== value)
      .map(([name, value]) =>
        `${subject}, ${name}\n  released: ${value}\n  today:    ${today[subject][name]}`
      )
  );
  assert.ok(
    changes.length === 0,
    `Rules 1 have changed in ${changes.length} places. Such a change needs a new rules version.\n` +
      changes.join("\n"),
  );
});
