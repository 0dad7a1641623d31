// Bodies on their way in: the room that they share, and the time that they get.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { Arrivals } from "../../../server/http/arrivals.ts";
import { delay } from "../../../server/timers.ts";
import { FakeTimers } from "../waiting.ts";

const MIB = 2 ** 20;

function newHost() {
  const timers = new FakeTimers();
  const arrivals = new Arrivals(timers);
  function upload(size, sender = {}) {
    const sent = { outcome: "waiting" };
    const body = new ReadableStream({
      start: (controller) => void (sent.controller = controller),
      pull: () => void (sent.outcome === "waiting" && (sent.outcome = "reading")),
    }, { highWaterMark: 0 });
    sent.finish = () => (sent.controller.enqueue(new Uint8Array(size)), sent.controller.close());
    const request = { body, headers: new Headers({ "content-length": size }) };
    const from = { token: crypto.randomUUID(), peer: "school", isHost: false, isKnown: false, ...sender };
    arrivals.receive(request, from, Infinity, ({ length }) => length).then((end) => sent.outcome = end);
    return sent;
  }
  return { timers, upload };
}

const outcomes = (uploads) => delay(0).then(() => uploads.map(({ outcome }) => outcome));

Deno.test("stalled uploads hold little, and hold up neither the host, known devices nor short bodies", async () => {
  const { timers, upload } = newHost();
  const long = Array.from({ length: 30 }, () => upload(32 * MIB));
  const usual = Array.from({ length: 300 }, () => upload(MIB));
  const reading = async (all) => (await outcomes(all)).filter((outcome) => outcome === "reading").length;
  assert.deepEqual([await reading(long), await reading(usual)], [1, 10]);
  const honest = [upload(32 * MIB, { isHost: true }), upload(MIB, { isKnown: true }), upload(100)];
  for (const { finish } of honest) finish();
  assert.deepEqual(await outcomes(honest), [32 * MIB, MIB, 100]);

  timers.advance(SERVER_LIMITS.bodySilence);
  assert.deepEqual(await outcomes(long), ["too-slow", ...Array(29).fill("too-many-requests")]);
  assert.deepEqual(await outcomes([upload(32 * MIB)]), ["reading"]);
});

Deno.test("a school's uploads take turns, and only a sender over its own share is refused", async () => {
  const { timers, upload } = newHost();
  const pupils = Array.from({ length: 300 }, () => upload(100_000));
  const restless = [1, 2, 3].map(() => upload(3 * MIB, { token: "restless" }));
  assert.equal((await outcomes(restless))[2], "too-many-requests");
  for (const { finish } of [...pupils, ...restless]) finish();
  assert.deepEqual(await outcomes(pupils), Array(300).fill(100_000));
  assert.equal(timers.pending, 0);
});

Deno.test("among too many short bodies the oldest gives way", async () => {
  const { upload } = newHost();
  const all = Array.from({ length: SERVER_LIMITS.bodiesAtOnce + 1 }, () => upload(100));
  await delay(0);
  all.at(-1).finish();
  assert.deepEqual(await outcomes([all[0], all[1], all.at(-1)]), ["too-slow", "reading", 100]);
});

Deno.test("a slow phone's upload passes, and a trickle doesn't", async () => {
  const { timers, upload } = newHost();
  const [slow, trickle] = [upload(600_000), upload(600_000)];
  for (let time = 0; time < 200_000; time += 20_000) {
    await delay(0);
    timers.advance(20_000);
    await delay(0);
    slow.controller.enqueue(new Uint8Array(60_000));
    if (trickle.outcome === "reading") trickle.controller.enqueue(new Uint8Array(1));
  }
  slow.controller.close();
  assert.deepEqual(await outcomes([slow, trickle]), [600_000, "too-slow"]);
});
