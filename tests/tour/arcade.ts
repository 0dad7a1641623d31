// The tour's leg through the arcade.
import { clearArcadeBoard } from "../browser/arcade/arcade.ts";
import { skippableClock, skipTime } from "../browser/clocks.ts";
import { button, reach } from "../browser/play.ts";
import { playFreePair } from "../browser/puzzles/special_tiles.ts";
import { WORDINGS } from "./stops.ts";

export async function arcade(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/arcade", { locale, prepare: skippableClock });
  await page.waitForSelector(".arcade-banner");
  await stop("arcade", page);
  await page.click(".page-foot .primary");
  await clearArcadeBoard(page);
  await stop("arcade-boons", page);
  await page.locator(".boon").first().click();
  await reach(page, "playing");
  await stop("arcade-board", page);
  await skipTime(page, 900_000);
  await playFreePair(page);
  await reach(page, "lost");
  await stop("arcade-life-lost", page);
  await page.click(".panel .primary");
  await button(page, t.pause).click();
  await stop("arcade-paused", page);
  await button(page, t.endRun).click();
  await page.click("dialog .primary");
  await stop("arcade-over", page);
  await button(page, t.save).click();
  await button(page, t.records).click();
  await page.click(".records li button");
  await page.getByLabel(t.boardShown).selectOption("1");
  await stop("arcade-replay", page);
}
