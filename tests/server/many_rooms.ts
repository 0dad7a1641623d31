// Runs 1,000 rooms through a server and prints what is left of them, for leak_test.ts.
import { SEAT_HOLD } from "../../game/room/upkeep.ts";
import { EMPTY_ROOM_LIFE } from "../../game/room/room.ts";
import { FakeTimers, Player, startTestServer, until } from "./harness.ts";
import { socketsOf } from "./sockets.ts";

const BATCH = 100;
const timers = new FakeTimers();
const server = await startTestServer({ timers });
const { rooms, switchboard } = server.inner;

/** Two players start a match; one leaves and the other vanishes. */
async function visit() {
  const ann = new Player(server.origin);
  const bo = new Player(server.origin, { room: ann.hello.room });
  for (const player of [ann, bo]) await player.join();
  await Promise.all([ann.ready(), bo.ready(), bo.do({ do: "say", text: "Good luck!" })]);
  await ann.do({ do: "leave" });
  await Promise.all([ann.drop(), bo.drop()]);
}

async function runRooms(count) {
  for (let done = 0; done < count; done += BATCH) await Promise.all(Array.from({ length: BATCH }, visit));
  await until(() => switchboard.connections.size === 0);
  timers.advance(SEAT_HOLD + EMPTY_ROOM_LIFE + 2000);
  await until(() => timers.advance(500) ?? timers.pending === 0);
  await rooms.options.store.idle();
}

function heap() {
  globalThis.gc();
  globalThis.gc();
  return Deno.memoryUsage().heapUsed;
}

/** Where the system doesn't list them, none are counted. */
function openSockets() {
  return Deno.build.os === "linux" ? socketsOf(Deno.pid).length : 0;
}

// The first rooms pay for compiled code and caches.
await runRooms(BATCH);
const before = { heap: heap(), sockets: openSockets() };
await runRooms(1000);
// A socket is let go a moment after its close is reported.
await until(() => openSockets() <= before.sockets).catch(() => {});
console.log(JSON.stringify({
  rooms: rooms.hall.rooms.size,
  connections: switchboard.connections.size,
  timers: timers.pending,
  sockets: Math.max(0, openSockets() - before.sockets),
  growth: heap() - before.heap,
  log: server.log(),
}));
await server.stop();
