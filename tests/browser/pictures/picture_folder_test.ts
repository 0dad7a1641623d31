// Pictures from the host's folder, however large or slow.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { COPIES } from "../../../game/pictures/picture.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { button, reach } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { goTo, story } from "../story.ts";
import { corners, cornersInPlay, HEIC, holdBack, radio, stripes, turnedByExif } from "./pictures.ts";

const dropIn = (site, name, bytes) => Deno.writeFileSync(join(site.server.dataDir, "pictures", name), bytes);

siteTests("the host's pictures", {
  async "pictures in the host's folder appear without a restart, and a game outlives its file"(site) {
    const page = await site.open("#/pictures", { prepare: (page) => page.clock.install() });
    const path = (name) => join(site.server.dataDir, "pictures", name);
    const photo = turnedByExif(await stripes(page, ["red", "blue"], "image/jpeg"));
    Deno.writeFileSync(path("全家福 #1 100%.JPG"), photo);
    Deno.writeFileSync(path(".hidden.jpg"), photo);
    Deno.writeFileSync(path("phone.heic"), HEIC);
    Deno.writeTextFileSync(path("notes.jpg"), "A shopping list");
    await page.clock.fastForward(5000);
    await page.getByRole("radio", { name: "phone" }).click();
    await sees(page, t.pictureProblems["file-heic"]);
    assert.equal(await page.getByRole("radio", { name: /hidden|notes/ }).count(), 0);
    await page.getByRole("radio", { name: "全家福 #1 100%" }).click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    assert.equal(await cornersInPlay(page), "red red blue blue");

    Deno.removeSync(path("全家福 #1 100%.JPG"));
    await page.reload();
    await page.getByText(t.playingOnScene).first().waitFor();
    await button(page, t.resume).click();
    await reach(page, "playing");
  },

  async "the picker fetches no original, and the host's page makes the copies to show and to play on"(site) {
    const fetched = [];
    const page = await site.open("", {
      prepare: (page) =>
        page.on("response", (answer) => /api\/pictures\//.test(answer.url()) && fetched.push(answer)),
    });
    const photo = turnedByExif(await stripes(page, ["red", "blue"], "image/jpeg"));
    dropIn(site, "big.jpg", Buffer.concat([photo, Buffer.alloc(2_000_000)]));
    await page.goto(`${site.origin}/#/pictures`);
    await sees(page, t.thumbnailsMissing);
    const [own, listed] = [page.locator("input[type=file]"), radio(page, "big")];
    assert.ok((await own.boundingBox()).y < (await listed.boundingBox()).y);
    assert.equal(fetched.length, 0);

    await site.open("#/host", site.hostPc);
    await until(async () => (await site.server.get("/api/picture-folder")).body.pictures[0].hasCopies);
    await page.clock.install();
    await page.reload();
    await listed.click();
    assert.equal(await cornersInPlay(page), "red red blue blue");
    const sizeOf = (copy) =>
      Number(fetched.find((answer) => answer.url().includes(copy)).headers()["content-length"]);
    for (const [copy, { size }] of Object.entries(COPIES)) assert.ok(sizeOf(copy) <= size, copy);

    dropIn(site, "big.jpg", await stripes(page, ["lime"]));
    await page.goBack();
    await page.clock.fastForward(1000);
    assert.equal(await cornersInPlay(page), "lime lime lime lime");
  },

  "on a slow network": story({ prepare: (page) => page.clock.install() }, {
    async "a list that takes longer than the interval between two polls is still shown"(page, site) {
      dropIn(site, "ivory.png", await stripes(page, ["ivory"]));
      const held = await holdBack(page, /picture-folder/);
      await page.goto(`${site.origin}/#/pictures`);
      await until(() => held.length > 0);
      await page.clock.fastForward(5000);
      await held[0].continue();
      await radio(page, "ivory").waitFor();
      assert.equal(held.length, 1);
      await page.unroute(/picture-folder/);
    },

    async "the picture that was tapped last is played, however slowly it or another arrives"(page, site) {
      await goTo(page, "#/");
      for (const colour of ["red", "lime", "blue"]) {
        dropIn(site, `${colour}.png`, await stripes(page, [colour]));
      }
      const held = await holdBack(page, /(red|blue)\.png/);
      await page.goto(`${site.origin}/#/pictures`);
      await radio(page, "red").click();
      await radio(page, "lime").click();
      await (await until(() => held.pop())).continue();
      assert.equal(await cornersInPlay(page), "lime lime lime lime");

      await page.goBack();
      await radio(page, "blue").click();
      await button(page, t.play).click();
      await button(page, t.loading).waitFor();
      await (await until(() => held.pop())).continue();
      await reach(page, "playing");
      assert.equal(await corners(page), "blue blue blue blue");
    },
  }),
});
