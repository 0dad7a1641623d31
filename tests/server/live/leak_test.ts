// A thousand rooms come and go, and leave nothing behind.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

// In a process of its own, whose heap holds no other test's leavings and can be collected at will.
Deno.test("after 1,000 rooms no room, timer or socket remains, and the heap is back", async () => {
  const script = fileURLToPath(new URL("many_rooms.ts", import.meta.url));
  const { stdout, stderr, success } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--v8-flags=--expose-gc", script],
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  const { growth, ...left } = JSON.parse(new TextDecoder().decode(stdout));
  assert.deepEqual(left, { rooms: 0, connections: 0, timers: 0, sockets: 0, log: "" });
  assert.ok(growth < 1024 * 1024, `The heap grew by ${growth} bytes.`);
});
