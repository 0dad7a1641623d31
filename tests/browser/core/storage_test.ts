// Whatever is in the browser's storage, or keeps the page from it, the game starts.
import assert from "node:assert/strict";
import { isUnderWay } from "../../../game/solo/saves.ts";
import { until } from "../../server/harness.ts";
import { LINK_SAVE, SLIDE_SAVE, withChange } from "../../static/saves.ts";
import { en as t } from "../../static/wording.ts";
import { skipTime, stoppedClock } from "../clocks.ts";
import { boardText, button, clearBoard, phaseOf, playPair, reach, slideTiles } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { clockText, hinted, saveWhere } from "../solo.ts";
import { store, stored } from "../storage.ts";

import SAMPLE from "../../fixtures/browser-v1.json" with { type: "json" };
import { storeAtMenu } from "../story.ts";

const NAMES = Object.keys(SAMPLE.localStorage).map((key) => key.replace("lianliankan.", ""));

/** What a browser keeps of its players, which the sample predates. */
const PLAYER_NAMES = ["players", "synced", "ended-saves"];

const readStorage = (page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));

/** Goes from the menu through a game that is left and continued, to its record. */
async function playThrough(page) {
  await button(page, t.solo).click();
  await playPair(page);
  await button(page, t.leave).click();
  await button(page, t.continueGame).click();
  await button(page, t.resume).click();
  await skipTime(page, 20_000);
  await clearBoard(page);
  await button(page, t.save).click();
  await sees(page, t.placed(1));
}

function open(site, prepare) {
  return site.open("", { prepare: (page) => Promise.all([stoppedClock(page), prepare(page)]) });
}

siteTests("the browser's storage", {
  async "every format of version 1 opens whole"(site) {
    const page = await open(site, (page) =>
      page.addInitScript((sample) => {
        if (localStorage.length > 0) return;
        for (const [area, values] of Object.entries(sample)) {
          for (const [key, value] of Object.entries(values)) {
            globalThis[area].setItem(key, JSON.stringify(value));
          }
        }
      }, SAMPLE));
    await button(page, t.resume).click();
    assert.equal(await boardText(page), "H.H..CD./DCAEBDHE/CFGGACEH/DFFAFBEA");
    assert.deepEqual([await clockText(page), (await hinted(page)).length], ["2:06", 2]);
    assert.equal(await page.getAttribute("html", "data-look"), "dark");
    await button(page, t.leave).click();
    await button(page, `${t.campaign} 6/54`).waitFor();

    await page.goto(`${site.origin}/${SLIDE_SAVE.hash}`);
    await button(page, t.resume).click();
    assert.deepEqual(await slideTiles(page), [8, 5, 2, 4, 0, 1, 7, 3, 6]);
    await until(() =>
      page.getByRole("img", { name: t.wholePicture }).evaluate((canvas) => {
        const [red, , blue] = canvas.getContext("2d").getImageData(9, 9, 1, 1).data;
        return red < 9 && blue > 246;
      })
    );
    await page.goto(`${site.origin}/#/records/link-1`);
    await sees(page, t.bestOnDevice("0:12.0"));
    await page.locator("li[aria-current]", { hasText: "小雨 🐼" }).waitFor();

    await page.goto(`${site.origin}/#/settings`);
    await page.getByRole("switch", { name: t.music }).click();
    const { preferences, identity } = Object.fromEntries(
      NAMES.map((name) => [name, SAMPLE.localStorage[`lianliankan.${name}`].data]),
    );
    assert.deepEqual(await stored(page, "preferences"), { ...preferences, music: true, vibration: true });
    assert.deepEqual(await stored(page, "identity"), identity);
    const keys = Object.values(SAMPLE).flatMap(Object.keys).sort();
    const kept = Object.keys(await readStorage(page))
      .filter((key) => !PLAYER_NAMES.includes(key.replace("lianliankan.", "")));
    assert.deepEqual(kept.sort(), keys, "none is set aside as damaged");
  },

  async "an unreadable save hides no other, and no game is pushed out unless the player says so"(site) {
    const { save: won, round, move } = saveWhere((_, next) => next.round.status === "won");
    won.replay.log.push({ at: round.at + 1000, command: move });
    const many = Array.from({ length: 45 }, (_, index) => ({ ...LINK_SAVE, id: `${index}`, parked: true }));
    const page = await open(site, (page) => store(page, { saves: [{ hash: 7 }, ...many, won] }));
    await button(page, t.solo).click();
    await button(page, t.leave).click();
    const begun = async () => (await stored(page, "saves")).filter(isUnderWay).length;
    assert.equal(await begun(), 46);
    await button(page, t.tidySaves).click();
    await button(page, t.tidySavesNow).click();
    assert.equal(await begun(), 21);
    await button(page, t.saveRecord).click();
    await button(page, t.save).click();
    await sees(page, t.placed(1));
  },

  async "a blocked storage stops nothing"(site) {
    const page = await open(site, (page) =>
      page.addInitScript(() => {
        for (const area of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(globalThis, area, {
            get() {
              throw new DOMException("Access is denied for this document.", "SecurityError");
            },
          });
        }
      }));
    await playThrough(page);
  },

  async "a mutated save leads to the menu or to a game that can be paused, played and left"(site) {
    const locked = { ...LINK_SAVE, hash: "#/campaign/18", parked: false };
    const page = await open(site, (page) => store(page, { saves: [locked] }));
    assert.equal(await phaseOf(page), "menu");
    await button(page, t.solo).waitFor();

    // One for each thing that the page may find. tests/static/saves_test.ts reads every mutation.
    const mutations = [
      [LINK_SAVE, "hash", "junk"],
      [LINK_SAVE, "hash", "#/slide?size=5"],
      [LINK_SAVE, "replay.spec.setup.shape", "fish"],
      [LINK_SAVE, "replay.log.0.command.do", "expire"],
      [LINK_SAVE, "replay.log.3.at", 1],
      [LINK_SAVE, "time", 2 ** 53 - 1],
      [SLIDE_SAVE, "replay.spec.seed", 9],
      [SLIDE_SAVE, "replay.log.1.command.do", "hint"],
      [SLIDE_SAVE, "time", 0],
      [SLIDE_SAVE, "time", 2 ** 53 - 1],
      [SLIDE_SAVE, "attempt", "demo"],
    ];
    let opened = 0;
    for (const mutation of mutations) {
      await storeAtMenu(page, { saves: [withChange(...mutation)], "ended-saves": [] });
      if (await button(page, t.continueGame).count() > 0) {
        opened++;
        await button(page, t.continueGame).click();
        await reach(page, "paused", "lost");
        for (const key of ["p", "b", "ArrowUp"]) await page.keyboard.press(key);
        await reach(page, "playing", "lost");
        await button(page, t.leave).dispatchEvent("click");
      }
      await button(page, t.solo).waitFor();
      assert.deepEqual(site.errors, [], mutation.slice(1).join(": "));
    }
    assert.ok(opened > mutations.length / 2, `only ${opened} were offered`);
  },
});
