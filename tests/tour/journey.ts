// The tour's leg through the journey.
import { journeyWith, nearlyWon } from "../browser/journey/journey.ts";
import { button, reach } from "../browser/play.ts";
import { playFreePair } from "../browser/puzzles/special_tiles.ts";
import { store } from "../browser/storage.ts";
import { WORDINGS } from "./stops.ts";

export async function journey(site, locale, stop) {
  const t = WORDINGS[locale];
  const values = { journey: journeyWith([3, 3, 3, 3]), saves: [nearlyWon(5)] };
  const page = await site.open("#/journey", { locale, prepare: (page) => store(page, values) });
  await page.waitForSelector("[data-stars]");
  await stop("journey", page);
  await button(page, t.backdrops).click();
  await stop("backdrops", page);
  await page.keyboard.press("Escape");
  await button(page, t.nextStage).click();
  await button(page, t.resume).click();
  await stop("stage", page);
  await playFreePair(page);
  await reach(page, "won");
  await stop("stage-won", page);
  await page.evaluate(() => location.hash = "#/journey/120");
  await page.waitForSelector(".tip.long-board");
  await stop("largest-stage", page);
}
