// The tour's legs through "Who's playing?" and the notices that go with players.
import { LAN_NAME } from "../browser/chromium.ts";
import { button, reach } from "../browser/play.ts";
import { joinRival } from "../browser/rooms.ts";
import { WORDINGS } from "./stops.ts";

const CLASS = "王小雨 李明 张伟 Mia Noor Alexandria-Josephine Zoë 阿豪 Sam Priya".replaceAll(" ", "\n");

export async function whoIsPlaying(site, locale, stop) {
  const t = WORDINGS[locale];
  const { server } = site;
  await server.post("/api/host/players", { names: CLASS, group: "3B" });
  const page = await site.open("#/players", { locale });
  await page.getByRole("textbox", { name: t.findYourName }).fill("Alexandria-Josephine");
  await button(page, "Alexandria").waitFor();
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
  const host = await site.open("#/host", { locale, ...site.hostPc });
  await button(host, `${t.seeWho}$`).click();
  await button(host, t.allowDevice).waitFor();
  await stop("approval", host);
  await button(host, t.refuseDevice).click();
}

/** The host comes back on another port, which to a browser is another address. */
export async function newAddress(site, locale, stop) {
  const t = WORDINGS[locale];
  const { server } = site;
  const { page: old, id, state } = await joinRival(site, {}, { locale });
  const { name } = state().members[1];
  await server.get("/api/info");
  await server.halt();
  server.port = 0;
  await server.start();
  await old.getByText(t.scanAgain).waitFor();
  await stop("scan-again", old);
  await old.context().close();

  const host = await site.open("#/host", { locale, ...site.hostPc });
  await host.getByText(t.addressChanged).waitFor();
  await stop("address-changed", host);
  const phone = await site.open(`#/room/${id}`, { locale, origin: `http://${LAN_NAME}:${server.port}` });
  await reach(phone, "lobby");
  await button(phone.locator(".player-notice"), name).waitFor();
  await stop("seat-back", phone);
}
