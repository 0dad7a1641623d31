// An on-demand screen arrives whole, in whichever language, and solo play outlives the host.
import assert from "node:assert/strict";
import { en, zhHans } from "../static/wording.ts";
import { button, playPair } from "./play.ts";
import { siteTests } from "./site.ts";

const goTo = (page, hash) => page.evaluate((hash) => location.hash = hash, hash);

siteTests("on-demand screens", {
  async "a screen waits for its words, is styled when first drawn, and follows the language"(site) {
    const page = await site.open("#/settings");
    const words = Promise.withResolvers();
    await page.route("**/wording/en/room-*", async (route) => (await words.promise, route.continue()));
    await page.evaluate(() =>
      new MutationObserver(() => {
        const code = document.querySelector(".qr");
        const rules = [...document.styleSheets[0].cssRules];
        globalThis.wasStyled ??= code && rules.some(({ cssText }) => cssText.includes(".seats"));
      }).observe(document.body, { subtree: true, childList: true })
    );
    await Promise.all([page.waitForResponse("**/room_screen-*"), goTo(page, "#/room/new")]);
    await page.getByRole("heading", { name: en.loading }).waitFor();
    words.resolve();
    await button(page, en.ready).waitFor();
    assert.equal(await page.evaluate(() => globalThis.wasStyled), true);

    await goTo(page, "#/settings");
    await page.getByLabel(en.language).selectOption("zh-Hans");
    await page.getByLabel(zhHans.language).waitFor();
    await goTo(page, "#/room/new");
    await button(page, zhHans.ready).waitFor();
  },

  async "the rest of solo play is fetched during the first game, and then needs no host"(site) {
    const page = await site.open();
    await button(page, "Solo").click();
    await playPair(page);
    await page.waitForFunction(() => performance.getEntriesByName("solo-fetched").length > 0);
    await page.context().setOffline(true);
    for (const hash of ["#/journey/1", "#/link?layout=%23%23%23%23&kinds=2&seed=7"]) {
      await goTo(page, "#/journey");
      await page.waitForSelector("[data-stars]");
      await goTo(page, hash);
      await page.waitForSelector(".board canvas");
    }
  },
});
