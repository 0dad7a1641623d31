// Which messages share a frame, and that none of them waits for long.
import assert from "node:assert/strict";
import { Connections } from "../../../server/live/connections.ts";

/** One connection, with rooms that do nothing. `take` gives the new frames, as their messages' types. */
function connect() {
  const clock = { time: 0, now: () => clock.time, wokeAt: -1 };
  const connections = new Connections({ clock, keepTicking() {}, drop() {} }, {});
  const frames = [];
  const transport = { send: (text) => frames.push(text), backlog: () => 0, close() {} };
  const connection = connections.connect({ peer: "127.0.0.1", isHost: true }, transport);
  const { id } = connection;
  return {
    deliver: (t, lazy) => connections.deliver([{ to: [id], text: JSON.stringify({ t }), lazy: lazy && id }]),
    take: () =>
      frames.splice(0).map((frame) => frame.split("\n").map((text) => JSON.parse(text).t).join(" ")),
    pass(time) {
      connection.heardAt = clock.time += time;
      connection.purpose = "room";
      connections.tick(clock.time);
    },
  };
}

Deno.test("a move's echo and acknowledgement go with the next message, or with the heartbeat", () => {
  const { deliver, take, pass } = connect();
  deliver("update", true);
  deliver("ack", true);
  assert.deepEqual(take(), []);
  deliver("point");
  assert.deepEqual(take(), ["update ack point"]);
  deliver("ack", true);
  pass(1000);
  assert.deepEqual(take(), ["ack beat"]);
});

Deno.test("a client that moves quickly is answered without waiting for anything", () => {
  const { deliver, take } = connect();
  for (const t of ["update", "update", "ack"]) deliver(t, true);
  assert.deepEqual(take(), ["update update ack"]);
});

Deno.test("a busy connection is told the time within five seconds, in no frame of its own", () => {
  const { deliver, take, pass } = connect();
  for (let i = 0; i < 10; i++) {
    pass(500);
    deliver("update");
  }
  assert.deepEqual(take().filter((frame) => frame !== "update"), ["update beat"]);
});
