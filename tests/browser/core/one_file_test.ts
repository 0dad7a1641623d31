// The copy to take away plays from a disk, with no host and no network.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildThemes } from "../../../server/build/themes.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { button, clearBoard, reach, solvePicture } from "../play.ts";
import { layoutLink } from "../puzzles/special_tiles.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";

siteTests("the one-file copy", {
  async "plays both games from a disk, with another theme, special tiles and hints, and asks for nothing"(
    site,
  ) {
    const online = await site.open("#/settings");
    const [download] = await Promise.all([
      online.waitForEvent("download"),
      online.getByRole("link", { name: t.takeAway }).click(),
    ]);
    const path = join(site.server.dataDir, download.suggestedFilename());
    await download.saveAs(path);

    const origin = pathToFileURL(path).href;
    const requests = [];
    const page = await site.open("", {
      origin,
      offline: true,
      prepare(page) {
        for (const event of ["request", "websocket"]) page.on(event, (asked) => requests.push(asked.url()));
      },
    });
    await button(page, t.settings).click();
    await page.getByRole("radio", { name: t.themes.mahjong }).check();
    await button(page, t.back).click();
    await button(page, t.solo).click();
    const mahjong = new RegExp(`^(${buildThemes().mahjong.map(({ names }) => names.en).join("|")}),`);
    await page.getByRole("gridcell", { name: mahjong }).first().waitFor();
    await button(page, t.items.hint).click();
    await clearBoard(page);
    await reach(page, "won");
    await button(page, t.menu).click();

    await page.evaluate((hash) => location.hash = hash, layoutLink("#X=#/####"));
    await page.waitForSelector("[data-terrain=stone]");
    await sees(page, t.specialRules.stones);
    await button(page, t.pause).click();
    await button(page, t.share).click();
    assert.match(await page.getByRole("dialog").locator("input").inputValue(), /^#\/link\?layout=/);
    await button(page, t.close).click();
    await button(page, t.leave).click();

    await button(page, t.picturePuzzle).click();
    await page.getByRole("radio", { name: t.scenes.crane_valley }).click();
    await button(page, t.play).click();
    await button(page, t.items.hint).click();
    await page.waitForSelector("[data-hint]");
    await until(() =>
      page.getByRole("img", { name: t.wholePicture }).evaluate((canvas) =>
        new Set(canvas.getContext("2d").getImageData(0, 300, 700, 1).data).size > 20
      )
    );
    await solvePicture(page);
    await sees(page, "the best possible");
    await button(page, t.menu).click();
    await button(page, t.records).click();
    await sees(page, t.bestOnDevice(""));
    assert.deepEqual(requests.filter((url) => !/^(blob|data):/.test(url)), [origin]);
  },
});
