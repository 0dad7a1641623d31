// The tour's leg through a player's page and the host's list of players.
import { button } from "../browser/play.ts";
import { store } from "../browser/storage.ts";
import { device } from "../server/players/device.ts";
import { monthOfPlay } from "../server/players/profiles.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

const CLASS = "Name\n1. 王小明\n2. Amelia Clarke\n3. Noor\n4. 陈雨桐\n5. Mateo\n6. Noor\n7. Zoë";

export async function profiles(site, locale, stop) {
  const t = WORDINGS[locale];
  const { today } = (await site.server.get("/api/info")).body;
  const page = await site.open("#/players/me", {
    locale,
    prepare: (page) => store(page, monthOfPlay(today)),
  });
  await page.waitForSelector(".pace-chart");
  await stop("profile", page);
  await dialogsOf(page, stop)("profile-day", page.locator(".calendar button:enabled:has-text('1')").first());

  const teacher = device(site.server);
  await teacher.name("Ms Okafor");
  await teacher.setPin("2468");
  await device(site.server).put({ name: "Brave Panda", guest: true });
  const host = await site.open("#/roster", { locale, ...site.hostPc });
  await button(host, t.addClass).click();
  await host.getByRole("combobox", { name: t.rosterGroup }).last().fill("3B");
  await host.getByRole("textbox", { name: t.classNames }).fill(CLASS);
  await stop("roster-class", host);
  await button(host, t.classAdd(6)).click();
  await button(host, t.chooseTeachers).click();
  await host.getByRole("checkbox", { name: "Ms Okafor" }).check();
  await stop("roster-teachers", host);
  await button(host, t.save).click();
  await host.getByText(t.taughtBy(["Ms Okafor"])).waitFor();
  for (const name of ["Noor", "Zoë"]) await host.getByRole("checkbox", { name }).first().check();
  await stop("roster", host);
  const opens = dialogsOf(host, stop);
  await opens("roster-edit", button(host, t.rosterEdit("Mateo")));
  await opens("roster-move", button(host, t.moveToGroup));
  await opens("roster-delete", button(host, t.deletePlayers));
  await button(host, t.mergePlayers).click();
  await stop("roster-merge", host);
  await button(host, t.cancel).click();
  await host.getByRole("combobox", { name: t.rosterGroup }).selectOption("all");
  await stop("roster-guests", host);
  await button(host, t.rosterEdit("Ms Okafor")).click();
  await stop("roster-edit-pin", host);
  await button(host, t.givePin).click();
  await stop("roster-pin", host);

  const own = await site.open("#/classes", { locale });
  await button(own, t.addClass).click();
  await own.getByLabel(t.teacherName).fill("Mr Adeyemi");
  await own.getByLabel(t.teacherPin).fill("1357");
  await own.getByLabel(t.classNameLabel).fill("3B");
  await own.getByRole("textbox", { name: t.classNames }).fill(CLASS);
  await stop("classes-first", own);
  await button(own, t.classAdd(6)).click();
  await button(own, t.classOpen).waitFor();
  await stop("classes", own);
  await button(own, t.classOpen).click();
  await button(own, t.classRename).waitFor();
  await stop("class", own);
}
