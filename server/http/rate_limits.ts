// Rate limits: a bucket that holds a burst and refills steadily, and one such for each address.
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
