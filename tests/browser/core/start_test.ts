// The start screen and the set-up on a phone, and what a game tells of how well it is played.
import assert from "node:assert/strict";
import { en as t, zhHans, zhHant } from "../../static/wording.ts";
import { stoppedClock } from "../clocks.ts";
import { blockedPair, button, clearBoard, playPair, tap } from "../play.ts";
import { sees } from "../screen.ts";
import { SHARP_PHONE, siteTests } from "../site.ts";
import { store } from "../storage.ts";

const hashOf = (page) => new URL(page.url()).hash;

siteTests("starting on a phone", {
  async "the start screen fits with saved games and open rooms, and leads everywhere"(site) {
    const prepare = (page) => store(page, { preferences: { name: "Mei" } });
    const page = await site.open("", { ...SHARP_PHONE, prepare });
    const soloAt = () => button(page, t.solo).boundingBox();
    const before = await soloAt();
    for (const name of ["Grandpa Li", "Noor"]) await site.server.join({ name });
    for (const level of [1, 2]) {
      await page.evaluate((hash) => location.hash = hash, `#/link?level=${level}`);
      await page.waitForSelector("[role=grid]");
      await playPair(page);
      await button(page, t.leave).click();
      await button(page, t.continueGame).waitFor();
    }
    await page.waitForSelector(".room");
    assert.deepEqual(await soloAt(), before);
    for (const [language, words] of [["zh-Hans", zhHans], ["zh-Hant", zhHant], ["en", t]]) {
      await page.selectOption(".language select", language);
      await button(page, words.solo).waitFor();
      assert.equal(await page.$eval("main", (main) => main.scrollHeight), 640, language);
    }

    for (const [label, hash] of [[t.campaign, "#/campaign"], [t.relaxed, "#/relaxed"]]) {
      await button(page, t.moreWays).click();
      await button(page, label).click();
      await page.getByRole("heading", { name: label }).waitFor();
      assert.equal(hashOf(page), hash);
      await button(page, t.back).click();
    }
    await page.getByRole("radio").waitFor({ state: "detached" });
    await button(page, t.levels).click();
    await button(page, t.surpriseMe).click();
    await sees(page, t.setupNotRankedHelp);
    await page.getByRole("radio", { name: t.boardPresets.waterfall }).click();
    await button(page, `${t.play}\\b`).click();
    await page.getByRole("img", { name: t.gravityIs(t.gravities.down) }).waitFor();
  },

  async "a match vibrates until switched off, combos are called below the board, and the result counts"(
    site,
  ) {
    async function prepare(page) {
      await stoppedClock(page);
      await store(page, { preferences: { taught: true } });
      await page.addInitScript(() =>
        navigator.vibrate = () => globalThis.ticks = (globalThis.ticks ?? 0) + 1
      );
    }
    const page = await site.open("#/link?level=2&seed=7", {
      ...SHARP_PHONE,
      prepare,
    });
    const ticks = () => page.evaluate(() => globalThis.ticks);
    const pair = await blockedPair(page);
    await tap(page, ...pair, pair[1]);
    await page.evaluate(() =>
      new MutationObserver(() => {
        const [call, table] = [".call-out", ".table"].map((name) => document.querySelector(name));
        const gap = call && call.getBoundingClientRect().top - table.getBoundingClientRect().bottom;
        if (call) globalThis.called = [call.textContent, gap >= 0];
      }).observe(document.querySelector("main"), { childList: true })
    );
    await playPair(page);
    await playPair(page);
    await page.waitForFunction(() => globalThis.called, null, { polling: 50 });
    assert.deepEqual(await page.evaluate(() => globalThis.called), ["Combo ×2", true]);
    assert.equal(await ticks(), 2);

    await page.reload();
    await button(page, t.settings).click();
    await page.getByRole("switch", { name: t.vibration }).uncheck();
    await button(page, t.close).click();
    await button(page, t.resume).click();
    await clearBoard(page);
    // Sixteen pairs, and the blocked one from before the reload.
    await sees(page, "Best combo ×16 Accuracy 94%");
    assert.equal(await ticks(), undefined);
  },
});
