// The journey in the page: its map, stars, saves, goals and backdrops.
import assert from "node:assert/strict";
import { secondsToSpare } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { layoutFaults, resize } from "../../tour/checks.ts";
import { en } from "../../static/wording.ts";
import { button, reach, readCells } from "../play.ts";
import { playFreePair, readFacts } from "../puzzles/special_tiles.ts";
import { sees, shows } from "../screen.ts";
import { SCREENS, siteTests } from "../site.ts";
import { resumeOn } from "../solo.ts";
import { store, stored } from "../storage.ts";
import { goTo, storeAtMenu, story } from "../story.ts";
import { journeyWith, nearlyWon } from "./journey.ts";

const viewport = SCREENS.phone;
const clock = (seconds) => `0:${String(seconds).padStart(2, "0")}`;

async function starsOnMap(page) {
  await page.waitForSelector("button[data-stars]");
  return page.$$eval("button[data-stars]", (stages) => stages.map(({ dataset }) => Number(dataset.stars)));
}

siteTests("journey", {
  async "a stage is resumed, won, and gives stars and a backdrop"(site) {
    const page = await site.open("", {
      viewport,
      prepare: (page) => store(page, { journey: journeyWith([0, 3, 3, 3, 3]) }),
    });
    await button(page, en.journey).click();
    assert.equal((await starsOnMap(page)).length, 120);
    assert.deepEqual(
      [await button(page, "Stage 7,").isEnabled(), await button(page, "Stage 8,").isEnabled()],
      [true, false],
    );
    const marks = { name: en.starMarks(...secondsToSpare(STAGES[0]).map(clock).reverse()) };
    await page.locator(".road li").first().getByRole("img", marks).waitFor();
    await button(page, "Stage 1,").click();
    await page.locator(".caption").getByRole("img", marks).waitFor();
    await playFreePair(page);
    const before = await readFacts(page);
    await button(page, en.leave).click();
    await starsOnMap(page);
    await button(page, `${en.back}$`).click();
    await button(page, `${en.continueGame}.*Stage 1`).click();
    await button(page, en.resume).waitFor();
    await page.reload();
    await button(page, en.resume).click();
    assert.deepEqual((await readFacts(page)).map(({ kind }) => kind), before.map(({ kind }) => kind));
    for (let pairs = 1; pairs < 10; pairs++) await playFreePair(page);
    await button(page, en.useBackdrop).click();
    await button(page, en.nextStage).click();
    await sees(page, `Stage 2 · ${STAGES[1].names[0]}`);
    const { stars, backdrop } = await stored(page, "journey");
    assert.deepEqual([stars, backdrop.item], [[3, 3, 3, 3, 3], "grove"]);
    await page.evaluate(() => location.hash = "#/link?level=1");
    await sees(page, en.levelN(1));
    await page.waitForFunction(() =>
      getComputedStyle(document.querySelector(".table")).backgroundImage.includes("svg")
    );
  },

  "far along the road": story({ viewport }, {
    async "a stage that is not reached is a preview, which ends with its goal and keeps no stars"(page) {
      const stage = STAGES.findIndex(({ goal }) => goal?.is === "ice") + 1;
      await resumeOn(page, nearlyWon(stage));
      await sees(page, en.goalIce);
      assert.ok(Number(await page.textContent(".bar [data-goal=ice] b")) > 0);
      while (await page.textContent(".bar [data-goal=ice] b") !== "0") await playFreePair(page);
      await reach(page, "won");
      await sees(page, en.stagePreviewHelp);
      await button(page, en.map).click();
      assert.equal(Math.max(...await starsOnMap(page)), 0);

      const combo = STAGES.findIndex(({ goal }) => goal?.is === "combo");
      await page.clock.install();
      await page.evaluate((stage) => location.hash = `#/journey/${stage}`, combo + 1);
      await reach(page, "playing");
      await page.clock.pauseAt(Date.now() + 2000);
      await playFreePair(page);
      await shows(page, "[data-goal=combo] b", `1/${STAGES[combo].goal.length}`);
      await page.clock.runFor(3100);
      await shows(page, "[data-goal=combo] b", `0/${STAGES[combo].goal.length}`);
      await page.clock.resume();
    },

    async "the map opens at the next stage, and the largest has tiles of 30 px on a phone"(page) {
      const journey = journeyWith(Array(119).fill(2));
      await storeAtMenu(page, { journey });
      await goTo(page, "#/journey");
      assert.deepEqual(await starsOnMap(page), [...journey.stars, 0]);
      const { y, height } = await button(page, "Stage 120,").boundingBox();
      assert.ok(y > 0 && y + height < viewport.height);
      await button(page, en.nextStage).click();
      await readFacts(page);
      const cells = (await readCells(page)).flat();
      assert.equal(cells.length, 16 * 9);
      assert.ok(cells.every(({ width, height }) => Math.min(width, height) >= 30));

      // Either way up, its tip lies on no tile and no tool.
      for (const size of [viewport, { width: viewport.height, height: viewport.width }]) {
        await resize(page, size);
        assert.deepEqual(await layoutFaults(page), []);
        const tip = await page.locator(".tip").boundingBox();
        const others = [...(await readCells(page)).flat(), await page.locator(".toolbar").boundingBox()];
        const isApart = (box) =>
          box.y >= tip.y + tip.height || box.y + box.height <= tip.y || box.x >= tip.x + tip.width;
        assert.ok(others.every(isApart));
      }
    },
  }),
});
