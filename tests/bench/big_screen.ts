// What a frame costs a big screen that shows sixty players, beside a bare canvas of its size.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../browser/chromium.ts";
import { Crowd } from "../browser/crowd.ts";
import { SCREENS, Site } from "../browser/site.ts";
import { percentile, type Row } from "./figures.ts";
import { frameCosts } from "./frame_costs.ts";

const PLAYERS = 60;
/** Each player finds a pair every two seconds. */
const MOVE_INTERVAL = 2000 / PLAYERS;
const TIMED = 10_000;
const SLOWDOWN = 4;
const MOST_TIMES = 1.6;

export async function measureBigScreen(): Promise<Row[]> {
  const browser = await launchChromium();
  const site = await Site.start(browser);
  try {
    const crowd = await Crowd.gather(site, PLAYERS, { kind: "class", teams: 4, game: { level: 9 } });
    const page = await site.open(`#/room/${crowd.id}/screen`, { viewport: SCREENS.desktop });
    await crowd.start();
    await page.waitForSelector(".table:not(:has(.countdown)) .tv-track");
    let turn = 0;
    const moving = setInterval(() => crowd.players[turn++ % PLAYERS].move(), MOVE_INTERVAL);
    try {
      const track = await slowedP95(site, page);
      // The players keep moving, so that both figures bear the same load.
      await page.goto("about:blank");
      await page.setContent(`<canvas width="1920" height="1080" style="position:fixed;inset:0"></canvas>`);
      const bare = await slowedP95(site, page);
      return [{
        what: `Main-thread time per frame, a big screen with ${PLAYERS} players, CPU slowed ${SLOWDOWN}×`,
        measured: `p95 ${track.toFixed(1)} ms, ${(track / bare).toFixed(1)}×`,
        baseline: `p95 ${bare.toFixed(1)} ms, a bare canvas`,
        target: `at most ${MOST_TIMES}×`,
        met: track <= MOST_TIMES * bare,
      }];
    } finally {
      clearInterval(moving);
    }
  } finally {
    await site.stop();
    await browser.close();
  }
}

/** A loop asks for every frame on both pages, and on the bare canvas it changes one dot in each. */
async function slowedP95(site, page): Promise<number> {
  await page.evaluate(() => {
    const context = document.querySelector("body > canvas")?.getContext("2d");
    (function draw(time) {
      context?.fillRect(time % 1920, 0, 1, 1);
      requestAnimationFrame(draw);
    })(0);
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return percentile((await frameCosts(site.browser, page, () => sleep(TIMED))).all, 0.95);
}
