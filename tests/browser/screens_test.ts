// Takes the tour of every screen and holds each to the rules of layout and accessibility.
import assert from "node:assert/strict";
import axe from "axe-core";
import { LEVELS } from "../../game/link/levels.ts";
import { SHAPES } from "../../game/link/shapes.ts";
import { readCells } from "./play.ts";
import { SCREENS, siteTests } from "./site.ts";
import { LEGS, SHOWN_ADDRESSES } from "./tour.ts";

const SMALLEST_TILE = 30;

async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** What sticks out of the screen sideways, and for a board any cell that is too small or off its table. */
async function layoutFaults(page) {
  const { width, height } = page.viewportSize();
  const faults = await page.evaluate(() => {
    const wide = [
      ...document.querySelectorAll("main, main .card, .page-scroll, .dialog-body, .bar, .toolbar"),
    ]
      .filter((element) => element.scrollWidth > element.clientWidth + 1);
    const main = document.querySelector("main");
    const scrolls = main.matches(".play") && main.scrollHeight > main.clientHeight + 1;
    return [
      ...wide.map(({ className }) => `.${className} overflows`),
      ...scrolls ? ["the game scrolls"] : [],
    ];
  });
  const cells = (await readCells(page)).flat();
  const table = cells.length > 0 && await page.locator(".table").boundingBox();
  const fits = (cell) =>
    Math.min(cell.width, cell.height) >= SMALLEST_TILE && cell.x >= table.x && cell.y >= table.y &&
    cell.x + cell.width <= Math.min(width, table.x + table.width) &&
    cell.y + cell.height <= Math.min(height, table.y + table.height);
  const misfit = cells.find((cell) => !fits(cell));
  return misfit ? [...faults, `a cell doesn't fit: ${JSON.stringify(misfit)}`] : faults;
}

async function axeFaults(page) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join(" | ")}`);
}

/** Phones and large screens have different markup, and axe sees each in one look. */
const AXE_LOOKS = { phone: "dark", desktop: "light" };
const ALL_LOOKS = Boolean(Deno.env.get("THOROUGH"));

const tourCases = Object.entries(LEGS).map(([name, leg]) => [`the ${name} screens`, async (site) => {
  const faults = [];
  await leg(site, Deno.env.get("LOCALE") ?? "en-GB", async (state, page) => {
    const usual = page.viewportSize();
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    for (const [size, viewport] of Object.entries(SCREENS)) {
      await resize(page, viewport);
      faults.push(...(await layoutFaults(page)).map((fault) => `${state}, ${size}: ${fault}`));
      for (const look of ALL_LOOKS ? ["light", "dark"] : [AXE_LOOKS[size]].filter(Boolean)) {
        await page.emulateMedia({ colorScheme: look });
        await page.waitForSelector(`html[data-look=${look}]`);
        await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
        faults.push(...(await axeFaults(page)).map((fault) => `${state}, ${size}, ${look}: ${fault}`));
      }
    }
    await resize(page, usual);
  });
  assert.deepEqual(faults, []);
}]);

siteTests("every screen fits and is accessible", {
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

  ...Object.fromEntries(tourCases),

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
}, { addresses: SHOWN_ADDRESSES });
