// Draws in the editor and plays the arcade in a page, and is their leg of the tour.
import { button, reach, skippableClock, skipTime } from "./play.ts";
import { layoutLink, playFreePair } from "./special_tiles.ts";
import { dialogsOf, WORDINGS } from "./tour.ts";

export const SAMPLE = "K#*##L##C#/#X#=#?#F##/C##*#=#L#?/##?#XX###*/#F#==##X#K/*##L##?###";

/** The middle of a cell of the editor's field, by its place on the screen. */
export async function fieldPoint(page, x, y) {
  const box = await page.locator(".drawing > div").nth(y).locator("> div").nth(x).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function stroke(page, from, to = from) {
  await page.mouse.move(...await fieldPoint(page, ...from));
  await page.mouse.down();
  await page.mouse.move(...await fieldPoint(page, ...to));
  await page.mouse.up();
}

/** Needs a skippable clock, with which each pair takes a person's time. */
export async function clearArcadeBoard(page) {
  do await skipTime(page, 400); while (await playFreePair(page));
  await reach(page, "won");
}

export async function arcadeAndEditor(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open(layoutLink(SAMPLE, "", "editor"), { locale, prepare: skippableClock });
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
