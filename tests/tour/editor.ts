// The tour's leg through the layout editor.
import { button } from "../browser/play.ts";
import { EVERY_KIND, layoutLink } from "../browser/puzzles/special_tiles.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function editor(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open(layoutLink(EVERY_KIND, "", "editor"), { locale });
  await page.waitForSelector(".caption.sound");
  await stop("editor", page);
  await dialogsOf(page, stop)("layout-rules", button(page, t.layoutRules));
  await page.waitForSelector("dialog", { state: "detached" });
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
}
