// Makes picture files of known colours, hands them to the page, and reads which picture a game shows.
import { Buffer } from "node:buffer";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { button, reach } from "../play.ts";

const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255], ivory: [255, 250, 240] };
export const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");

/** A picture file of upright stripes, each 200 pixels wide. */
export async function stripes(page, colours, type = "image/png", height = 200) {
  const url = await page.evaluate(({ colours, type, height }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 200 * colours.length, height });
    const context = canvas.getContext("2d");
    colours.forEach((colour, index) => {
      context.fillStyle = colour;
      context.fillRect(200 * index, 0, 200, height);
    });
    return canvas.toDataURL(type);
  }, { colours, type, height });
  return Buffer.from(url.split(",")[1], "base64");
}

/** Adds the EXIF orientation 6, which says that the picture is to be turned a quarter clockwise. */
export function turnedByExif(jpeg) {
  const exif = "ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" +
    "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

export function choose(page, buffer) {
  return page.setInputFiles("input[type=file]", { name: "photo.jpg", mimeType: "image/jpeg", buffer });
}

export async function cornersInPlay(page) {
  await button(page, t.play).click();
  await reach(page, "playing");
  return await corners(page);
}

/** Names the colours near the corners of a game's picture, in reading order. */
export async function corners(page) {
  const pixels = await until(() =>
    page.locator(".preview canvas").evaluate((canvas) => {
      const at = (
        [x, y],
      ) => [...canvas.getContext("2d").getImageData(canvas.width * x, canvas.height * y, 1, 1).data];
      const corners = [[0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]].map(at);
      return corners[0][3] === 255 && corners;
    })
  );
  const isNear = (pixel, name) => COLOURS[name].every((value, index) => Math.abs(value - pixel[index]) < 16);
  return pixels.map((pixel) => Object.keys(COLOURS).find((name) => isNear(pixel, name)) ?? pixel).join(" ");
}

export const radio = (page, name) => page.getByRole("radio", { name, exact: true });

/** Holds back the requests that match. Each entry of the list is a Playwright route, to be continued or aborted. */
export async function holdBack(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return held;
}
