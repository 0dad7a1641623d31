// The one time line of a simulated world. Nothing happens between its events, which run one after another.
import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";

/** Far beyond any request's patience: whatever takes longer is stuck. */
const LONGEST_WAIT = 600_000;

export class Clock {
  #events = [];

  constructor(public now) {}

  /** Returns the function that cancels it. The world stands still until `work` has resolved. */
  after(delay, work) {
    const event = { at: this.now + Math.max(0, Math.round(delay)), work };
    this.#events.splice(this.#events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
    return () => void (this.#events = this.#events.filter((other) => other !== event));
  }

  async pass(time) {
    const end = this.now + time;
    await setImmediate();
    while (this.#events[0]?.at <= end) await this.#step();
    this.now = end;
  }

  /** Every device sleeps: time goes by, and the timers that were due run late. */
  skip(time) {
    this.now += time;
  }

  /** Lets time pass until the promise has settled. */
  async until(promise) {
    const began = this.now;
    let isSettled = false;
    Promise.allSettled([promise]).then(() => isSettled = true);
    await setImmediate();
    while (!isSettled) {
      assert.ok(this.#events.length > 0 && this.now - began < LONGEST_WAIT, "a page is stuck");
      await this.#step();
    }
    return promise;
  }

  async #step() {
    const { at, work } = this.#events.shift();
    this.now = Math.max(this.now, at);
    await work();
    await setImmediate();
  }
}
