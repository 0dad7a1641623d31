// Limits the time that goes into checking one address's setups. Every room waits while a layout is searched.
import { LIMITS } from "../../game/core/limits.ts";
import { AddressBuckets } from "../http/rate_limits.ts";

export class CheckingBudget {
  readonly #buckets = new AddressBuckets(LIMITS.checkingPerSecond, LIMITS.checkingBurst);

  /** Does the work and charges its time to the address, unless that has none left. */
  spend<T>(peer: string, work: () => T): T | "overdrawn" {
    const [bucket, start] = [this.#buckets.of(peer), performance.now()];
    if (!bucket.take(start, 0)) return "overdrawn";
    const result = work();
    bucket.charge(performance.now() - start);
    return result;
  }
}
