// `deno task screenshots [leg, size, look or locale ...]`: writes every screen and state to screenshots/.
import { launchChromium } from "../browser/chromium.ts";
import { SCREENS, Site } from "../browser/site.ts";
import { LEGS } from "./mod.ts";
import { SHOWN_ADDRESSES, WORDINGS } from "./stops.ts";

/** Those of `all` that the arguments name, or else `usual`. */
function chosen(all, usual = all) {
  const named = all.filter((name) => Deno.args.includes(name));
  return named.length > 0 ? named : usual;
}

/** Long enough for the slowest entrance to end. */
const SETTLING_TIME = 1500;

const browser = await launchChromium();
Deno.mkdirSync("screenshots", { recursive: true });
for (const locale of chosen(Object.keys(WORDINGS), ["en-GB", "zh-CN"])) {
  for (const leg of chosen(Object.keys(LEGS))) {
    const site = await Site.start(browser, { addresses: SHOWN_ADDRESSES });
    await LEGS[leg](site, locale, async (name, page) => {
      await page.waitForTimeout(SETTLING_TIME);
      const usual = page.viewportSize();
      for (const size of chosen(Object.keys(SCREENS))) {
        await page.setViewportSize(SCREENS[size]);
        for (const colorScheme of chosen(["light", "dark"])) {
          await page.emulateMedia({ colorScheme });
          await page.evaluate(() =>
            new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
          );
          await page.screenshot({
            path: `screenshots/${name}.${size}.${colorScheme}.${locale}.png`,
            animations: "disabled",
          });
        }
      }
      await page.setViewportSize(usual);
      console.log(`${name} (${locale})`);
    });
    for (const error of site.errors) console.error(error);
    await site.stop();
  }
}
await browser.close();
