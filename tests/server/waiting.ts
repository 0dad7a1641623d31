// Time in the server's tests: a clock that moves only when told to, and waiting for a condition.

/** Only a test that is about to fail ever waits this long. */
const PATIENCE = 20_000;

/** Resolves with the first truthy value of `condition`, which may be async. */
export async function until(condition, what = String(condition)) {
  for (const start = performance.now(); performance.now() - start < PATIENCE;) {
    const value = await condition();
    if (value) return value;
    // A long wait asks less often, and leaves the processor to what it waits for.
    await new Promise((resolve) => setTimeout(resolve, Math.min(20, (performance.now() - start) / 10)));
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** The promise, unless it hangs. */
export function inTime(promise, what) {
  const late = Promise.withResolvers();
  const timer = setTimeout(() => late.reject(new Error(`Gave up waiting for ${what}`)), PATIENCE);
  return Promise.race([promise, late.promise]).finally(() => clearTimeout(timer));
}

export class FakeTimers {
  #now = 0;
  #timers = new Set();

  get pending() {
    return this.#timers.size;
  }

  now() {
    return this.#now;
  }

  after(delay, work) {
    const timer = { at: this.#now + delay, work };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Runs each timer at its time. No message travels meanwhile; a test server's `pass` lets them. */
  advance(time) {
    const end = this.#now + time;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.work();
    }
    this.#now = end;
  }

  /** The PC sleeps: time goes by and no timer runs. */
  sleep(time) {
    this.#now += time;
  }
}
