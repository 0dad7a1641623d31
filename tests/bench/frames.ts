// What a frame of a race costs a phone, beside a bare canvas of the board's size.
import { setTimeout as sleep } from "node:timers/promises";
import { listMoves } from "../../game/mod.ts";
import { COUNTDOWN } from "../../game/room/opening.ts";
import { button, reach, readCells, roomOf } from "../browser/play.ts";
import { until } from "../server/harness.ts";
import { percentile, type Row } from "./figures.ts";
import { frameCosts } from "./frame_costs.ts";
import { inChromium, PHONE } from "./in_chromium.ts";

const OPPONENTS = 7;
const PAIRS_TIMED = 25;
const MOVE_INTERVAL = 500;
const SLOWDOWN = 4;
const MOST_TIMES = 1.6;

export function measureFrames(): Promise<Row[]> {
  return inChromium(measureRace);
}

async function measureRace(site): Promise<Row[]> {
  const page = await site.open("#/room/new", PHONE);
  const room = await roomOf(page);
  await button(page, "Change$").click();
  await page.getByRole("radio", { name: "Level 9" }).click();
  await page.getByRole("radio", { name: "Waterfall" }).click();
  await button(page, "Done").click();
  // Down on the turned board.
  await until(() => site.server.roomState(room).settings.gravity === "right");
  const opponents = [];
  while (opponents.length < OPPONENTS) {
    opponents.push(await site.server.join({ room, name: `Rival ${opponents.length}` }));
  }
  for (const opponent of opponents) await opponent.ready();
  await button(page, "Ready").click();
  await reach(page, "countdown");
  site.skip(COUNTDOWN);
  await reach(page, "playing");
  await page.waitForTimeout(1000);

  // The moves come from the server's copy of the board, since reading the page would add to its frames.
  const cells = await readCells(page);
  const ownRound = () => site.server.roomState(room).match.rounds[0];
  async function tapPair() {
    const before = ownRound();
    for (const { row, col } of listMoves(before.position.board)[0]) {
      const { x, y } = cells[row][col];
      await Promise.all([page.touchscreen.tap(x + 10, y + 10), sleep(MOVE_INTERVAL / 2)]);
    }
    await until(() => ownRound() !== before, "the move");
  }

  let turn = 0;
  const moving = setInterval(() => opponents[turn++ % OPPONENTS].move(), 1000 / OPPONENTS);
  const { script, all } = await slowedFrames(site, page, tapPair).finally(() => clearInterval(moving));
  const size = await page.locator(".board canvas").boundingBox();
  await site.closeAll();
  const bare = await measureBareCanvas(site, size);

  const p95 = (costs) => percentile(costs, 0.95);
  return [{
    what: `Script and draw time per frame, level 9, ${OPPONENTS} opponents, CPU slowed ${SLOWDOWN}×`,
    measured: `p95 ${p95(all).toFixed(1)} ms, ${(p95(all) / p95(bare.all)).toFixed(1)}×; script ${
      p95(script).toFixed(1)
    } ms`,
    baseline: `p95 ${p95(bare.all).toFixed(1)} ms, a bare canvas`,
    target: `at most ${MOST_TIMES}×`,
    met: p95(all) <= MOST_TIMES * p95(bare.all),
  }];
}

/** What the browser itself takes: the same taps on a canvas of the board's size that changes one dot a frame. */
async function measureBareCanvas(site, { width, height }) {
  const page = await site.open("", PHONE);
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
  return await slowedFrames(site, page, async () => {
    for (const x of [100, 200]) await Promise.all([page.touchscreen.tap(x, 200), sleep(MOVE_INTERVAL / 2)]);
  });
}

async function slowedFrames(site, page, tapPair) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return await frameCosts(site.browser, page, async () => {
    for (let pairs = 0; pairs < PAIRS_TIMED; pairs++) await tapPair();
  });
}
