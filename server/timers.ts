// Time and waiting in the server.

/** The source of time and timers, which tests replace. */
export type Timers = {
  now(): number;
  /** Returns the function that cancels it. */
  after(time: number, work: () => void): () => void;
};

export const REAL_TIMERS: Timers = {
  now: () => performance.now(),
  after(time, work) {
    const timer = setTimeout(work, time);
    return () => clearTimeout(timer);
  },
};

export function delay(time: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, time));
}

/** Null if the answer takes longer than so many milliseconds. The work behind it is not stopped. */
export function within<T>(time: number, answer: Promise<T>): Promise<T | null> {
  const timeUp = Promise.withResolvers<null>();
  const timer = setTimeout(() => timeUp.resolve(null), time);
  return Promise.race([answer, timeUp.promise]).finally(() => clearTimeout(timer));
}

/** Milliseconds of long work after which the rooms get a turn. */
const TURN = 10;

/** Runs long work to its end. It yields wherever it may be interrupted. */
export async function inTurns<T>(work: Generator<void, T>): Promise<T> {
  await delay(0);
  const letOthersRun = pacer();
  for (let step = work.next();; step = work.next()) {
    if (step.done) return step.value;
    await letOthersRun();
  }
}

/** For long work that is async, but whose waits let no socket be served. It awaits the returned function often. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN) return;
    await delay(0);
    since = performance.now();
  };
}
