// The page's figures, in Chromium at a phone's size: its bytes, its answer to a tap, and what its frames cost.
import { setTimeout as sleep } from "node:timers/promises";
import { listMoves } from "../../game/mod.ts";
import { COUNTDOWN } from "../../game/room/opening.ts";
import { launchChromium } from "../browser/chromium.ts";
import { button, playPair, reach, readCells, roomOf } from "../browser/play.ts";
import { SCREENS, Site } from "../browser/site.ts";
import { until } from "../server/harness.ts";
import { percentile, type Row } from "./figures.ts";
import { frameCosts } from "./frames.ts";

const PHONE = { viewport: SCREENS.phone, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const MOST_BYTES = 125_000;
const TAPS = 20;
const OPPONENTS = 7;
const PAIRS_TIMED = 25;
const MOVE_INTERVAL = 500;
const SLOWDOWN = 4;
const FRAME_BUDGET = 8;
const STILL_TIME = 5000;

export async function measurePage(): Promise<Row[]> {
  const browser = await launchChromium();
  const site = await Site.start(browser);
  try {
    const rows: Row[] = [];
    for (const measure of [measureBytes, measureTaps, measureFrames, measureStillness]) {
      rows.push(...await measure(site));
      await site.closeAll();
    }
    return rows;
  } finally {
    await site.stop();
    await browser.close();
  }
}

async function measureBytes(site): Promise<Row[]> {
  let visit = { bytes: 0, urls: [], statuses: [] };
  const page = await site.open("", {
    ...PHONE,
    async prepare(page) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      const urls = new Map();
      devtools.on("Network.requestWillBeSent", ({ requestId, request: { url } }) => {
        if (!/^(data|blob):/.test(url)) visit.urls.push(urls.set(requestId, url).get(requestId));
      });
      devtools.on("Network.responseReceivedExtraInfo", ({ statusCode, headers }) => {
        if (headers.etag) visit.statuses.push(statusCode);
      });
      devtools.on("Network.loadingFinished", ({ encodedDataLength }) => visit.bytes += encodedDataLength);
      devtools.on(
        "Network.webSocketFrameReceived",
        ({ response }) => visit.bytes += response.payloadData.length,
      );
    },
  });
  await button(page, "Solo").click();
  await playPair(page);
  await page.waitForLoadState("networkidle");
  const first = { ...visit };
  await page.waitForFunction(() => performance.getEntriesByName("solo-fetched").length > 0);
  const later = visit.bytes - first.bytes;
  const outside = first.urls.filter((url) => !url.startsWith(site.origin)).length;

  visit = { bytes: 0, urls: [], statuses: [] };
  await page.goto("about:blank");
  await page.goto(site.origin, { waitUntil: "networkidle" });
  const fetched = visit.statuses.filter((status) => status !== 304).length;
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  return [{
    what: "Bytes on the wire to the first game",
    measured: `${kB(first.bytes)}, then ${kB(later)} when idle; ${outside} requests outside the host`,
    baseline: "",
    target: `at most ${kB(MOST_BYTES)}, none outside`,
    met: first.bytes > 0 && first.bytes <= MOST_BYTES && outside === 0,
  }, {
    what: "A second visit",
    measured: `${kB(visit.bytes)}; ${visit.statuses.length - fetched} files revalidated, ${fetched} fetched`,
    baseline: "",
    target: "only revalidates",
    met: visit.statuses.length > 0 && fetched === 0,
  }];
}

/** Counts the frames from a touch until the canvas under the finger has other pixels. */
async function measureTaps(site): Promise<Row[]> {
  const page = await site.open("#/link?level=9&seed=1", PHONE);
  await page.evaluate(() => {
    const canvas = document.querySelector(".board canvas");
    const pixels = (cell) => {
      const [box, frame] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const area = [box.x - frame.x, box.y - frame.y, box.width, box.height].map((n) => n * devicePixelRatio);
      return canvas.getContext("2d").getImageData(...area).data.join();
    };
    addEventListener("pointerdown", ({ target }) => {
      const before = pixels(target);
      globalThis.answer = new Promise((resolve) => {
        const look = (frames) =>
          requestAnimationFrame(() =>
            pixels(target) !== before || frames > 60 ? resolve(frames) : look(frames + 1)
          );
        look(1);
      });
    });
  });
  const frames = [];
  for (const { x, y } of (await readCells(page)).flat().slice(0, TAPS)) {
    // Any earlier animation has ended, so a change can only be the answer to this tap.
    await page.waitForTimeout(frames.length > 0 ? 400 : 1000);
    await page.touchscreen.tap(x + 10, y + 10);
    frames.push(await page.evaluate(() => globalThis.answer));
  }
  return [{
    what: "Tap to drawn response",
    measured: `frame ${Math.max(...frames)} at worst, in ${TAPS} taps`,
    baseline: "",
    target: "the next frame",
    met: Math.max(...frames) === 1,
  }];
}

async function measureFrames(site): Promise<Row[]> {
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
    measured: `p95 ${p95(all).toFixed(1)} ms, of which script ${p95(script).toFixed(1)} ms`,
    baseline: `p95 ${p95(bare.all).toFixed(1)} ms, a bare canvas`,
    target: `p95 under ${FRAME_BUDGET} ms`,
    met: p95(all) < FRAME_BUDGET,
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

async function measureStillness(site): Promise<Row[]> {
  const page = await site.open("#/link?level=9&seed=1", PHONE);
  await playPair(page);
  await button(page, "Hint").click();
  await page.waitForTimeout(2500);
  const { frames, animations } = await page.evaluate(async (time) => {
    const real = requestAnimationFrame;
    let frames = 0;
    globalThis.requestAnimationFrame = (callback) => (frames++, real(callback));
    await new Promise((resolve) => setTimeout(resolve, time));
    return { frames, animations: document.getAnimations().length };
  }, STILL_TIME);
  return [{
    what: `A still board with a hint showing, for ${STILL_TIME / 1000} s`,
    measured: `${frames} animation frames, ${animations} CSS animations`,
    baseline: "",
    target: "none beyond the clock's tick",
    met: frames === 0 && animations === 0,
  }];
}
