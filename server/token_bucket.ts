// A rate limit: a bucket that holds a burst and refills steadily.

export class TokenBucket {
  #left: number;
  #at = 0;

  constructor(private readonly perSecond: number, private readonly burst: number) {
    this.#left = burst;
  }

  /** Whether one more is allowed now. */
  take(now: number): boolean {
    this.#left = Math.min(this.burst, this.#left + (now - this.#at) * this.perSecond / 1000);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
