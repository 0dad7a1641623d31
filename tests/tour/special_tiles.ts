// The tour's leg through boards with special tiles.
import { EVERY_KIND, layoutLink } from "../browser/puzzles/special_tiles.ts";

export async function specialTiles(site, locale, stop) {
  const page = await site.open(layoutLink(EVERY_KIND, "&kinds=9&seed=7"), { locale });
  await page.waitForSelector(".tip");
  await stop("special-tiles", page);
  await page.evaluate((hash) => location.hash = hash, layoutLink("####.*/#X##../##=#../#X####"));
  await page.waitForSelector(".layout-picture");
  await stop("cannot-deal", page);
}
