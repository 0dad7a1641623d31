// Every board fits every screen, and the tour's checks can fail.
import assert from "node:assert/strict";
import { LEVELS } from "../../game/link/levels.ts";
import { SHAPES } from "../../game/link/shapes.ts";
import { readCells } from "../browser/play.ts";
import { LIVELY, SCREENS, siteTests } from "../browser/site.ts";
import { axeFaults, layoutFaults, resize } from "./checks.ts";

siteTests("boards on every screen", {
  async "the checks notice a faulty screen"(site) {
    const page = await site.open("#/link?level=9&seed=1", { viewport: { width: 280, height: 480 } });
    await page.evaluate(() => {
      document.querySelector(".bar button").replaceWith(document.createElement("button"));
      document.querySelector(".caption").style.color = "#eee";
      document.getAnimations().forEach((animation) => animation.finish());
    });
    assert.match((await layoutFaults(page)).join(), /a cell doesn't fit/);
    assert.match((await axeFaults(page)).join(), /button-name.*color-contrast/);
  },

  async "every level and shape fits every screen, and turning the device keeps the board"(site) {
    const page = await site.open();
    const links = [
      ...LEVELS.map((_, index) => `level=${index + 1}`),
      ...SHAPES.map((shape) => `level=9&shape=${shape}`),
    ];
    for (const link of links) {
      await page.goto(`${site.origin}/#/link?${link}&seed=1`);
      const kinds = async () => (await readCells(page)).map((row) => row.map(({ kind }) => kind));
      await resize(page, SCREENS.phone);
      const before = await kinds();
      assert.ok(before.length > 0);
      for (const [size, viewport] of Object.entries(SCREENS)) {
        await resize(page, viewport);
        assert.deepEqual(await layoutFaults(page), [], `${link} on ${size}`);
        assert.deepEqual(await kinds(), before);
      }
    }
  },
}, LIVELY);
