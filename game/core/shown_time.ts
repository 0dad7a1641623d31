// Times as screens show them. Whatever is compared with a mark on a screen is rounded here first.

/** The seconds on a clock that counts down. It reads 0 only once the time is up. */
export function secondsLeft(limit: number, time: number): number {
  return Math.max(0, Math.ceil((limit - time) / 1000));
}

/** A result's milliseconds, cut to the tenth of a second that it is shown to. */
export function shownTime(time: number): number {
  return time - time % 100;
}
