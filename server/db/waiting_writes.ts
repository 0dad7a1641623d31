// Changes that must not be lost, held in memory until they have been written.
import type { Timers } from "../timers.ts";
import { Queue } from "../../game/core/queue.ts";
import type { Change, Key } from "./byte_store.ts";

export const RETRY_INTERVAL = 2000;

/** Changes that are written together. It loses those that a later batch replaces. */
type Batch = { changes: Change[]; hasFailed: boolean };

export class WaitingWrites {
  readonly #batches = new Set<Batch>();
  /** One write at a time, so that an older value never lands on a newer one. */
  readonly #queue = new Queue();
  #cancelRetry: (() => void) | null = null;
  #isStopped = false;

  constructor(
    private readonly write: (changes: Change[]) => Promise<boolean>,
    private readonly timers: Timers,
  ) {}

  /** At most one for each key. */
  get changes(): Change[] {
    return [...this.#batches].flatMap(({ changes }) => changes);
  }

  /** Whether any is here because a write failed, and not just for the moment that writing takes. */
  get isHeldUp(): boolean {
    return [...this.#batches].some(({ hasFailed }) => hasFailed);
  }

  /** Resolves with whether the first try worked. */
  add(changes: Change[]): Promise<boolean> {
    if (changes.length === 0) return Promise.resolve(true);
    const batch = { changes, hasFailed: this.isHeldUp };
    this.#drop(this.#replacedBy(changes));
    this.#batches.add(batch);
    return this.#queue.run(() => this.#try(batch));
  }

  /** Makes a write that doesn't wait. If it works, what was waiting for its keys is out of date. */
  overtake(changes: Change[]): Promise<boolean> {
    const older = this.#replacedBy(changes);
    if (older.length === 0) return this.write(changes);
    return this.#queue.run(async () => {
      const isWritten = await this.write(changes);
      if (isWritten) this.#drop(older);
      return isWritten;
    });
  }

  /** Tries everything once more. */
  flush(): Promise<void> {
    return this.#queue.run(async () => {
      for (const batch of [...this.#batches]) await this.#try(batch);
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelRetry?.();
  }

  async #try(batch: Batch): Promise<boolean> {
    if (batch.changes.length === 0) return !this.isHeldUp;
    if (this.#isStopped) return false;
    const isWritten = await this.write(batch.changes);
    // One that failed goes to the back, so that it can't keep the others from their turn.
    if (this.#batches.delete(batch) && !isWritten) {
      batch.hasFailed = true;
      this.#batches.add(batch);
    }
    if (!isWritten && !this.#isStopped) {
      this.#cancelRetry ??= this.timers.after(RETRY_INTERVAL, () => this.#retry());
    }
    return isWritten;
  }

  #retry(): void {
    this.#cancelRetry = null;
    this.#queue.run(async () => {
      for (const batch of [...this.#batches]) if (batch.changes.length > 0 && !await this.#try(batch)) return;
    });
  }

  #replacedBy(changes: Change[]): Change[] {
    return this.changes.filter((old) => changes.some(({ key }) => isUnder(old.key, key)));
  }

  #drop(changes: Change[]): void {
    for (const batch of this.#batches) {
      batch.changes = batch.changes.filter((change) => !changes.includes(change));
      if (batch.changes.length === 0) this.#batches.delete(batch);
    }
  }
}

/** Whether the key is the prefix or begins with it. */
export function isUnder(key: Key, prefix: Key): boolean {
  return prefix.every((name, index) => name === key[index]);
}
