// The layout editor in the page: by finger and by keyboard, from a drawing to a game and a room.
import assert from "node:assert/strict";
import sample from "../../fixtures/arcade-v1.json" with { type: "json" };
import { en } from "../../static/wording.ts";
import { goTo, storeAtMenu } from "../story.ts";
import { fieldPoint, stroke } from "./drawing.ts";
import { middleOf, restFinger } from "../gestures.ts";
import { button, reach, roomOf } from "../play.ts";
import { layoutLink, readFacts } from "../puzzles/special_tiles.ts";
import { scanQrCode, shows } from "../screen.ts";
import { LAPTOP, PHONE, siteTests } from "../site.ts";
import { resize } from "../../tour/checks.ts";
import { toasted, visit } from "../visit.ts";
import { until } from "../../server/harness.ts";
import { newPlayer, sync } from "../../server/players/profiles.ts";

/** What is drawn, by the cells' spoken names. */
function drawn(page) {
  return page.$$eval(".drawing [role=gridcell]:has(svg)", (cells) => cells.map((cell) => cell.ariaLabel));
}

siteTests("the editor", {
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

  async "with a finger resting, another draws, and presses each control once"(site) {
    const page = await visit(site, "#/editor", PHONE);
    await page.waitForSelector(".drawing");
    const other = await restFinger(page, [2, 300]);
    await other.drag(await fieldPoint(page, 3, 2), await fieldPoint(page, 3, 5));
    await shows(page, ".caption", en.canBeDealt(2));
    await other.tap(button(page, en.mirrorTool));
    await shows(page, ".setting", en.mirrorWays.sideways);
    const ice = page.getByRole("radio", { name: /^Ice/ });
    await other.tap(ice);
    assert.ok(await ice.isChecked());
    const [x, y] = middleOf(await button(page, en.undo).boundingBox());
    await other.drag([x, y], [x, y + 60]);
    assert.equal((await drawn(page)).length, 4, "a drag is no tap");

    await other.tap(button(page, en.layoutRules));
    await other.tap(page.getByLabel(en.kindsOfTile));
    await page.keyboard.press("Escape");
    await other.tap(button(page, en.close));
    await other.tap(button(page, en.tryLayout));
    await reach(page, "playing");
    // The element under the resting finger has left the page by now.
    await other.tap(button(page, en.pause));
    await other.tap(button(page, en.settings));
    const toggle = page.getByRole("switch").first();
    const wasOn = await toggle.isChecked();
    await other.tap(toggle);
    assert.equal(await toggle.isChecked(), !wasOn);
    await other.lift();
    await toggle.tap();
    assert.equal(await toggle.isChecked(), wasOn);

    const beside = await restFinger(page, [2, 2]);
    await beside.tap(toggle);
    assert.equal(await toggle.isChecked(), !wasOn, "a palm beside a dialog leaves it open");
    await beside.drag([100, 2]);
    await page.waitForSelector("dialog", { state: "detached" });
    await beside.tap(button(page, en.resume));
    await reach(page, "playing");

    // What was drawn on a phone stays upright on a wide screen.
    await resize(page, LAPTOP);
    await page.waitForSelector(".accessible-grid.turned");
  },

  async "a layout is drawn by keyboard, shared, and chosen in a lobby"(site) {
    const page = await visit(site, "");
    await storeAtMenu(page, {
      "layouts": sample.layouts.data,
      "layout-drafts": sample["layout-drafts"].data,
    });
    await goTo(page, "#/editor");
    await shows(page, ".caption", en.canBeDealt(2));
    await page.locator(".drawing [tabindex='0']").focus();
    for (const key of "Shift+ArrowRight 2 ArrowRight Space".split(" ")) await page.keyboard.press(key);
    await shows(page, ".caption", en.canBeDealt(3));
    await page.keyboard.press("s");
    assert.ok((await scanQrCode(page)).endsWith(layoutLink("######X", "&kinds=2&gravity=left&view=plain")));
    await button(page, en.close).click();

    await button(page, en.inRoom).click();
    const id = await roomOf(page);
    const settings = () => site.server.roomState(id).settings;
    await until(() => settings().layout === "######X");
    assert.equal(settings().view, "plain");
    await page.getByRole("button", { name: en.change, exact: true }).click();
    await button(page, en.myLayouts).click();
    await button(page, "小桥").click();
    await until(() => settings().layout === "*##*/X##=");
    assert.deepEqual([settings().gravity, settings().kinds, settings().view], ["down", null, null]);
  },

  async "a device that only tapped a name needs approval to replace or remove a layout"(site) {
    const mei = await newPlayer(site.server, "Mei");
    await sync(mei, "layouts", sample.layouts.data);
    const page = await visit(site, "#/players", PHONE);
    await button(page, "Mei").click();
    await button(page, en.solo).waitFor();
    await page.evaluate(() => location.hash = "#/editor");
    await stroke(page, [0, 0]);
    await button(page, en.keepTool).click();
    await page.getByRole("textbox", { name: en.layoutName }).fill("小桥");
    await button(page, en.save).click();
    await page.getByText(en.replacingNeedsProof).waitFor();
    await page.reload();
    await button(page, en.layoutsTool).click();
    await button(page, en.removeName("小桥")).click();
    await page.getByText(en.removingNeedsProof).waitFor();
  },
});
