// A few seeds of the simulation of players. `deno task simulate` runs more, or one by itself.
import assert from "node:assert/strict";
import { simulatePlayers } from "./world.ts";

const SEEDS = 24;

Deno.test("through taps, PINs, outages, merges and restores, nothing is lost or filed under another", async () => {
  const seen = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    const { notes } = await simulatePlayers(seed).catch((cause) => {
      throw new Error(`Seed ${seed} failed`, { cause });
    });
    for (const note of notes) seen.add(note);
  }
  const expected = [
    ...["tapped", "proved", "chosen offline", "approval", "meddling"],
    ...["PIN set", "PIN changed", "PIN removed", "wrong PIN", "forgotten PIN"],
    ...["guest brought along", "guest left", "result given to a player"],
    ...["game won offline", "daily board won", "daily board won offline", "daily board lost", "second try"],
    ...["lost request", "lost answer", "slow network", "new address"],
    ...["rename", "merge", "delete", "empty host", "restore", "restore of an older backup"],
  ];
  assert.deepEqual(expected.filter((note) => !seen.has(note)), []);
});

Deno.test("the same seed gives the same run", async () => {
  assert.deepEqual(await simulatePlayers(1), await simulatePlayers(1));
});
