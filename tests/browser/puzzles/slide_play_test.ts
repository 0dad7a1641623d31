// The sliding puzzle under a mouse, a finger and the arrow keys, with its hints and its preview.
import assert from "node:assert/strict";
import { solveSlide } from "../../../game/mod.ts";
import { slideRun } from "../../../game/slide/board.ts";
import { dealSlide } from "../../../game/slide/deal.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { middleOf, swipe } from "../gestures.ts";
import { button, reach, readCells, slidePiece, slideTiles, tap } from "../play.ts";
import { hears, sees } from "../screen.ts";
import { MOVING, PHONE, siteTests } from "../site.ts";
import { figure, hinted, resumeOn, saveWhere } from "../solo.ts";
import { goTo, story } from "../story.ts";

/** A 4×4 deal whose gap is at the top left. */
const SEED = Array.from({ length: 200 }, (_, seed) => seed).find((seed) => dealSlide(4, seed)[0] === 0);
const DEAL = `#/slide?size=4&seed=${SEED}`;

const gapIn = async (page) => (await slideTiles(page)).indexOf(0);

async function takeHint(page) {
  await page.keyboard.press("h");
  return (await until(async () => (await hinted(page))[0]));
}

siteTests("the sliding puzzle", {
  "by mouse and keys": story(MOVING, {
    async "a tap slides the whole run, and a piece out of line stays"(page) {
      await goTo(page, DEAL);
      const tiles = dealSlide(4, SEED);
      assert.deepEqual(await slideTiles(page), tiles);
      await tap(page, { row: 2, col: 2 });
      await hears(page, t.refusals["stuck-piece"]);
      await tap(page, { row: 0, col: 3 });
      assert.deepEqual(await slideTiles(page), [...tiles.slice(1, 4), 0, ...tiles.slice(4)]);
      assert.equal(await figure(page, t.steps), 3);
    },

    async "the preview makes way for a hint, an arrow and the demo"(page) {
      await goTo(page, DEAL);
      for (const act of ["h", "ArrowLeft", "Shift+ArrowDown", () => button(page, t.demo).click()]) {
        await page.keyboard.press("v");
        await page.waitForSelector(".peek");
        await (typeof act === "string" ? page.keyboard.press(act) : act());
        await page.waitForSelector(".peek", { state: "detached" });
      }
    },

    async "an arrow slides a piece its way, and with Shift moves the cursor"(page) {
      await goTo(page, DEAL);
      const gaps = [];
      for (const way of ["Right", "Left", "Up", "Right", "Down"]) {
        await page.keyboard.press(`Arrow${way}`);
        gaps.push(await gapIn(page));
      }
      assert.deepEqual(gaps, [0, 1, 5, 4, 0]);
      for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "Enter"]) await page.keyboard.press(key);
      assert.equal(await gapIn(page), 8);
    },

    async "Undo takes away a hint that no longer holds"(page) {
      await goTo(page, `${DEAL}&mode=relaxed`);
      await tap(page, { row: 0, col: 3 });
      await takeHint(page);
      await button(page, t.undo).click();
      assert.deepEqual(await hinted(page), []);
      const { row, col } = await takeHint(page);
      assert.equal(row + col, 1);
    },

    async "N asks first, even when the pieces are as far from home as they began"(page) {
      const { save } = saveWhere(({ position }) => position.steps > 0 && position.left === position.total, {
        setup: { puzzle: "slide", size: 3 },
      });
      await resumeOn(page, save);
      await page.keyboard.press("n");
      assert.equal(await page.getByText(t.abandonGame).count(), 1);
    },

    async "the preview shows during play and not in a pause"(page) {
      await goTo(page, DEAL);
      const pictures = page.getByRole("img", { name: t.wholePicture });
      assert.equal(await pictures.count(), 1);
      await button(page, t.preview).click();
      assert.equal(await pictures.count(), 2);
      await page.keyboard.press("p");
      await reach(page, "paused");
      assert.equal(await pictures.count(), 0);
      await page.keyboard.press("p");
      await pictures.last().click();
      const tiles = await slideTiles(page);
      await slidePiece(page, tiles[1]);
      assert.deepEqual(await slideTiles(page), slideRun(dealSlide(4, SEED), tiles[1]).tiles);
    },

    async "following hints one by one wins, in the fewest steps, with the server gone"(page, site) {
      await goTo(page, "#/slide?size=3&seed=7");
      await until(() => page.workers().length > 0);
      await site.server.halt();
      const fewest = solveSlide(dealSlide(3, 7)).length;
      for (let steps = 0; steps < fewest; steps++) await tap(page, await takeHint(page));
      await sees(page, t.perfectSteps(fewest));
      await site.server.start();
    },
  }),

  "by finger": story({ ...PHONE, ...MOVING }, {
    async "a swipe towards the gap slides its run, and any other the piece that can go that way"(page) {
      await goTo(page, DEAL);
      const cells = await readCells(page);
      const flick = (row, col, dx, dy) => {
        const [x, y] = middleOf(cells[row][col]);
        return swipe(page, [x, y], [x + dx, y + dy]);
      };
      await flick(2, 0, 0, -40);
      await until(async () => await gapIn(page) === 8);
      await flick(0, 3, -40, 0);
      await until(async () => await gapIn(page) === 9);
      await page.touchscreen.tap(...middleOf(cells[2][3]));
      await until(async () => await gapIn(page) === 11);
      assert.equal(await figure(page, t.steps), 5);
    },

    async "overlapping taps each make their step, in the order in which they began"(page) {
      await goTo(page, DEAL);
      const cells = await readCells(page);
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      async function overlap(places, liftedFirst) {
        const fingers = places.map(([row, col], id) => {
          const [x, y] = middleOf(cells[row][col]);
          return { x, y, id };
        });
        await touch("touchStart", fingers[0]);
        await touch("touchStart", ...fingers);
        await touch("touchEnd", fingers[liftedFirst]);
        await touch("touchEnd");
      }
      await overlap([[0, 1], [1, 1]], 0);
      await until(async () => await gapIn(page) === 5);
      await overlap([[1, 2], [2, 2]], 1);
      await until(async () => await gapIn(page) === 10);
      await overlap([[2, 0], [2, 1]], 0);
      await until(async () => await gapIn(page) === 8);
      assert.equal(await figure(page, t.steps), 6);
    },
  }),

  async "hints still come where the solver's worker can't start"(site) {
    const prepare = (page) =>
      page.route("**/solver-*.js", (route) => route.fulfill({ body: "throw 'unfit'" }));
    const page = await site.open(DEAL, { prepare });
    await until(() => site.errors.length > 0);
    await takeHint(page);
    // The worker's errors are expected, and only a closed page can add no more.
    await site.closeAll();
    site.errors.length = 0;
  },
});
