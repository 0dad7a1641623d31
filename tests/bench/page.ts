// How soon a board answers a tap, and whether it rests when nothing moves.
import { button, playPair, readCells } from "../browser/play.ts";
import type { Row } from "./figures.ts";
import { inChromium, PHONE } from "./in_chromium.ts";

const TAPS = 20;
const STILL_TIME = 5000;

export function measurePage(): Promise<Row[]> {
  return inChromium(measureTaps, measureStillness);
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
