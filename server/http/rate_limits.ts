// Rate limits: how often a connection or an address may ask for something, and how much time it may cost.
import { LIMITS } from "../../game/core/limits.ts";

export class TokenBucket {
  #left: number;
  #at = 0;

  constructor(private readonly perSecond: number, private readonly burst: number) {
    this.#left = burst;
  }

  /** Whether so much more is allowed now. */
  take(now: number, cost = 1): boolean {
    this.#left = Math.min(this.burst, this.#left + (now - this.#at) * this.perSecond / 1000);
    this.#at = now;
    if (this.#left < cost) return false;
    this.#left -= cost;
    return true;
  }

  /** For a cost that is known only afterwards. It may leave the bucket in debt. */
  charge(cost: number): void {
    this.#left -= cost;
  }
}

export class AddressBuckets {
  readonly #buckets = new Map<string, TokenBucket>();

  constructor(private readonly perSecond: number, private readonly burst: number) {}

  of(peer: string): TokenBucket {
    if (this.#buckets.size >= LIMITS.addressesTracked) this.#buckets.clear();
    const bucket = this.#buckets.get(peer) ?? new TokenBucket(this.perSecond, this.burst);
    this.#buckets.set(peer, bucket);
    return bucket;
  }
}

/** Limits the time that goes into checking one address's setups. Every room waits while a layout is searched. */
export class CheckingBudget {
  /** Tests replace it with a faster clock. */
  now = (): number => performance.now();
  readonly #buckets = new AddressBuckets(LIMITS.checkingPerSecond, LIMITS.checkingBurst);

  /** Does the work and charges its time to the address, unless that has none left. */
  spend<T>(peer: string, work: () => T): T | "overdrawn" {
    const [bucket, start] = [this.#buckets.of(peer), this.now()];
    if (!bucket.take(start, 0)) return "overdrawn";
    const result = work();
    bucket.charge(this.now() - start);
    return result;
  }
}
