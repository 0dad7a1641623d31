// The tour's leg through Memory.
import { reach } from "../browser/play.ts";
import { openRoom, skipCountdown } from "../browser/rooms.ts";
import { until } from "../server/harness.ts";

export async function memory(site, locale, stop) {
  const { page, id, state } = await openRoom(site, { locale });
  await page.locator(".choice:has(.icon-flip) input").check();
  await page.locator(".add-bots button").first().click();
  await until(() => state().members.length === 2);
  await reach(page, "lobby");
  await stop("memory-lobby", page);
  await page.locator(".readiness button").first().click();
  await skipCountdown(site, id, [page]);
  await page.locator("[role=gridcell]").nth(6).click();
  await page.waitForSelector("[role=gridcell][data-kind]");
  await stop("memory", page);
}
