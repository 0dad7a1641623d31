// Puts a server under a steady load of races and measures what it does with it.
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom, shuffled } from "../../../game/core/random.ts";
import { percentile } from "../figures.ts";
import type { Client } from "./clients.ts";
import { cpuTime, peakMebibytes, type ServerProcess } from "./processes.ts";

/** Times are in milliseconds. `unheard` and `unacknowledged` count every move, those of the warm-up too. */
export type Outcome = {
  moves: number;
  unheard: number;
  unacknowledged: number;
  cpuPerMove: number;
  p99: number;
  mebibytes: number;
};

const MOVE_INTERVAL = 500;
/** Each player's moves. At 500 rooms the measured 20 seconds take in one compaction of the journal. */
const WARM_UP_MOVES = 10;
const MEASURED_MOVES = 40;
const STRAGGLER_TIME = 2000;
const ROOMS_AT_ONCE = 25;

export async function fillRooms(
  count: number,
  start: (room: number) => Promise<Client[]>,
): Promise<Client[]> {
  const players: Client[] = [];
  for (let done = 0; done < count; done += ROOMS_AT_ONCE) {
    const rooms = Array.from({ length: Math.min(ROOMS_AT_ONCE, count - done) }, (_, i) => start(done + i));
    players.push(...(await Promise.all(rooms)).flat());
  }
  return players;
}

/** Closes the players afterwards. */
export async function measureLoad(server: ServerProcess, players: Client[]): Promise<Outcome> {
  const turns = shuffled(players, createRandom(1));
  await play(turns, WARM_UP_MOVES);
  const before = cpuTime(server);
  await play(turns, MEASURED_MOVES);
  const cpu = cpuTime(server) - before;
  await sleep(STRAGGLER_TIME);

  const moves = WARM_UP_MOVES + MEASURED_MOVES;
  const delaysOf = (count: number): number[] =>
    players.flatMap(({ sent, sentAt, arrivedAt }) =>
      Array.from({ length: count }, (_, i) => (arrivedAt[sent - i] ?? Infinity) - sentAt[sent - i])
    );
  const outcome = {
    moves: moves * players.length,
    unheard: delaysOf(moves).filter((delay) => delay === Infinity).length,
    unacknowledged: players.reduce((sum, { sent, acknowledged }) => sum + sent - acknowledged, 0),
    cpuPerMove: cpu / (MEASURED_MOVES * players.length),
    p99: percentile(delaysOf(MEASURED_MOVES), 0.99),
    mebibytes: peakMebibytes(server),
  };
  for (const player of players) player.close();
  return outcome;
}

/** The players take turns at even spaces, by the clock and never waiting for an answer. */
async function play(turns: Client[], movesEach: number): Promise<void> {
  const start = performance.now();
  for (let move = 0; move < movesEach * turns.length; move++) {
    const wait = start + move * MOVE_INTERVAL / turns.length - performance.now();
    if (wait > 0) await sleep(wait);
    turns[move % turns.length].move();
  }
}
