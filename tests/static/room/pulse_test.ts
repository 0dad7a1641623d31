// A room's screens follow moves by a pulse, and all other news at once.
import assert from "node:assert/strict";
import { Pulse, reachOf } from "../../../static/features/room/session/pulse.ts";

/** The times at which the screens are renewed, for news that comes at these times. */
function renewals(news) {
  const real = [setTimeout, clearTimeout, performance.now];
  const times = [];
  let now = 0;
  let timer = null;
  globalThis.setTimeout = (work, delay) => timer = { work, at: now + delay };
  globalThis.clearTimeout = () => timer = null;
  performance.now = () => now;
  try {
    const pulse = new Pulse(() => times.push(now));
    for (; now < 5000; now++) {
      if (news[now]) pulse.follow(news[now]);
      if (timer?.at === now) timer.work();
    }
  } finally {
    [globalThis.setTimeout, globalThis.clearTimeout, performance.now] = real;
  }
  return times;
}

Deno.test("a lone move shows at once, a crowd's once a second, and the last is never left out", () => {
  assert.deepEqual(renewals({ 0: "others", 1500: "others" }), [0, 1500]);
  const crowd = Object.fromEntries(Array.from({ length: 70 }, (_, move) => [move * 30, "others"]));
  assert.deepEqual(renewals(crowd), [0, 1000, 2000, 3000]);
});

Deno.test("the player's own move and other news don't wait for the pulse, and take its place", () => {
  assert.deepEqual(renewals({ 0: "others", 10: "others", 100: "own", 200: "own" }), [0, 220]);
  assert.deepEqual(renewals({ 0: "others", 10: "others", 100: "all" }), [0, 100]);
});

Deno.test("only moves that leave their boards in play can wait", () => {
  const entrants = [{ id: "me", board: 0 }, { id: "mate", board: 0 }, { id: "rival", board: 1 }];
  const played = (id) => ({ is: "played", id });
  function reach(events, status = "playing") {
    const match = { entrants, rounds: [{ status: "playing" }, { status }] };
    return reachOf({ t: "update", events }, { room: { match }, you: "me" });
  }
  assert.equal(reach([played("rival")]), "others");
  assert.equal(reach([played("mate"), played("rival")]), "own");
  assert.equal(reach([played("rival")], "won"), "all");
  assert.equal(reach([played("rival"), { is: "attacked" }]), "all");
  assert.equal(reach([]), "all");
});
