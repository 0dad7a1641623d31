// Budgets refuse only the sender who is over, however many share an address.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { Budget, CheckingBudget, TokenBucket } from "../../../server/http/rate_limits.ts";

const device = (token, more = {}) => ({ token, peer: "school", isHost: false, isKnown: false, ...more });
const newBudget = (burst = 50) => new Budget({ perSecond: 1, burst: 5 }, { perSecond: 10, burst });
const granted = (budget, senders, now = 0) => senders.filter((sender) => budget.take(sender, now)).length;
const crowd = (count, more) => Array.from({ length: count }, (_, index) => device(`pupil ${index}`, more));

Deno.test("a restless device is refused alone, and its refused requests cost its address nothing", () => {
  const budget = newBudget();
  assert.equal(granted(budget, Array(1000).fill(device("restless"))), 5);
  assert.equal(granted(budget, crowd(45)), 45);
  assert.equal(granted(budget, Array(1000).fill(device("restless")), 2000), 2);
});

Deno.test("made-up tokens use up nothing of known devices, of the host or of another address", () => {
  const budget = newBudget();
  assert.equal(granted(budget, crowd(1000)), 50);
  const others = [{ isKnown: true }, { isHost: true }, { peer: "home" }];
  assert.equal(granted(budget, others.map((more) => device("other", more))), 3);
});

Deno.test("a debt outlasts any number of other senders", () => {
  const budget = newBudget(1e9);
  granted(budget, Array(5).fill(device("restless")));
  granted(budget, crowd(3 * SERVER_LIMITS.sendersTracked));
  assert.equal(budget.take(device("restless"), 0), false);
});

Deno.test("time for checking runs out for the one who used it", () => {
  const checking = new CheckingBudget();
  let now = 0;
  checking.now = () => now;
  while (checking.spend(device("restless"), () => now += 500) !== "overdrawn");
  assert.ok(crowd(300).every((pupil) => checking.spend(pupil, () => now += 5) !== "overdrawn"));
});

Deno.test("a clock that is set back neither empties a bucket nor stops it filling", () => {
  const bucket = new TokenBucket(1, 10);
  assert.ok(bucket.take(86_400_000, 4));
  assert.deepEqual([bucket.left(0), bucket.left(3000)], [6, 9]);
});
