// A stopwatch as a value. The caller supplies the time, in milliseconds from any origin.

/** `since` is when it was last started, or null while it stands. */
export type Clock = { banked: number; since: number | null };

export function stoppedAt(time: number): Clock {
  return { banked: time, since: null };
}

export function runningFrom(time: number, now: number): Clock {
  return { banked: time, since: now };
}

export function readClock({ banked, since }: Clock, now: number): number {
  return Math.floor(banked + (since === null ? 0 : Math.max(0, now - since)));
}
