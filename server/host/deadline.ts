// Waiting for an answer that may never come.

/** False if the answer takes longer than so many milliseconds. The work behind it is not stopped. */
export function trueWithin(time: number, answer: Promise<boolean>): Promise<boolean> {
  const timeUp = Promise.withResolvers<boolean>();
  const timer = setTimeout(() => timeUp.resolve(false), time);
  return Promise.race([answer, timeUp.promise]).finally(() => clearTimeout(timer));
}
