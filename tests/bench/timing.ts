// Times pieces of work against each other.
import { median } from "./figures.ts";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const ROUND_TIME = 60;
const WARM_UP_TURNS = 5;
const TURNS = 21;

/**
 * The milliseconds that each task takes, as the median of several rounds. The tasks take turns, so that a busy
 * moment of the machine falls on all alike.
 */
export function timeEach(...tasks: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => tasks.map(timeRound));
  return tasks.map((_, task) => median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[task])));
}

/** The same for tasks that wait for something, or are long enough to time singly. */
export async function timeInTurns(...tasks: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
    for (const [index, task] of tasks.entries()) times[index].push(await timeOnce(task));
  }
  return times.map((each) => median(each.slice(WARM_UP_TURNS)));
}

export async function timeOnce(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

function timeRound(task: () => unknown): number {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < ROUND_TIME; runs++) task();
  return (performance.now() - start) / runs;
}
