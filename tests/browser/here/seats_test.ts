// One screen where it takes a browser: from a file on a disk, with its host gone, and at its address on another device.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import readExcelFile from "read-excel-file";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { postDeck, postPhotos } from "../decks/decks.ts";
import { choose, stripes } from "../pictures/pictures.ts";
import { button, reach } from "../play.ts";
import { siteTests } from "../site.ts";

const tilesIn = (page, zone) => page.locator(`[data-zone="${zone}"] .accessible-grid.open [data-side]`);

async function matchCard(page, zone) {
  const kind = await tilesIn(page, zone).first().getAttribute("data-kind");
  for (const side of ["front", "back"]) {
    await page.locator(`[data-zone="${zone}"] [data-kind="${kind}"][data-side=${side}]`).click();
  }
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file;
}

siteTests("the seats of one screen", {
  async "a homework file plays its deck, outlasts a reload, gives a workbook and plays an own photo"(site) {
    const teacher = await site.open();
    const [photo] = await postPhotos(site, teacher, 1);
    const deck = await postDeck(site, [["猫", "cat"], [photo, "home"]]);
    await teacher.goto(`${site.origin}/#/decks/${deck}`);
    const path = await Deno.makeTempFile({ suffix: ".html" });
    await (await download(teacher, t.takeAway)).saveAs(path);
    const origin = pathToFileURL(path).href;

    const page = await site.open(`#/here?players=2&rounds=1&deck=${deck}`, { origin, offline: true });
    await button(page, "Start").click();
    await matchCard(page, 1);
    await page.reload();
    await tilesIn(page, 2).first().waitFor();
    assert.deepEqual([await tilesIn(page, 1).count(), await tilesIn(page, 2).count()], [2, 4]);
    for (const zone of [1, 2, 2]) await matchCard(page, zone);
    await reach(page, "champion");

    await page.goto(`${origin}#/`);
    await button(page, t.pastResults).click();
    await page.locator(".kept-list .summary").click();
    const sheets = await readExcelFile(await (await download(page, t.reportDownload)).path());
    assert.ok(sheets.some(({ data }) => data.flat().includes("cat")));

    await page.goto(`${origin}#/here?players=2&rounds=1`);
    await button(page, t.planRounds).click();
    await page.locator("dialog .round-label").click();
    await page.getByRole("radio", { name: "Picture" }).click();
    await choose(page, await stripes(page, ["red"]));
    await button(page, t.usePhoto).click();
    await page.locator(`.round-label img[src^="data:image/jpeg"]`).first().waitFor({ state: "attached" });
    await page.reload();
    await button(page, "Start").click();
    const isRed = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 60).length >
        data.length / 40;
    };
    await until(() =>
      page.locator(`[data-zone="2"] .accessible-grid`).locator("..").locator("canvas").first().evaluate(isRed)
    );
    await Deno.remove(path);
  },

  async "its address is a phone's way in, and without the host the page runs the next room"(site) {
    const page = await site.open("#/here?players=2&level=1");
    await page.waitForURL(/#\/here\/\w{26}/);
    const { hash } = new URL(page.url());
    const phone = await site.open(hash);
    await reach(phone, "lobby");
    const { members } = site.server.roomState(hash.slice(-26));
    assert.deepEqual(members.map(({ role, zone }) => zone ?? role), ["watching", 1, 2, "seated"]);
    assert.ok(phone.url().endsWith(hash.replace("here", "room")));

    await site.server.halt();
    try {
      await page.goto(`${site.origin}/#/here?players=3&level=1`);
      await button(page, "Start").click();
      await page.locator(`[data-zone="3"] [role=grid]`).waitFor();
    } finally {
      await site.server.start();
    }
    // The phone keeps the first room open, and the screen that led it is not asked to join.
    await page.goto(`${site.origin}/#/`);
    await button(page.getByRole("dialog"), "Leave").click();
    await button(page, "Play together.*1 open room").waitFor();
    assert.equal(await button(page, ".*'s room").count(), 0);
  },
});
