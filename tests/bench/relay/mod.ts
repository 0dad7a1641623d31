// The relay group: the real server under load, beside a bare WebSocket relay, and at rest.
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { figure, ratioRow, type Row } from "../figures.ts";
import { startBareRace, startRace, stirList, watchList } from "./clients.ts";
import { fillRooms, measureLoad, type Outcome } from "./load.ts";
import { cpuTime, startBareRelay, startGameServer } from "./processes.ts";

const ROOMS = 500;
const FEW_ROOMS = 50;
const WATCHERS = 20;
const LIST_CHANGE_INTERVAL = 500;
const SETTLING_TIME = 2000;
const IDLE_TIME = 10_000;
/** What the table takes for "no CPU to speak of", in per cent of one core. */
const IDLE_PERCENT = 0.5;

export async function measureRelay(): Promise<Row[]> {
  if (Deno.build.os !== "linux") {
    throw new Error("it reads CPU time and memory from /proc, so it needs Linux");
  }
  const bare = await loadBareRelay();
  const game = await loadGame(ROOMS, 0);
  const few = await loadGame(FEW_ROOMS, WATCHERS);
  const many = await loadGame(ROOMS, WATCHERS);
  const sum = (key: keyof Outcome): number => game[key] + few[key] + many[key];
  return [
    {
      what: "Relay: moves lost, in all three loads",
      measured: `${sum("unheard")} unheard and ${sum("unacknowledged")} unacknowledged of ${
        figure(sum("moves"))
      }`,
      baseline: `${bare.unheard} unheard of ${figure(bare.moves)}, bare relay`,
      target: "none",
      met: sum("unheard") + sum("unacknowledged") === 0,
    },
    ratioRow(`Relay, ${ROOMS} rooms: CPU per move`, game.cpuPerMove, bare.cpuPerMove, "bare relay", 2.4),
    ratioRow(`Relay, ${ROOMS} rooms: p99 move to opponent`, game.p99, bare.p99, "bare relay", 3),
    {
      what: `Relay, ${ROOMS} rooms: peak resident memory`,
      measured: `${figure(game.mebibytes)} MiB`,
      baseline: `${figure(bare.mebibytes)} MiB, bare relay`,
      target: "at most 125 MiB",
      met: game.mebibytes <= 125,
    },
    ratioRow(
      `Relay, ${ROOMS} rooms with the list watched: CPU per move`,
      many.cpuPerMove,
      few.cpuPerMove,
      `${FEW_ROOMS} rooms`,
      1,
    ),
    ...await Promise.all([idleRow("nobody connected", 0), idleRow("a page on the start screen", 1)]),
  ];
}

async function loadBareRelay(): Promise<Outcome> {
  await using server = await startBareRelay();
  return await measureLoad(server, await fillRooms(ROOMS, (room) => startBareRace(server.port, room)));
}

async function loadGame(rooms: number, watchers: number): Promise<Outcome> {
  await using server = await startGameServer();
  const players = await fillRooms(rooms, () => startRace(server.port));
  const pages = await Promise.all(Array.from({ length: watchers }, () => watchList(server.port)));
  const done = new AbortController();
  const stirring = watchers > 0 && stirList(server.port, LIST_CHANGE_INTERVAL, done.signal);
  await sleep(COUNTDOWN);
  const outcome = await measureLoad(server, players).finally(() => done.abort());
  await stirring;
  for (const page of pages) page.close();
  return outcome;
}

async function idleRow(who: string, watchers: number): Promise<Row> {
  await using server = await startGameServer();
  const pages = await Promise.all(Array.from({ length: watchers }, () => watchList(server.port)));
  await sleep(SETTLING_TIME);
  const before = cpuTime(server);
  await sleep(IDLE_TIME);
  const cpu = cpuTime(server) - before;
  for (const page of pages) page.close();
  return {
    what: `Idle server, ${who}`,
    measured: `${cpu} ms of CPU in ${IDLE_TIME / 1000} s`,
    baseline: "",
    target: `under ${IDLE_PERCENT}% of a core`,
    met: 100 * cpu / IDLE_TIME < IDLE_PERCENT,
  };
}
