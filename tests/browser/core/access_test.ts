// The page under what people set in their browsers: translation, keyboard layouts, forced colours, zoom, an iPhone.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { skippableClock, skipTime } from "../clocks.ts";
import { button, phaseOf, playPair, reach, roomOf } from "../play.ts";
import { playRival } from "../rooms.ts";
import { sees } from "../screen.ts";
import { LAPTOP, siteTests } from "../site.ts";
import { clockText } from "../solo.ts";
import { goTo, story } from "../story.ts";

/** As Chrome does it, each text node gives way to <font> elements. This one spares nothing, and writes «words». */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((node) => node.data.trim() && !node.parentElement.closest("font"))) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(`«${node.data}»`);
      node.replaceWith(font);
    }
  });
}

/** What matches the selector and is partly off the screen, or cuts its own text off. */
function cutOff(page, selector) {
  return page.$$eval(selector, (elements) =>
    elements.filter((element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      const isClipped = getComputedStyle(element).overflow === "hidden" &&
        (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight);
      return left < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5 || isClipped;
    }).map((element) => element.ariaLabel ?? element.textContent));
}

siteTests("browsers' settings", {
  "in a game": story({ prepare: skippableClock }, {
    async "at 320 px and at 200% zoom the buttons and the whole lesson are on the screen"(page) {
      await button(page, t.solo).click();
      for (const text of t.lesson) {
        await sees(page, text);
        for (const [width, height] of [[180, 320], [320, 180], [320, 568]]) {
          await page.setViewportSize({ width, height });
          assert.deepEqual(
            await cutOff(page, "main button, .lesson, .stat, .clock"),
            [],
            `${width}×${height}`,
          );
        }
        await page.waitForFunction(() => document.querySelector(".board canvas").clientWidth === 320);
        await playPair(page);
      }
    },

    async "six tools keep their names on a small phone, and a match's standings fit a zoomed one"(
      page,
      site,
    ) {
      await page.setViewportSize({ width: 320, height: 568 });
      await goTo(page, "#/link?level=1&seed=7");
      await page.waitForSelector(".tool");
      await page.$eval(".toolbar", (bar) => {
        while (bar.children.length < 6) bar.append(bar.firstElementChild.cloneNode(true));
      });
      assert.deepEqual(await cutOff(page, ".tool, .tool-label"), []);
      const match = await playRival(site, {}, { viewport: { width: 180, height: 320 } });
      assert.deepEqual(await cutOff(match.page, ".standings, .standings .figure, .tool"), []);
    },

    async "a shortcut goes by its letter on Latin layouts, and by its place on others"(page) {
      await page.setViewportSize(LAPTOP);
      await goTo(page, "#/link?level=1&seed=7");
      const presses = [
        ["Russian", "з", "KeyP", true],
        ["Greek", "Π", "KeyP", true],
        ["Russian, which only looks like P", "р", "KeyH", false],
        ["Dvorak's P", "p", "KeyR", true],
        ["Dvorak's L", "l", "KeyP", false],
        ["AZERTY", "p", "KeyP", true],
        ["BÉPO's É", "é", "KeyP", false],
      ];
      for (const [layout, key, code, pauses] of presses) {
        await page.dispatchEvent("main", "keydown", { key, code });
        assert.equal(await phaseOf(page), pauses ? "paused" : "playing", layout);
        if (pauses) await page.keyboard.press("p");
        await reach(page, "playing");
      }
    },

    async "a translated page keeps its clock, its score and the lobby's status going"(page, site) {
      await goTo(page, "#/link?level=1&seed=7");
      await translate(page);
      await playPair(page);
      await skipTime(page, 31_000);
      await until(async () => /^0:5\d$/.test(await clockText(page)), "the clock");
      assert.deepEqual(await page.locator(".stat").allTextContents(), [
        `«${t.score}» 10`,
        `«${t.tilesLeft}» 22`,
      ]);

      await page.evaluate(() => location.hash = "#/room/new");
      const room = await roomOf(page);
      const status = page.locator(".status");
      const alone = await status.textContent();
      await translate(page);
      assert.equal(await status.textContent(), `«${alone}»`);
      await site.server.join({ room, name: "Noor" });
      await until(async () => !(await status.textContent()).includes(alone), "a new status");
      const waiting = await status.textContent();
      assert.match(waiting, /^[^«]+$/);
      await translate(page);
      assert.equal(await status.textContent(), `«${waiting}»`);
      await page.$$eval(":not(font) > font", (fonts) => {
        for (const font of fonts) font.replaceWith(font.textContent.slice(1, -1));
      });
      assert.equal(await status.textContent(), waiting, "the original is shown once");
    },
  }),

  async "forced colours show what is chosen and switched on, and an iPhone hears of its silent switch"(site) {
    const page = await site.open("#/settings", {
      forcedColors: "active",
      userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1",
    });
    await sees(page, t.silentSwitch);
    assert.equal(await page.getByText(t.takeAway).count(), 0, "the offline file can't run there");
    await page.getByRole("switch", { name: t.music }).uncheck();
    const fill = (selector) => page.$eval(selector, (element) => getComputedStyle(element).backgroundColor);
    for (const part of [".choice-face", ".switch-track"]) {
      const opaque = async (state) => (await fill(`${state} + ${part}`)).match(/\d+/g).slice(0, 3).join();
      await until(async () => await opaque(":checked") !== await opaque("input:not(:checked)"), part);
    }
  },
});
