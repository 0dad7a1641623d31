// The tour's leg through the menus.
import { button } from "../browser/play.ts";
import { SCREENS } from "../browser/site.ts";
import { dialogsOf, GUESTS, visit, WORDINGS } from "./stops.ts";

export async function menus(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("", { locale });
  await stop("title", page);
  for (
    const name of [
      "quick",
      "campaign",
      "pictures",
      "together",
      "records",
      "settings",
      "help",
      "about",
      "nowhere",
    ]
  ) {
    await visit(page, `#/${name}`);
    await stop(name, page);
  }
  await visit(page, "#/quick");
  await button(page, t.allBoardChoices).click();
  await stop("all-choices", page);
  // Only a phone has More.
  const phone = await site.open("", { locale, viewport: SCREENS.phone });
  await dialogsOf(phone, stop)("more-ways", button(phone, t.moreWays));
  await phone.context().close();
  const owner = await site.server.join({ name: GUESTS[0] });
  await visit(page, "#/");
  await page.getByText(t.roomOf(GUESTS[0])).waitFor();
  await stop("title-with-room", page);
  await owner.do({ do: "leave" });
}
