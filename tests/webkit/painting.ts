// Checks that a page is really drawn. The accessible grid would pass every other check over an empty canvas.
import assert from "node:assert/strict";
import { until } from "../server/harness.ts";

/** A face or a word has more contrast than this, out of 255. A blank tile's sheen has half as much. */
const FACE_CONTRAST = 60;

export async function framesTick(page) {
  const times = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    return [await frame(), await frame(), await frame()];
  });
  assert.ok(times[0] < times[1] && times[1] < times[2], `frames came at ${times}`);
}

/** For the middle of each cell on the board's canvas: whether it is covered, its mean colour, and its contrast. */
export function cellColours(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector(".table .board canvas");
    const whole = canvas.getBoundingClientRect();
    const scale = canvas.width / whole.width;
    return [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const middle = [x - whole.x + 0.2 * width, y - whole.y + 0.2 * height, 0.6 * width, 0.55 * height];
      const { data } = canvas.getContext("2d").getImageData(...middle.map((length) => length * scale));
      const channels = [0, 1, 2, 3].map((channel) => data.filter((_, index) => index % 4 === channel).sort());
      const [red, green, blue, alpha] = channels.map((all) => all.reduce((a, b) => a + b) / all.length);
      const contrast = Math.max(...channels.slice(0, 3).map((all) => all[all.length - 1] - all[0]));
      return { kind: cell.dataset.kind, isCovered: alpha > 250, mean: [red, green, blue], contrast };
    });
  });
}

/** Waits until the canvas has a tile with a face in each cell that holds one, and none in the others. */
export function boardShows(page) {
  return until(async () => {
    const cells = await cellColours(page);
    return cells.some(({ kind }) => kind) &&
      cells.every(({ kind, isCovered, contrast }) =>
        kind ? isCovered && contrast > FACE_CONTRAST : !isCovered
      );
  }, "the canvas to show the board");
}

/** Waits until a result with this text has faded in. */
export function resultShows(page, text) {
  return until(() =>
    page.evaluate((text) => {
      let element = document.querySelector(".panel > .card");
      if (!element?.innerText.includes(text)) return false;
      while (element && getComputedStyle(element).opacity === "1") element = element.parentElement;
      return element === null;
    }, text), `a result with "${text}"`);
}
