// An on-demand screen arrives whole, in whichever language, or can be asked for again; solo play outlives the host.
import assert from "node:assert/strict";
import { until } from "../../server/waiting.ts";
import { en, zhHans } from "../../static/wording.ts";
import { button, playPair, reach, roomOf, tilesLeft } from "../play.ts";
import { skipCountdown } from "../rooms.ts";
import { PHONE, siteTests } from "../site.ts";

const goTo = (page, hash) => page.evaluate((hash) => location.hash = hash, hash);

siteTests("on-demand screens", {
  async "a screen waits for its words, is styled when first drawn, and follows the language"(site) {
    const page = await site.open("#/settings");
    const words = Promise.withResolvers();
    await page.route("**/wording/en/*any_room.js", async (route) => (await words.promise, route.continue()));
    await page.evaluate(() =>
      new MutationObserver(() => {
        const code = document.querySelector(".qr");
        const rules = [...document.styleSheets[0].cssRules];
        globalThis.wasStyled ??= code && rules.some(({ cssText }) => cssText.includes(".seats"));
      }).observe(document.body, { subtree: true, childList: true })
    );
    await Promise.all([page.waitForResponse("**/any_room-*"), goTo(page, "#/room/new")]);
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

  async "the rest of solo play is fetched once the first game is under way, and then needs no host"(site) {
    const scripts = [];
    const prepare = async (page) => {
      page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
      await page.clock.install();
    };
    const page = await site.open("", { prepare, reducedMotion: "reduce" });
    await button(page, "Solo").click();
    await playPair(page);
    await page.clock.fastForward(10_000);
    await playPair(page);
    assert.deepEqual(scripts, [`${site.origin}/app.js`, `${site.origin}/wording/en.js`]);

    await page.evaluate(() => performance.mark = (name) => globalThis.marked = name);
    for (let pairs = 0; pairs < 3; pairs++) await playPair(page);
    await page.clock.fastForward(1000);
    await until(() => scripts.length > 2);
    await page.waitForFunction(() => globalThis.marked === "solo-fetched");
    await page.context().setOffline(true);
    for (
      const [hash, selector] of [
        ["#/journey", "[data-stars]"],
        ["#/journey/1", ".board canvas"],
        ["#/campaign", "[data-stars]"],
        ["#/link?layout=%23%23%23%23&kinds=2&seed=7", ".board canvas"],
        ["#/quick", ".tier"],
        ["#/slide?size=3&seed=7", ".board canvas"],
        ["#/help", ".gift-help"],
      ]
    ) {
      await goTo(page, hash);
      await page.waitForSelector(selector);
    }
    assert.equal(await page.getByText(en.partMissing).count(), 0);
  },

  async "a part that doesn't arrive is asked for again, and the game outlasts that"(site) {
    const page = await site.open("#/link?level=1&seed=7", { ...PHONE, reducedMotion: "reduce" });
    await playPair(page);
    await page.context().setOffline(true);
    await page.keyboard.press("?");
    const notice = page.getByRole("dialog", { name: en.partMissing });
    await button(notice, en.tryAgain).click();
    await notice.getByText(en.refusals["no-host"]).waitFor();

    await page.context().setOffline(false);
    await Promise.all([page.waitForEvent("load"), button(notice, en.tryAgain).click()]);
    await button(page, en.resume).click();
    assert.equal(await tilesLeft(page), 22);
    await page.keyboard.press("?");
    await page.getByText(en.linkRule).waitFor();
  },

  async "no phase is shown until its screen is there, board and all"(site) {
    async function prepare(page) {
      // The boards come last.
      await page.route(/\/(mod|card_view)-\w+\.js$/, (route) => setTimeout(() => route.continue(), 400));
      await page.addInitScript(() =>
        new MutationObserver(() => {
          const phase = document.querySelector("main[data-phase]")?.dataset.phase;
          if (phase) globalThis.first ??= [phase, Boolean(document.querySelector("[role=gridcell]"))];
        }).observe(document, { subtree: true, childList: true, attributes: true })
      );
    }
    for (const hash of ["#/link?deck=animals-en&seed=7", "#/journey/30"]) {
      const page = await site.open(hash, { prepare, reducedMotion: "reduce" });
      await page.waitForSelector("[role=gridcell]", { state: "attached" });
      assert.deepEqual(await page.evaluate(() => globalThis.first), ["playing", true], hash);
      await page.close();
    }

    const teacher = await site.open("#/room/new?kind=class&deck=animals-en", { reducedMotion: "reduce" });
    const id = await roomOf(teacher);
    const pupil = await site.open(`#/room/${id}`, { reducedMotion: "reduce" });
    await reach(pupil, "lobby");
    await button(teacher, "Start").click();
    await skipCountdown(site, id, [pupil]);
    await prepare(pupil);
    await pupil.reload();
    await pupil.waitForSelector("[role=gridcell]", { state: "attached" });
    assert.deepEqual(await pupil.evaluate(() => globalThis.first), ["playing", true]);
  },

  async "a game whose board doesn't arrive waits with no clock running"(site) {
    const prepare = (page) => page.route("**/mod-*.js", (route) => route.abort(), { times: 1 });
    const page = await site.open("#/slide?size=3&seed=7", { ...PHONE, prepare });
    await page.getByRole("heading", { name: en.partMissing }).waitFor();
    assert.equal(await page.locator(".clock").count(), 0);
    await button(page, en.tryAgain).click();
    await page.waitForSelector(".board canvas");
  },
}, { calm: true });
