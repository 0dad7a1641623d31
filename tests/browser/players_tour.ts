// The tour's leg through "Who's playing?" and the notices that go with players.
import { en, zhHans, zhHant } from "../static/wording.ts";
import { button } from "./play.ts";

const CLASS = "王小雨 李明 张伟 Mia Noor Alexandria-Josephine Zoë 阿豪 Sam Priya".replaceAll(" ", "\n");

export async function whoIsPlaying(site, locale, stop) {
  const t = { "en-GB": en, "zh-CN": zhHans, "zh-TW": zhHant }[locale];
  const { server } = site;
  await server.post("/api/host/players", { names: CLASS, group: "3B" });
  const page = await site.open("#/players", { locale });
  await button(page, "Mia").waitFor();
  await stop("players", page);
  await button(page, t.newPlayer).click();
  await page.getByRole("textbox", { name: t.nickname }).fill("Grandma");
  await page.getByRole("textbox", { name: t.pinLabel }).fill("2468");
  await stop("new-player", page);
  await button(page, t.save).click();
  await button(page, t.solo).waitFor();
  await stop("title-with-player", page);

  const other = await site.open("#/players", { locale });
  await button(other, "Grandma").click();
  await button(other, t.forgotPin.replace("?", "\\?")).waitFor();
  await stop("pin", other);
  await button(other, t.forgotPin.replace("?", "\\?")).click();
  await other.locator(".approval-code").waitFor();
  const host = await site.open("#/host", { locale, origin: server.origin });
  await button(host, t.seeWho).click();
  await button(host, t.allowDevice).waitFor();
  await stop("approval", host);
  await button(host, t.refuseDevice).click();
}
