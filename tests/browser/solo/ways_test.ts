// The ways to play alone: the lesson, relaxed, the demo, the campaign and the daily board, in each language.
import assert from "node:assert/strict";
import { formatBoard } from "../../../game/link/board.ts";
import { CAMPAIGN } from "../../../game/link/campaign.ts";
import { dailyBoard } from "../../../game/link/daily.ts";
import { RULES } from "../../../game/puzzles.ts";
import { startRound } from "../../../game/round/round.ts";
import { en as t, zhHant } from "../../static/wording.ts";
import { skipTime, stoppedClock } from "../clocks.ts";
import { boardText, button, clearBoard, phaseOf, playPair, reach, tap, tilesLeft } from "../play.ts";
import { hears, sees } from "../screen.ts";
import { SCREENS, siteTests } from "../site.ts";
import { clockText, figure, hinted, itemCount, oneMoveFromWinning, resumeOn } from "../solo.ts";
import { stored } from "../storage.ts";
import { goTo, storeAtMenu, story } from "../story.ts";

const dealOf = (spec) => formatBoard(startRound(spec).position.board);
const withStars = (stars) => ({ progress: { stars, bests: {}, daysTried: [], records: [] } });

function lastMoveOfRound(round) {
  return oneMoveFromWinning({ setup: CAMPAIGN[round - 1], terms: "campaign", hash: `#/campaign/${round}` });
}

/** Fires the page's timers, half a second at a time, until the condition holds. */
async function hurry(page, condition) {
  for (let jumps = 0; !await condition(); jumps++) {
    assert.ok(jumps < 1000, `Gave up waiting for ${condition}`);
    await page.clock.fastForward(500);
  }
}

