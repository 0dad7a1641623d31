// Plays the journey in a page, and is its leg of the tour.
import { stageSpec } from "../../game/journey/stage.ts";
import { STAGES } from "../../game/journey/stages.ts";
import { button, reach } from "./play.ts";
import { oneMoveFromWinning, store } from "./solo.ts";
import { playFreePair } from "./special_tiles.ts";
import { WORDINGS } from "./tour.ts";

export const journeyWith = (stars) => ({ stars, backdrop: { at: 0, item: null } });

/** A save of the stage that one more pair wins. */
export function nearlyWon(stage) {
  const { setup, terms } = stageSpec(STAGES[stage - 1], 1);
  return oneMoveFromWinning({ setup, terms, hash: `#/journey/${stage}` });
}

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
