// The tour's leg through a game on one screen.
import { COUNTDOWN } from "../../game/room/opening.ts";
import { cellsIn, openScreen, pairIn } from "../browser/here/zones.ts";
import { reach } from "../browser/play.ts";
import { dialogsOf } from "./stops.ts";

export async function here(site, locale, stop) {
  const { page, id } = await openScreen(site, "?rounds=1&level=1", { locale });
  await site.server.join({ room: id, name: "Noor" });
  await page.locator(".person").waitFor();
  await page.locator(".seat-device select").first().selectOption({ index: 1 });
  await stop("here-lobby", page);
  await dialogsOf(page, stop)("here-seat", page.locator(".seat-who").first());
  await page.locator(".page-foot .primary").click();
  await reach(page, "countdown", "playing");
  site.skip(COUNTDOWN);
  await reach(page, "playing");
  for (const point of pairIn(await cellsIn(page, 1))) await page.mouse.click(...point);
  await stop("here-round", page);
  await page.locator(".here-bar .icon-pause").click();
  await page.locator("dialog .icon-flag").waitFor();
  await stop("here-paused", page);
  await page.locator("dialog .icon-flag").click();
  await page.locator("dialog .actions .primary").click();
  await reach(page, "champion");
  site.skip(12_000);
  await page.locator("[data-place='1'] .tv-shown").first().waitFor();
  await stop("here-champion", page);
}
