// A solo round from start to result: its items, its clock, its pause, and coming back to it.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { runFrames, skipTime, stoppedClock } from "../clocks.ts";
import { setHidden } from "../gestures.ts";
import {
  boardText,
  button,
  clearBoard,
  click,
  phaseOf,
  playPair,
  reach,
  readCells,
  tap,
  tilesLeft,
} from "../play.ts";
import { canvasImage, hears, sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import {
  clockText,
  confirm,
  figure,
  hinted,
  itemCount,
  oneMoveFromWinning,
  resumeOn,
  selected,
} from "../solo.ts";
import { goTo, story } from "../story.ts";

const DEAL = "#/link?level=1&seed=7";

/** Timers and time both stand still until `page.clock` moves them. */
async function heldTimers(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

siteTests("a solo round", {
  "on a stopped clock": story({ prepare: stoppedClock }, {
    async "Forward returns to the game that Back left, where its link deals afresh"(page) {
      await button(page, t.solo).click();
      await playPair(page);
      const [board, link] = [await boardText(page), page.url()];
      await page.goBack();
      await reach(page, "menu");
      await page.goForward();
      await reach(page, "paused");
      assert.equal(await boardText(page), board);
      await button(page, t.leave).click();
      await page.goto(link);
      await reach(page, "playing");
      assert.equal(await tilesLeft(page), 24);

      await playPair(page);
      await button(page, t.leave).click();
      await button(page, "Saved games").click();
      await button(page.getByRole("dialog"), t.continueGame).last().click();
      await button(page, t.resume).click();
      assert.equal(await boardText(page), board, "the new deal has not replaced the old one");
    },

    async "each item works by button and by key, and its count goes down"(page) {
      for (const byKey of [false, true]) {
        await goTo(page, "#/link?level=4&seed=7");
        const use = async (item) => {
          const count = await itemCount(page, item);
          await (byKey ? page.keyboard.press(item[0]) : button(page, t.items[item]).click());
          assert.equal(await itemCount(page, item), Math.max(0, count - 1), item);
        };
        await use("hint");
        await tap(page, ...await hinted(page));
        assert.equal(await figure(page, t.tilesLeft), 58);

        const before = await boardText(page);
        await use("shuffle");
        const after = await boardText(page);
        assert.notEqual(after, before);
        assert.deepEqual([...after].sort(), [...before].sort());
        assert.equal(after.replace(/\w/g, "#"), before.replace(/\w/g, "#"));

        await use("time");
        assert.equal(await clockText(page), "3:10");
        for (let bombs = 0; bombs < 3; bombs++) await use("bomb");
        assert.equal(await tilesLeft(page), 54);
        await hears(page, t.refusals["none-left"]);
      }
    },

    async "Pause and a hidden tab stop the clock, hide the tiles and take no taps"(page) {
      const covered = new Set();
      const ways = [(page) => button(page, t.pause).click(), (page) => setHidden(page, true)];
      for (const [seed, pause] of ways.entries()) {
        await goTo(page, `#/link?level=1&seed=${seed}`);
        const [[corner]] = await readCells(page);
        await runFrames(page, 5000);
        await pause(page);
        await reach(page, "paused");
        await runFrames(page, 600_000);
        covered.add(await canvasImage(page));
        assert.equal(await page.getByRole("gridcell").count(), 0);
        await click(page, corner);
        await page.keyboard.press("b");
        await setHidden(page, false);
        await button(page, t.resume).click();
        assert.deepEqual([await clockText(page), await tilesLeft(page), await selected(page)], [
          "1:25",
          24,
          [],
        ]);
      }
      assert.equal(covered.size, 1, "two deals look the same while paused");
    },

    async "a link opened in a background tab waits, paused"(page) {
      await goTo(page, "#/");
      await setHidden(page, true);
      await goTo(page, DEAL);
      await reach(page, "paused");
      await setHidden(page, false);
    },

    async "losing the focus pauses the sliding puzzle, and only that"(page) {
      for (const [hash, phase] of [["#/slide?size=3", "paused"], [DEAL, "playing"]]) {
        await goTo(page, hash);
        await page.evaluate(() => dispatchEvent(new Event("blur")));
        assert.equal(await phaseOf(page), phase);
      }
    },

    async "Restart and the shared link give the same deal with a fresh clock, and New game another"(page) {
      await goTo(page, "#/link?level=3&shape=heart&gravity=up");
      const start = [await boardText(page), await clockText(page)];
      await playPair(page);
      await skipTime(page, 20_000);
      await button(page, t.pause).click();
      await button(page, t.share).click();
      const link = await page.getByRole("textbox", { name: t.link }).inputValue();
      await button(page, t.close).click();
      await button(page, t.restart).click();
      await sees(page, t.abandonGame);
      await confirm(page, t.restart);
      await sees(page, t.unranked.setup);
      assert.deepEqual([await boardText(page), await clockText(page)], start);

      await goTo(page, new URL(link).hash);
      assert.deepEqual([await boardText(page), await clockText(page)], start);
      await page.keyboard.press("n");
      await until(async () => await boardText(page) !== start[0]);
    },

    async "a game carries on to its result without the server"(page, site) {
      await goTo(page, DEAL);
      await playPair(page);
      await site.server.halt();
      await clearBoard(page);
      await reach(page, "won");
      await button(page, t.nextLevel).click();
      assert.equal(await tilesLeft(page), 32);
      await site.server.start();
    },
  }),

  "at the time limit": story({ prepare: heldTimers }, {
    async "time runs out by itself, ten seconds later for Add time"(page) {
      await goTo(page, DEAL);
      await page.keyboard.press("t");
      await page.clock.fastForward(90_500);
      assert.equal(await phaseOf(page), "playing");
      await hears(page, t.secondsLeft(10));
      await page.clock.fastForward(9500);
      await reach(page, "lost");
      await hears(page, t.timeIsUp);
      await button(page, t.restart).click();
      assert.equal(await clockText(page), "1:30");
    },

    async "the last pair with a second left is a win, and stays one"(page) {
      await resumeOn(page, { ...oneMoveFromWinning(), time: 89_000 });
      assert.equal(await clockText(page), "0:01");
      await playPair(page);
      await page.clock.fastForward(120_000);
      await sees(page, "1:29.0");
      assert.equal(await phaseOf(page), "won");
    },
  }),

  async "a reload or a closed tab comes back paused, but after Leave only Continue does"(site) {
    let page = await site.open("#/link?level=2&gravity=left", { prepare: stoppedClock });
    const link = page.url();
    const reopen = async () => {
      const context = page.context();
      await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
      page = await context.newPage();
      await stoppedClock(page);
      await page.goto(site.origin);
    };
    const ways = [() => page.reload(), reopen];
    for (const [index, comeBack] of ways.entries()) {
      await playPair(page);
      await skipTime(page, 10_000);
      const board = await boardText(page);
      await comeBack();
      await reach(page, "paused");
      await button(page, t.resume).click();
      assert.deepEqual([await boardText(page), await clockText(page)], [board, `1:${50 - 10 * index}`]);
      assert.equal(page.url(), link);
    }

    const board = await boardText(page);
    await button(page, t.leave).click();
    await page.reload();
    await button(page, t.continueGame).click();
    await button(page, t.resume).click();
    assert.equal(await boardText(page), board);
  },
});
