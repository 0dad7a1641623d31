// The server's clock as this page reads it, from times that arrive more or less late.

/** Readings that differ by less than this are put down to the network's delay. */
const SLACK = 700;

export class ServerClock {
  #offset = 0;
  /** When the readings began to be much lower than expected, by the page's own clock. */
  #lowSince: number | null = null;

  now(): number {
    return Math.floor(performance.now() + this.#offset);
  }

  set(serverNow: number): void {
    this.#offset = serverNow - performance.now();
    this.#lowSince = null;
  }

  /**
   * A message can only be late, so a higher reading is the truer. Lower ones are believed once they persist, as
   * after the host has slept; those that were held up on the way arrive together. Returns whether the time jumped.
   */
  correct(serverNow: number): boolean {
    const ahead = serverNow - this.now();
    this.#lowSince = ahead < -SLACK ? this.#lowSince ?? performance.now() : null;
    const wentBack = this.#lowSince !== null && performance.now() - this.#lowSince > SLACK;
    if (ahead > 0 || wentBack) this.set(serverNow);
    return ahead > SLACK || wentBack;
  }
}
