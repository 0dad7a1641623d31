// The editor and the arcade in the page.
import assert from "node:assert/strict";
import { playBoards } from "../../../game/arcade/judge.ts";
import { cellAt } from "../../../game/core/grid.ts";
import { playRun } from "../../game/arcade/bot.ts";
import sample from "../../fixtures/arcade-v1.json" with { type: "json" };
import { en } from "../../static/wording.ts";
import { clearArcadeBoard, fieldPoint, stroke } from "./arcade.ts";
import { button, reach, roomOf, skippableClock, tap } from "../play.ts";
import { PHONE, scanQrCode, shows, toasted, visit } from "../rooms.ts";
import { siteTests } from "../site.ts";
import { layoutLink, readFacts } from "../puzzles/special_tiles.ts";
import { until } from "../../server/harness.ts";

/** What is drawn, by the cells' spoken names. */
function drawn(page) {
  return page.$$eval(".drawing [role=gridcell]:has(svg)", (cells) => cells.map((cell) => cell.ariaLabel));
}

async function store(page, values) {
  await page.evaluate((values) => {
    for (const [name, value] of Object.entries(values)) {
      localStorage.setItem(`lianliankan.${name}`, JSON.stringify(value));
    }
  }, values);
  await page.reload();
}

siteTests("editor and arcade", {
  async "a finger paints with the mirror, a fault is pointed at, and nothing is lost"(site) {
    const page = await visit(site, "#/editor", PHONE);
    await button(page, en.mirrorTool).click();
    const { width, height } = await page.locator(".drawing [role=gridcell]").first().boundingBox();
    assert.ok(Math.min(width, height) >= 28, `${width}×${height}`);
    const touch = await page.context().newCDPSession(page);
    for (const [type, ...cell] of [["touchStart", 3, 0], ["touchMove", 3, 2], ["touchEnd"]]) {
      const [x, y] = cell.length > 0 ? await fieldPoint(page, ...cell) : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y }] : [] });
    }
    await shows(page, ".caption", en.canBeDealt(3));
    const tiles = [1, 2, 3].flatMap((row) => [4, 6].map((col) => en.fieldCell(en.plainTile, row, col)));
    assert.deepEqual(await drawn(page), tiles);

    await page.getByRole("radio", { name: /^Ice/ }).check();
    await stroke(page, [0, 15]);
    await shows(page, ".caption", en.layoutFaults.ice());
    assert.deepEqual(
      await page.$$eval(".at-fault", (cells) => cells.map((cell) => cell.ariaLabel)),
      [1, 9].map((col) => en.fieldCell("Ice", 16, col)),
    );
    await button(page, en.tryLayout).click();
    await toasted(page, `${en.cannotDeal} · ${en.layoutFaults.ice()}`);
    await button(page, en.undo).click();
    await button(page, en.undo).click();
    assert.deepEqual(await drawn(page), []);
    await button(page, en.redo).click();

    await button(page, en.tryLayout).click();
    await reach(page, "playing");
    assert.equal((await readFacts(page)).filter(({ kind }) => kind).length, 6);
    await button(page, en.leave).click();
    await page.waitForSelector(".drawing");
    await page.reload();
    await page.waitForSelector(".drawing");
    assert.deepEqual(await drawn(page), tiles);

    await page.evaluate((hash) => location.hash = hash, layoutLink("X####", "", "editor"));
    await toasted(page, en.keptAs(en.layoutN(1)));
    await button(page, en.layoutsTool).click();
    await button(page, en.layoutN(1)).click();
    assert.equal((await drawn(page)).length, 6);
  },

  async "a layout is drawn by keyboard, shared, and chosen in a lobby"(site) {
    const page = await visit(site, "#/editor");
    await store(page, { "layouts": sample.layouts, "layout-drafts": sample["layout-drafts"] });
    await shows(page, ".caption", en.canBeDealt(2));
    await page.locator(".drawing [tabindex='0']").focus();
    for (const key of "Shift+ArrowRight 2 ArrowRight Space".split(" ")) await page.keyboard.press(key);
    await shows(page, ".caption", en.canBeDealt(3));
    await page.keyboard.press("s");
    assert.ok((await scanQrCode(page)).endsWith(layoutLink("######X", "&kinds=2&gravity=left")));
    await button(page, en.close).click();

    await button(page, en.inRoom).click();
    const id = await roomOf(page);
    const settings = () => site.server.roomState(id).settings;
    await until(() => settings().layout === "######X");
    await page.getByRole("button", { name: en.change, exact: true }).click();
    await button(page, en.myLayouts).click();
    await button(page, "小桥").click();
    await until(() => settings().layout === "*##*/X##=");
    assert.deepEqual([settings().gravity, settings().kinds], ["down", null]);
  },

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
    await store(page, { "arcade-runs": { v: 1, data: { [log.replay.spec.seed]: { at: 1, item } } } });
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
}, { calm: true });
