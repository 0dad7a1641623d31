// No device fills the leaderboards.
import assert from "node:assert/strict";
import { limitedTest } from "../limited.ts";
import { device } from "../players/device.ts";
import { submission } from "./runs.ts";

limitedTest(
  "a device that has entered its share of records waits alone, and a repeat costs it nothing",
  { newRecords: { perSecond: 0, burst: 2 } },
  async (server) => {
    const [restless, other] = [device(server), device(server)];
    const enter = async (who, seed) => (await who.send("POST", "records", submission({ seed }))).refused;
    const answers = [];
    for (const seed of [1, 1, 2, 3]) answers.push(await enter(restless, seed));
    assert.deepEqual(answers, [undefined, "repeated", undefined, "too-many-requests"]);
    assert.equal(await enter(other, 3), undefined);
  },
);
