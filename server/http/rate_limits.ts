// Rate limits: how often a connection, a sender or an address may ask for something, and how much time it may cost.
import { SERVER_LIMITS } from "../limits.ts";

export class TokenBucket {
  #left: number;
  #at = 0;

  constructor(private readonly perSecond: number, private readonly burst: number) {
    this.#left = burst;
  }

  /** A clock that is set back takes nothing away, and the bucket goes on filling from the new time. */
  left(now: number): number {
    this.#left = Math.min(this.burst, this.#left + Math.max(0, now - this.#at) * this.perSecond / 1000);
    this.#at = now;
    return this.#left;
  }

  /** Whether so much more is allowed now. */
  take(now: number, cost = 1): boolean {
    if (this.left(now) < cost) return false;
    this.#left -= cost;
    return true;
  }

  /** For a cost that is known only afterwards. It may leave the bucket in debt. */
  charge(cost: number): void {
    this.#left -= cost;
  }
}

/** A bucket for each of many keys. */
export class KeyedBuckets {
  readonly #buckets = new Map<string, TokenBucket>();

  constructor(private readonly perSecond: number, private readonly burst: number) {}

  of(key: string, now = performance.now()): TokenBucket {
    const known = this.#buckets.get(key);
    if (known) return known;
    if (this.#buckets.size >= SERVER_LIMITS.sendersTracked) this.#forgetFullest(now);
    const bucket = new TokenBucket(this.perSecond, this.burst);
    this.#buckets.set(key, bucket);
    return bucket;
  }

  /** Forgetting a bucket fills it, so the half that has used the most stays. */
  #forgetFullest(now: number): void {
    const sorted = [...this.#buckets].sort(([, a], [, b]) => a.left(now) - b.left(now));
    for (const [key] of sorted.slice(sorted.length / 2)) this.#buckets.delete(key);
  }
}

/** Who is asking. A route finds it in `c.env.sender()`. */
export type Sender = {
  /** The device's token. All requests from one address that have none count as one sender's. */
  token: string | null;
  /** The IP address, which a whole school may share. */
  peer: string;
  isHost: boolean;
  /** Whether the host knows the token. Anyone can make up others. */
  isKnown: boolean;
};

export type Rate = { perSecond: number; burst: number };

/** The names under which a sender's use is counted: its own, and that of its crowd. */
export function accountsOf({ token, peer, isHost, isKnown }: Sender): [own: string, crowd: string] {
  if (isHost) return ["host", "host"];
  return [token === null ? `address ${peer}` : `token ${token}`, `${isKnown ? "known" : "new"} ${peer}`];
}

/**
 * A tight rate for each sender, and a wide one for each address. A request that is refused costs nothing, so a
 * restless device can't use up its neighbours' share. At each address the tokens that the host knows are counted
 * apart from those that may be made up, and the host is counted apart from everyone.
 */
export class Budget {
  readonly #senders: KeyedBuckets;
  readonly #crowds: KeyedBuckets;

  constructor(sender: Rate, address: Rate) {
    this.#senders = new KeyedBuckets(sender.perSecond, sender.burst);
    this.#crowds = new KeyedBuckets(address.perSecond, address.burst);
  }

  allows(sender: Sender, now = performance.now(), cost = 1): boolean {
    return this.#bucketsOf(sender, now).every((bucket) => bucket.left(now) >= cost);
  }

  /** Charges the cost, if it is allowed now. */
  take(sender: Sender, now = performance.now(), cost = 1): boolean {
    const isAllowed = this.allows(sender, now, cost);
    if (isAllowed) this.charge(sender, now, cost);
    return isAllowed;
  }

  /** For a cost that is known only afterwards. It may leave the sender in debt. */
  charge(sender: Sender, now: number, cost: number): void {
    for (const bucket of this.#bucketsOf(sender, now)) bucket.charge(cost);
  }

  #bucketsOf(sender: Sender, now: number): TokenBucket[] {
    const [own, crowd] = accountsOf(sender);
    return [this.#senders.of(own, now), this.#crowds.of(crowd, now)];
  }
}

/** Limits the time that goes into checking one sender's setups. Every room waits while a layout is searched. */
export class CheckingBudget {
  /** Tests replace it with a faster clock. */
  now = (): number => performance.now();
  readonly #budget = new Budget(
    { perSecond: SERVER_LIMITS.checkingPerSecond, burst: SERVER_LIMITS.checkingBurst },
    SERVER_LIMITS.checkingPerAddress,
  );

  /** Does the work and charges its time to the sender, unless that has none left. */
  spend<T>(sender: Sender, work: () => T): T | "overdrawn" {
    const start = this.now();
    if (!this.#budget.allows(sender, start, 0)) return "overdrawn";
    const result = work();
    this.#budget.charge(sender, start, this.now() - start);
    return result;
  }
}
