// Runs 1,000 rooms through a server and prints what is left of them, for leak_test.ts.
import { SEAT_HOLD } from "../../../game/room/absences.ts";
import { EMPTY_ROOM_LIFE } from "../../../game/room/room.ts";
import { FakeTimers, Player, startTestServer, until } from "../harness.ts";
import { openFilesOf, unixSocketsOf } from "../open_files.ts";

const BATCH = 100;
const timers = new FakeTimers();
const server = await startTestServer({ timers });
const { rooms, connections } = server.inner;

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
  await until(() => connections.open.size === 0);
  timers.advance(SEAT_HOLD + EMPTY_ROOM_LIFE + 2000);
  await until(() => timers.advance(500) ?? timers.pending === 0);
  await rooms.options.store.idle();
}

function heap() {
  globalThis.gc();
  globalThis.gc();
  return Deno.memoryUsage().heapUsed;
}

/** Where the system doesn't list them, none are counted. Nor is the Unix pair that Deno opens in a long run. */
function openFiles() {
  if (Deno.build.os !== "linux") return 0;
  const [files, unix] = [openFilesOf(Deno.pid), unixSocketsOf(Deno.pid)];
  return files.filter((file) => !unix.includes(file)).length;
}

// The first rooms pay for compiled code and caches.
await runRooms(BATCH);
const before = { heap: heap(), files: openFiles() };
await runRooms(1000);
console.log(JSON.stringify({
  rooms: rooms.registry.rooms.size,
  connections: connections.open.size,
  timers: timers.pending,
  sockets: Math.max(0, openFiles() - before.files),
  growth: heap() - before.heap,
  log: server.log(),
}));
await server.stop();
