// The tour's leg through the host's page.
import { button } from "../browser/play.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function host(site, locale, stop) {
  const t = WORDINGS[locale];
  const teacher = await site.server.join({ name: "王老师", series: { kind: "class" } });
  for (const name of ["Mei", "小明", "Bo", "Zoe"]) await site.server.join({ room: teacher.room.id, name });
  await (await site.server.join({ name: "Ann" })).drop();
  const page = await site.open("#/host", { locale, ...site.hostPc });
  await page.waitForSelector(".host-join");
  await stop("host", page);
  await page.click(".host-rooms summary");
  await stop("host-rooms", page);
  await dialogsOf(page, stop)("close-room", page.locator(".host-rooms li button").first());
  await dialogsOf(page, stop)("close-empty-rooms", button(page, t.closeEmptyRooms));
  await page.getByText(t.cannotJoin).click();
  await stop("host-help", page);
  await dialogsOf(page, stop)("restore", button(page, t.restoreBackup));
  await page.click(".host-key summary");
  await stop("host-key", page);
  await dialogsOf(page, stop)("replace-key", button(page, t.replaceKey));
}
