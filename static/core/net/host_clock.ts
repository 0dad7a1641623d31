// The host's time, which all devices share however their own clocks are set.
import * as v from "valibot";
import { Stored } from "../storage/stored.ts";

/** A smaller difference is the network's delay, and not worth a write. In milliseconds. */
const TOLERANCE = 500;

/** How far the host's clock was ahead of this device's when it was last heard. */
const offset = new Stored("host-clock", v.pipe(v.number(), v.safeInteger()), 0);

/** In milliseconds since 1970. Until the host has been heard, it is the device's own time. */
export function hostNow(): number {
  return Date.now() + offset.peek();
}

/** `now` is in the answer, just come, to a request that was sent at `askedAt` by this device's clock. */
export function noteHostTime(now: number, askedAt: number): void {
  const ahead = Math.round(now - (askedAt + Date.now()) / 2);
  const doubt = Math.abs(Date.now() - askedAt) / 2;
  if (Math.abs(ahead - offset.peek()) > TOLERANCE + doubt) offset.set(ahead);
}
