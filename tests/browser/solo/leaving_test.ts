// Leaving a solo game and coming back to it: from another tab, by the map, and with the browser's own Back button.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { boardText, button, playPair, reach } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { stored } from "../storage.ts";
import { goTo, story } from "../story.ts";

/**
 * Chrome's own Back skips entries that were pushed without a tap, which `history.back()` and `page.goBack()` don't.
 * Releasing the mouse's back button is the real thing. Playwright's ways of reading a page count as a tap, so
 * `holds` waits for an expression without them.
 */
async function browserBack(page) {
  const session = await page.context().newCDPSession(page);
  const release = { type: "mouseReleased", button: "back", x: 5, y: 5, clickCount: 1 };
  return {
    press: () => session.send("Input.dispatchMouseEvent", release),
    holds: (expression) =>
      until(async () => (await session.send("Runtime.evaluate", { expression })).result.value, expression),
  };
}

siteTests("leaving a solo game", {
  "in one browser": story({}, {
    async "a game lives in the tab that opened it last, and the other never writes it"(first, site) {
      await goTo(first, "#/daily");
      await reach(first, "playing");
      await playPair(first);
      await button(first, t.pause).click();
      const second = await first.context().newPage();
      await second.clock.install();
      await second.goto(site.origin);
      await sees(first, t.gameMoved);
      await button(second, t.resume).click();
      await playPair(second);
      const board = await boardText(second);

      await button(first, t.continueHere).click();
      await button(first, t.resume).click();
      assert.equal(await boardText(first), board);
      await button(second, t.continueHere).click();
      await button(second, t.resume).click();
      await second.clock.fastForward(600_000);
      await reach(second, "lost");
      await sees(first, t.gameEndedElsewhere);
      await button(first, t.menu).click();
      assert.deepEqual(await stored(first, "saves"), []);
      await second.close();
    },

    async "the map resumes a round, the demo asks first, and one Back leaves the map"(page) {
      await goTo(page, "#/");
      await button(page, t.campaign).click();
      await button(page, `${t.roundN(1)},`).click();
      await playPair(page);
      const board = await boardText(page);
      await button(page, t.demo).click();
      await sees(page, t.demoSpendsStars);
      await button(page, t.cancel).click();
      await page.goBack();
      await button(page, `${t.roundN(1)},`).click();
      await button(page, t.resume).click();
      assert.equal(await boardText(page), board);

      await page.goBack();
      for (const round of [2, 3]) {
        await button(page, `${t.roundN(round)},`).click();
        await reach(page, "playing");
        await page.evaluate(() => {
          const now = performance.now();
          performance.now = () => now + 400_000;
        });
        await page.keyboard.press("h");
        await button(page, t.map).dispatchEvent("click");
      }
      await button(page, t.back).click();
      await button(page, t.solo).waitFor();
    },
  }),

  async "the browser's Back closes a dialog, and then goes to the menu"(site) {
    const page = await site.open("", { prepare: (page) => page.goto(`${site.origin}/api/info`) });
    const back = await browserBack(page);
    await button(page, t.solo).click();
    await button(page, t.pause).click();
    await button(page, t.help).click();
    await back.press();
    await back.holds(`!document.querySelector("dialog") && location.hash.startsWith("#/link")`);
    await back.press();
    await back.holds(`document.querySelector("main")?.dataset.phase === "menu"`);

    // After a link from elsewhere, Back climbs through the screens above.
    await page.goto(`${site.origin}/api/info`);
    await page.goto(`${site.origin}/#/journey/1`);
    await button(page, t.pause).click();
    await back.press();
    await back.holds(`location.hash === "#/journey" && Boolean(document.querySelector(".road"))`);
    await back.press();
    await back.holds(`location.hash === "#/"`);
  },
}, { wholeBrowser: true });
