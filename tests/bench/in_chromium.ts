// The browser, the server and the phone that the page's figures are measured on.
import { launchChromium } from "../browser/chromium.ts";
import { SCREENS, Site } from "../browser/site.ts";
import type { Row } from "./figures.ts";

export const PHONE = { viewport: SCREENS.phone, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Runs the measurements in turn on one site, each with no page left open by the one before. */
export async function inChromium(...measurements: ((site: Site) => Promise<Row[]>)[]): Promise<Row[]> {
  const browser = await launchChromium();
  const site = await Site.start(browser);
  try {
    const rows: Row[] = [];
    for (const measure of measurements) {
      rows.push(...await measure(site));
      await site.closeAll();
    }
    return rows;
  } finally {
    await site.stop();
    await browser.close();
  }
}
