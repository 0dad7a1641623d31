// The board outlives the browser's GPU process, and lets its canvas go when it is finished.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { browserTest } from "../chromium.ts";
import { Site } from "../site.ts";

/** A GPU in software, which accelerates canvases as a real one does. */
const ACCELERATED = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist"];

browserTest("a board is painted again after the GPU process is lost", async (browser) => {
  const site = await Site.start(browser);
  try {
    const page = await site.open("#/link?level=1&seed=7", {
      viewport: { width: 320, height: 400 },
      reducedMotion: "reduce",
    });
    const canvas = await page.waitForSelector(".board canvas");
    // Reading a canvas back takes it off the GPU, so that is done on a copy.
    const colours = () =>
      canvas.evaluate((canvas) => {
        const copy = new OffscreenCanvas(100, 100).getContext("2d", { willReadFrequently: true });
        copy.drawImage(canvas, 0, 0, 100, 100);
        return new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size;
      });
    const showsFaces = async () => await colours() > 200;
    await until(showsFaces, "the faces");
    await canvas.evaluate((canvas) => void (canvas.oncontextrestored = () => globalThis.wasLost = true));

    await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
    await page.waitForFunction(() => globalThis.wasLost, null, { polling: 100 });
    await until(showsFaces, "the faces to come back");

    await page.evaluate(() => location.hash = "#/");
    await until(() => canvas.evaluate(({ width, height }) => width + height === 0), "the canvas to be freed");
    assert.deepEqual(site.errors, []);
  } finally {
    await site.stop();
  }
}, { graphics: ACCELERATED, whole: true });
