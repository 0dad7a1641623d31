// Waiting for an answer that may never come.

/** Null if the answer takes longer than so many milliseconds. The work behind it is not stopped. */
export function within<T>(time: number, answer: Promise<T>): Promise<T | null> {
  const timeUp = Promise.withResolvers<null>();
  const timer = setTimeout(() => timeUp.resolve(null), time);
  return Promise.race([answer, timeUp.promise]).finally(() => clearTimeout(timer));
}
