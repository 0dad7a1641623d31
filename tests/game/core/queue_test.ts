// The queue keeps its order, also past a failure.
import assert from "node:assert/strict";
import { Queue } from "../../../game/core/queue.ts";

Deno.test("a piece waits for those before it, and one that fails holds up none", async () => {
  const [queue, gate, done] = [new Queue(), Promise.withResolvers(), []];
  queue.run(() => gate.promise.then(() => done.push("slow")));
  const failing = queue.run(() => assert.fail("broken"));
  const last = queue.run(() => done.push("quick"));
  gate.resolve();
  await queue.idle();
  assert.deepEqual(done, ["slow", "quick"]);
  await assert.rejects(failing, /broken/);
  assert.equal(await last, 2);
});
