// The clock that rooms run on. It counts only the time in which whoever runs them is awake, so neither a restart nor a
// sleeping PC is charged to a match.

/** While there is a room or a connection the clock is read several times a second, so a longer gap is a sleep. */
const SLEEP_GAP = 2000;

export class Uptime {
  /** The clock's time at the latest gap, after which clients need to be told the time again. */
  wokeAt = -1;
  #readAt: number;

  constructor(private readonly real: { now(): number }, private time: number) {
    this.#readAt = real.now();
  }

  now(): number {
    const real = this.real.now();
    if (real - this.#readAt < SLEEP_GAP) this.time += real - this.#readAt;
    else this.wokeAt = Math.floor(++this.time);
    this.#readAt = real;
    return Math.floor(this.time);
  }
}
