// The tour's leg through the host's page.
import { button } from "../browser/play.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function host(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/host", { locale, ...site.hostPc });
  await page.waitForSelector(".host-join");
  await stop("host", page);
  await page.click("summary");
  await stop("host-help", page);
  await dialogsOf(page, stop)("restore", button(page, t.restoreBackup));
  await page.click(".host-key summary");
  await stop("host-key", page);
  await dialogsOf(page, stop)("replace-key", button(page, t.replaceKey));
}
