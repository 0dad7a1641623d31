// Stand-ins for a page's clock, with which a test decides how much time has passed.

/** Lets a test move the page's `performance.now()` on, while timers and frames run as they do. */
export function skippableClock(page) {
  return page.addInitScript(() => {
    const real = performance.now.bind(performance);
    globalThis.skipped = 0;
    performance.now = () => real() + globalThis.skipped;
  });
}

export function skipTime(page, time) {
  return page.evaluate((time) => void (globalThis.skipped += time), time);
}

/** Time and animation frames stand still until `runFrames` or `skipTime` moves them. Timers run as they do. */
export function stoppedClock(page) {
  return page.addInitScript(() => {
    let count = 0;
    Object.assign(globalThis, { skipped: 0, wantedFrames: new Map() });
    performance.now = () => 1000 + globalThis.skipped;
    globalThis.requestAnimationFrame = (work) => (globalThis.wantedFrames.set(++count, work), count);
    globalThis.cancelAnimationFrame = (id) => globalThis.wantedFrames.delete(id);
  });
}

/** Lets time pass on a stopped clock, in so many frames. Resolves with whether the page wants another. */
export function runFrames(page, time, frames = 1) {
  return page.evaluate(({ time, frames }) => {
    const start = globalThis.skipped;
    for (let frame = 1; frame <= frames; frame++) {
      globalThis.skipped = start + time * frame / frames;
      const due = [...globalThis.wantedFrames.values()];
      globalThis.wantedFrames.clear();
      due.forEach((work) => work());
    }
    return globalThis.wantedFrames.size > 0;
  }, { time, frames });
}
