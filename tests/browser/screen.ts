// Reads what a page shows, says and paints.
import jsQR from "jsqr";
import { until } from "../server/harness.ts";

/** Waits until something that matches the selector shows the text. */
export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

/** Waits until this is on the screen, which the live region is not. */
export function sees(page, text) {
  return page.locator("main").getByText(text).first().waitFor();
}

/** Waits until the live region has said this. */
export function hears(page, text) {
  return until(async () => (await page.locator("[aria-live] > *").allTextContents()).includes(text), text);
}

export function canvasImage(page) {
  return page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
}

/** The picture on the canvas of the board inside `holder`. */
export function painting(page, holder = ".table") {
  return page.locator(`${holder} .board canvas`).last().evaluate((canvas) => canvas.toDataURL());
}

/** That picture, once nothing moves on it. */
export async function stillPainting(page, holder) {
  let last;
  for (;;) {
    await page.evaluate(() =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    );
    const now = await painting(page, holder);
    if (now === last) return now;
    last = now;
  }
}

/** What a camera would read from the page's QR code. */
export async function scanQrCode(page) {
  // A calm device's screen is blank until now.
  await page.evaluate(() => globalThis.blank?.replaceSync(""));
  const png = await page.locator("svg.qr:has(path)").last().screenshot({ animations: "disabled" });
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, png.toString("base64"));
  return jsQR(pixels, width, height)?.data;
}
