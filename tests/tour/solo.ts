// The tour's legs through solo games of both puzzles.
import { skippableClock, skipTime } from "../browser/clocks.ts";
import { button, clearBoard, playPair, reach, solvePicture, tap } from "../browser/play.ts";
import { visit, WORDINGS } from "./stops.ts";

export async function solo(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("", { locale, prepare: skippableClock });
  const slowly = () => skipTime(page, 900);
  await button(page, t.solo).click();
  await playPair(page);
  await stop("lesson", page);
  await clearBoard(page, slowly);
  await stop("won", page);
  await button(page, t.save).click();
  await page.getByText(t.placed(1)).waitFor();
  await button(page, t.records).click();
  await page.waitForSelector(".records li");
  await stop("records-filled", page);
  await page.click(".records li button");
  await button(page, t.pause).click();
  await stop("replay", page);

  await visit(page, "#/link?level=9&seed=7&gravity=down");
  for (let pairs = 0; pairs < 6; pairs++) await playPair(page);
  await button(page, t.items.hint).click();
  await tap(page, { row: 6, col: 6 });
  await stop("level-9", page);
  await button(page, t.pause).click();
  await stop("paused", page);
  await button(page, t.restart).click();
  await stop("restart-question", page);
  await page.keyboard.press("Escape");
  await button(page, t.share).click();
  await stop("share", page);
  await page.keyboard.press("Escape");
  await button(page, t.resume).click();
  await skipTime(page, 400_000);
  await playPair(page);
  await stop("lost", page);

  await visit(page, "#/link?level=5&seed=3&shape=heart&mode=relaxed");
  await stop("relaxed", page);
  await visit(page, "#/campaign/1");
  await clearBoard(page, slowly);
  await stop("round-won", page);
  await visit(page, "#/campaign");
  await stop("campaign-begun", page);
  await visit(page, "#/daily");
  await reach(page, "playing");
  await playPair(page);
  const second = await page.context().newPage();
  await second.goto(site.origin);
  await button(page, t.continueHere).waitFor();
  await second.close();
  await stop("game-moved", page);
}

export async function pictures(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/slide?size=4&seed=7&scene=panda_garden", {
    locale,
    prepare: skippableClock,
  });
  await button(page, t.items.hint).click();
  await page.waitForSelector("[data-hint]");
  await stop("slide", page);
  await visit(page, "#/slide?size=3");
  await solvePicture(page, () => skipTime(page, 700));
  await stop("slide-won", page);
  await visit(page, "#/pictures");
  const buffer = await page.screenshot();
  await page.setInputFiles("input[type=file]", { name: "photo.png", mimeType: "image/png", buffer });
  await page.waitForSelector(".crop");
  await stop("crop", page);
}
