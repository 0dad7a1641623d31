// Hands out Brawl's items, and walks through a brawl for the screenshot tour.
import { kitOf } from "../../game/room/gifts/kit.ts";
import { until } from "../server/harness.ts";
import { openRoom, skipCountdown } from "./rooms.ts";

/** Fills a player's slots on the server, and sends everyone a snapshot. */
export function give(site, state, seat, slots) {
  const entrant = state().match.entrants[seat];
  entrant.kit = { ...kitOf(entrant), slots };
  const { connections } = site.server.inner;
  for (const connection of connections.open.values()) connections.receive(connection, `{"t":"sync"}`);
}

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
