// An arcade run in the page: across tabs, to its end and onto the leaderboard.
import assert from "node:assert/strict";
import { playBoards } from "../../../game/arcade/judge.ts";
import { cellAt } from "../../../game/core/grid.ts";
import { playRun } from "../../game/arcade/bot.ts";
import { en } from "../../static/wording.ts";
import { skippableClock } from "../clocks.ts";
import { button, tap } from "../play.ts";
import { readFacts } from "../puzzles/special_tiles.ts";
import { shows } from "../screen.ts";
import { siteTests } from "../site.ts";
import { toasted, visit } from "../visit.ts";
import { clearArcadeBoard } from "./arcade.ts";
import { storeAndReload } from "../storage.ts";

siteTests("the arcade", {
  async "a run goes on in the tab that opened it last, and reaches the leaderboard"(site) {
    const page = await site.open("#/arcade", { prepare: skippableClock });
    await button(page, en.startRun).click();
    await clearArcadeBoard(page);
    assert.equal(await page.locator(".boon").count(), 3);
    await page.locator(".boon").first().dblclick();
    await shows(page, ".run-strip", en.boardN(2));
    const [facts, score] = [await readFacts(page), await page.locator(".bar .stat b").first().textContent()];

    const other = await page.context().newPage();
    await other.goto(site.origin);
    await button(other, `${en.continueGame}.*${en.arcadeTitle}`).click();
    await shows(page, "main", en.runMoved);
    await button(other, en.resume).click();
    assert.deepEqual(await readFacts(other), facts);
    await button(other, en.pause).click();
    await button(other, en.endRun).click();
    await other.click("dialog .primary");
    await shows(other, ".tally-line", /Best combo ×[1-9]\d*\s+Accuracy 100%/);
    await other.reload();
    await shows(other, ".panel", en.runOver);
    await button(other, en.save).click();
    await shows(other, ".place", en.placed(1));
    await shows(page, "main", en.gameEndedElsewhere);
    await button(other, en.records).click();
    await shows(other, ".records li", score);
    await button(other, "Watch").click();
    await other.getByLabel(en.boardShown).selectOption("1");
    await shows(other, ".bar", score);
  },

  async "a dead board takes the last life and ends the run"(site) {
    const { log, rounds } = playRun(1, { choose: (offer) => offer[2] });
    const last = log.arcade.at(-1).log.pop();
    assert.equal(rounds.at(-1).status, "playing");
    const page = await visit(site, "#/arcade");
    const item = { log, holder: "", stage: 1, score: 0, lives: 1, blocked: 1 };
    await storeAndReload(page, {
      "arcade-runs": { v: 1, data: { [log.replay.spec.seed]: { at: 1, item } } },
    });
    await button(page, en.resume).click();
    await readFacts(page);
    const { board } = [...playBoards(log)].at(-1).round.position;
    await tap(
      page,
      ...[last.command.a, last.command.b].map((tile) => cellAt(board, board.cells.indexOf(tile))),
    );
    const news = `${en.deadCostLife} ${en.livesLeft(0)}`;
    await toasted(page, news);
    await shows(page, ".panel", en.runOver);
    await shows(page, ".tally-line", /Accuracy 9\d%/);
    assert.equal(await page.evaluate(() => toasts.at(-1)), news);
    await button(page, en.menu).click();
    await toasted(page, en.placed(1));
    await page.evaluate(() => location.hash = "#/players/me");
    await shows(page, ".recent-games", en.arcadeRun);
  },
});
