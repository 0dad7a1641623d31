// The tour's leg through a brawl.
import { give } from "../browser/brawl/brawl.ts";
import { openRoom, skipCountdown } from "../browser/rooms.ts";
import { until } from "../server/harness.ts";

export async function brawl(site, locale, stop) {
  const { page, id, state } = await openRoom(site, { locale });
  await page.locator(".choice:has(.icon-gift) input").check();
  for (let i = 0; i < 7; i++) await page.locator(".add-bots button").nth(i % 4).click();
  await until(() => state().members.length === 8);
  await page.locator(".readiness button").first().click();
  await skipCountdown(site, id, [page]);
  give(site, state, 0, ["ice", "shield", "pairs"]);
  await page.locator(".slot[data-gift=ice]").click();
  await stop("brawl", page);
}
