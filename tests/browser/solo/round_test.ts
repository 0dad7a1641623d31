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
  resume,
  selected,
} from "../solo.ts";

const DEAL = "#/link?level=1&seed=7";

/** Timers and time both stand still until `page.clock` moves them. */
async function heldTimers(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

siteTests("a solo round", {
  async "each item works by button and by key, and its count goes down"(site) {
    for (const byKey of [false, true]) {
      const page = await site.open("#/link?level=4&seed=7", { prepare: stoppedClock });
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

  async "quick pairs build a combo, and a slow one starts again"(site) {
    const page = await site.open(DEAL, { prepare: stoppedClock });
    const scores = [];
    for (const wait of [0, 2900, 2900, 3100]) {
      await skipTime(page, wait);
      await playPair(page);
      scores.push(await figure(page, t.score));
    }
    assert.deepEqual(scores, [10, 25, 45, 55]);
  },

  async "time runs out by itself, ten seconds later for Add time"(site) {
    const page = await site.open(DEAL, { prepare: heldTimers });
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

  async "the last pair with a second left is a win, and stays one"(site) {
    const page = await resume(site, { ...oneMoveFromWinning(), time: 89_000 }, { prepare: heldTimers });
    assert.equal(await clockText(page), "0:01");
    await playPair(page);
    await page.clock.fastForward(120_000);
    await sees(page, "1:29.0");
    assert.equal(await phaseOf(page), "won");
  },

  async "Pause and a hidden tab stop the clock, hide the tiles and take no taps"(site) {
    const covered = new Set();
    const ways = [(page) => button(page, t.pause).click(), (page) => setHidden(page, true)];
    for (const [seed, pause] of ways.entries()) {
      const page = await site.open(`#/link?level=1&seed=${seed}`, { prepare: stoppedClock });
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

  async "a link opened in a background tab waits, paused"(site) {
    const page = await site.open(DEAL, {
      prepare: (page) => page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true })),
    });
    await reach(page, "paused");
  },

  async "losing the focus pauses the sliding puzzle, and only that"(site) {
    for (const [hash, phase] of [["#/slide?size=3", "paused"], [DEAL, "playing"]]) {
      const page = await site.open(hash);
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      assert.equal(await phaseOf(page), phase);
    }
  },

  async "a reload or a closed tab comes back paused, at the link and at the root"(site) {
    let page = await site.open("#/link?level=2&gravity=left", { prepare: stoppedClock });
    const link = page.url();
    const reopen = async (url) => {
      const context = page.context();
      await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
      page = await context.newPage();
      await stoppedClock(page);
      await page.goto(url);
    };
    const ways = [() => page.reload(), () => reopen(link), () => reopen(site.origin)];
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
  },

  async "Leave goes to the menu and stays there, and Continue returns"(site) {
    const page = await site.open(DEAL);
    await playPair(page);
    const board = await boardText(page);
    await button(page, t.leave).click();
    await page.reload();
    await button(page, t.continueGame).click();
    await button(page, t.resume).click();
    assert.equal(await boardText(page), board);
  },

  async "Forward returns to the game that Back left, where its link deals afresh"(site) {
    const page = await site.open();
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

  async "Restart and the shared link give the same deal with a fresh clock, and New game another"(site) {
    const page = await site.open("#/link?level=3&shape=heart&gravity=up", { prepare: stoppedClock });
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

    const friend = await site.open(new URL(link).hash, { prepare: stoppedClock });
    assert.deepEqual([await boardText(friend), await clockText(friend)], start);
    await friend.keyboard.press("n");
    await until(async () => await boardText(friend) !== start[0]);
  },

  async "a game carries on to its result without the server"(site) {
    const page = await site.open(DEAL);
    await playPair(page);
    await site.server.halt();
    await clearBoard(page);
    await reach(page, "won");
    await button(page, t.nextLevel).click();
    assert.equal(await tilesLeft(page), 32);
    await site.server.start();
  },
});