siteTests("the ways to play alone", {
  "a new player's games": story({ locale: "zh-HK", prepare: stoppedClock }, {
    async "the language is the browser's until the player picks another"(page) {
      assert.equal(await page.getAttribute("html", "lang"), "zh-Hant");
      await button(page, zhHant.solo).waitFor();
      await page.getByRole("combobox").selectOption("en");
      await page.reload();
      await button(page, t.solo).waitFor();
      assert.equal(await page.getAttribute("html", "lang"), "en");
    },

    async "the first game from the menu teaches on its own deal and blocks no tap"(page) {
      await goTo(page, "#/link?level=1");
      assert.deepEqual([await tilesLeft(page), await hinted(page)], [24, []], "a link teaches nothing");
      await goTo(page, "#/");
      await button(page, t.solo).click();
      await sees(page, t.lesson[0]);
      assert.equal(await boardText(page), dealOf((await stored(page, "saves"))[0].replay.spec));
      const shown = JSON.stringify(await hinted(page));
      assert.equal(JSON.parse(shown).length, 2);
      await playPair(page, (moves) => moves.find((move) => JSON.stringify(move) !== shown));
      await sees(page, t.lesson[1]);
      await tap(page, ...await hinted(page));
      assert.equal(await tilesLeft(page), 20);

      await button(page, t.leave).click();
      await button(page, t.solo).click();
      assert.deepEqual([await tilesLeft(page), await hinted(page)], [24, []]);
    },

    async "a relaxed game has no limit, undoes and redoes, and is not ranked"(page) {
      await goTo(page, "#/link?level=1&gravity=down&mode=relaxed");
      const boards = [await boardText(page)];
      await skipTime(page, 3_600_000);
      for (let pairs = 0; pairs < 2; pairs++) boards.push((await playPair(page), await boardText(page)));
      assert.equal(await clockText(page), "60:00");
      await page.keyboard.press("h");
      await button(page, t.undo).click();
      assert.equal(await itemCount(page, "hint"), 2);
      assert.equal(await boardText(page), boards[1]);
      await page.keyboard.press("z");
      assert.deepEqual([await boardText(page), await figure(page, t.score)], [boards[0], 0]);
      await button(page, t.redo).click();
      await button(page, t.leave).click();
      await button(page, t.continueGame).click();
      await button(page, t.resume).click();
      await page.keyboard.press("y");
      assert.equal(await boardText(page), boards[2]);
      await clearBoard(page);
      await reach(page, "won");
      assert.equal(await button(page, t.save).count(), 0);
    },

    async "the sixth round opens the next tier, and time decides the stars"(page, site) {
      await storeAtMenu(page, withStars([1, 2, 3, 1, 1]));
      await goTo(page, "#/campaign/7");
      await sees(page, t.roundLocked);

      await resumeOn(page, { ...lastMoveOfRound(6), time: 100_000 });
      await playPair(page);
      await page.getByRole("img", { name: t.starsN(2) }).waitFor();
      await button(page, t.nextRound).click();
      assert.deepEqual([new URL(page.url()).hash, await clockText(page)], ["#/campaign/7", "6:00"]);
      await page.goto(`${site.origin}/#/campaign`);
      await button(page, `${t.roundN(6)},.*${t.starsN(2)}`).waitFor();
      assert.ok(await button(page, `${t.roundN(12)},`).isEnabled());
      assert.ok(await button(page, `${t.roundN(13)},`).isDisabled());
    },

    async "the eighteenth round ends the campaign"(page) {
      await resumeOn(page, lastMoveOfRound(18), withStars(Array(17).fill(1)));
      await playPair(page);
      await sees(page, t.campaignEnding);
    },

    async "a gravity that is picked on a portrait screen is the one that the turned board shows"(page) {
      await page.setViewportSize(SCREENS.phone);
      await goTo(page, "#/quick");
      await button(page, t.allBoardChoices).click();
      await page.getByRole("radio", { name: t.gravities.down, exact: true }).click();
      await button(page, `${t.play}\\b`).click();
      await page.getByRole("img", { name: t.gravityIs(t.gravities.down) }).waitFor();
    },
  }),

  "the demo": story({ prepare: (page) => page.clock.install() }, {
    async "the demo plays both games to the end, and earns nothing"(page) {
      for (const hash of ["#/link?level=1&seed=7&mode=demo", "#/slide?size=3&seed=7&mode=demo"]) {
        await goTo(page, hash);
        await hurry(page, async () => await phaseOf(page) === "won");
        await sees(page, t.unranked.demo);
        assert.equal(await stored(page, "progress"), undefined);
      }
    },

    async "a tap takes the demo over, for good, and the run is not ranked"(page) {
      await goTo(page, "#/");
      await button(page, t.demo).click();
      await hurry(page, async () => await tilesLeft(page) < 24);
      await tap(page, { row: 0, col: 0 }, { row: 0, col: 0 });
      const board = await boardText(page);
      await button(page, t.leave).click();
      await button(page, t.continueGame).click();
      await button(page, t.resume).click();
      for (let jumps = 0; jumps < 6; jumps++) await page.clock.fastForward(500);
      assert.equal(await boardText(page), board);
      await button(page, t.demo).click();
      await hurry(page, async () => await boardText(page) !== board);
      await button(page, t.takeOver).click();
      await button(page, t.demo).waitFor();
      await clearBoard(page);
      await sees(page, t.unranked.demo);
    },
  }),

  async "the daily board follows the host's date, and only its first try ranks"(site) {
    const prepare = (page) => Promise.all([page.clock.setSystemTime("2001-02-03"), stoppedClock(page)]);
    const page = await site.open("", { prepare });
    await button(page, t.daily).click();
    await reach(page, "playing");
    const day = new URL(page.url()).hash.replace("#/daily/", "");
    assert.ok(day > "2001-02-04", day);
    const deal = dealOf({ rules: RULES, terms: "solo", ...dailyBoard(day) });
    assert.equal(await boardText(page), deal);

    await playPair(page);
    await button(page, t.demo).click();
    await sees(page, t.demoSpendsTry);
    await button(page, t.cancel).click();
    await button(page, t.restart).click();
    await sees(page, t.restartSpendsTry);
    await button(page, t.cancel).click();
    await button(page, t.share).click();
    assert.equal(await page.getByRole("textbox", { name: t.link }).inputValue(), page.url());
    await button(page, t.close).click();
    await button(page, t.leave).click();
    await button(page, t.daily).click();
    await reach(page, "paused");
    assert.equal((await stored(page, "saves"))[0].attempt, "first");
    await button(page, t.resume).click();
    await skipTime(page, 60_000);
    await clearBoard(page);
    await button(page, t.menu).click();
    await hears(page, t.placed(1));
    assert.equal((await site.server.get(`/api/tables/daily-${day}`)).body.total, 1);

    await button(page, t.daily).click();
    await sees(page, t.unranked.spent);
    assert.equal(await boardText(page), deal);
    await playPair(page);
    assert.equal((await stored(page, "saves"))[0].attempt, "again");

    await page.goto(`${site.origin}/#/daily/2999-01-01`);
    await sees(page, t.dayToCome);
  },

  async "a slow host's date is waited for, whatever the device's says"(site) {
    const { today } = (await site.server.get("/api/info")).body;
    const held = [];
    const page = await site.open("#/daily", {
      async prepare(page) {
        await page.clock.install({ time: Date.now() + 2 * 86_400_000 });
        await page.routeWebSocket(/./, () => {});
        await page.route("**/api/**", (route) => held.push(route));
      },
    });
    await page.clock.fastForward(9000);
    await sees(page, t.noHostDate);
    await page.unroute("**/api/**");
    await button(page, t.tryAgain).dispatchEvent("click");
    await reach(page, "playing");
    assert.equal(new URL(page.url()).hash, `#/daily/${today}`);
  },
});
