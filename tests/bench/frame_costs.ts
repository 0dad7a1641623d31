// What each frame costs a page's main thread, read from Chromium's trace.
import { percentile, type Row } from "./figures.ts";

const SLOWDOWN = 4;
const MOST_TIMES = 1.6;
const SCRIPT = ["FunctionCall", "EventDispatch", "FireAnimationFrame", "TimerFire", "RunMicrotasks"];

type Costs = { script: number[]; all: number[] };

export function frameRow(scene: string, costs: Costs, bare: Costs): Row {
  const [all, script, baseline] = [costs.all, costs.script, bare.all].map((times) => percentile(times, 0.95));
  return {
    what: `Main-thread time per frame, ${scene}, CPU slowed ${SLOWDOWN}×`,
    measured: `p95 ${all.toFixed(1)} ms (${(all / baseline).toFixed(2)}×); script ${script.toFixed(1)} ms`,
    baseline: `p95 ${baseline.toFixed(1)} ms, a bare canvas`,
    target: `at most ${MOST_TIMES}×`,
    met: all <= MOST_TIMES * baseline,
  };
}

/**
 * Milliseconds for each frame that drew while `work` ran. `all` is every task of the main thread since the frame
 * before: script, style, layout, paint, and rasterising the canvas, which without a GPU happens there too.
 */
export async function frameCosts(browser, page, work, slowdown = SLOWDOWN): Promise<Costs> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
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

/** A page with only a canvas, which takes taps and changes one dot a frame. */
export async function openBareCanvas(site, device, { width, height }) {
  const page = await site.open("", device);
  await page.goto("about:blank");
  await page.setContent(`<meta name="viewport" content="width=device-width"><canvas></canvas>`);
  await page.locator("canvas").evaluate((canvas, [width, height]) => {
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    canvas.style.cssText = `position:fixed;inset:0;width:${width}px;touch-action:none`;
    canvas.onpointerdown = () => {};
    (function draw(time) {
      canvas.getContext("2d").fillRect(time % width, 0, 1, 1);
      requestAnimationFrame(draw);
    })(0);
  }, [width, height]);
  return page;
}
