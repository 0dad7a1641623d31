// The tour's leg through the editor and the arcade.
import { clearArcadeBoard } from "../browser/arcade/arcade.ts";
import { button, reach, skippableClock, skipTime } from "../browser/play.ts";
import { EVERY_KIND, layoutLink, playFreePair } from "../browser/puzzles/special_tiles.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function arcadeAndEditor(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open(layoutLink(EVERY_KIND, "", "editor"), { locale, prepare: skippableClock });
  await page.waitForSelector(".caption.sound");
  await stop("editor", page);
  await dialogsOf(page, stop)("layout-rules", button(page, t.layoutRules));
  await page.keyboard.press("k");
  await page.waitForSelector("dialog");
  await stop("keep-layout", page);
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog", { state: "detached" });
  await page.keyboard.press("l");
  await page.waitForSelector(".layout-list");
  await stop("kept-layouts", page);
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { state: "detached" });

  await page.evaluate(() => location.hash = "#/arcade");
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
