// What each frame costs a page's main thread, read from Chromium's trace.

const SCRIPT = ["FunctionCall", "EventDispatch", "FireAnimationFrame", "TimerFire", "RunMicrotasks"];

/**
 * Milliseconds for each frame that drew while `work` ran. `all` is every task of the main thread since the frame
 * before: script, style, layout, paint, and rasterising the canvas, which without a GPU happens there too.
 */
export async function frameCosts(browser, page, work): Promise<{ script: number[]; all: number[] }> {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await work();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await browser.stopTracing()));
  const { pid, tid } = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.dur > 0)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);

  const costs = { script: [], all: [] };
  let frame = { script: 0, all: 0, drew: false };
  let taskEnd = 0;
  let scriptEnd = 0;
  for (const { name, ts, dur } of events) {
    if (name === "RunTask" && ts >= taskEnd) {
      if (frame.drew) {
        costs.script.push(frame.script / 1000);
        costs.all.push(frame.all / 1000);
        frame = { script: 0, all: 0, drew: false };
      }
      frame.all += dur;
      taskEnd = ts + dur;
    } else if (SCRIPT.includes(name) && ts >= scriptEnd) {
      frame.script += dur;
      scriptEnd = ts + dur;
    }
    frame.drew ||= name === "FireAnimationFrame";
  }
  return costs;
}
