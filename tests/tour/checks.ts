// The rules of layout and accessibility that every screen of the tour is held to.
import assert from "node:assert/strict";
import axe from "axe-core";
import { readCells } from "../browser/play.ts";
import { LIVELY, SCREENS, siteTests } from "../browser/site.ts";
import { SHOWN_ADDRESSES } from "./stops.ts";

const SMALLEST_TILE = 30;

export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** What sticks out of the screen sideways, and for a board any cell that is too small or off its table. */
export async function layoutFaults(page) {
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
  const boards = cells.length > 0 ? await page.locator(".table").all() : [];
  const tables = await Promise.all(boards.map((table) => table.boundingBox()));
  const fits = (cell, table) =>
    Math.min(cell.width, cell.height) >= SMALLEST_TILE && cell.x >= table.x && cell.y >= table.y &&
    cell.x + cell.width <= Math.min(width, table.x + table.width) &&
    cell.y + cell.height <= Math.min(height, table.y + table.height);
  const misfit = cells.find((cell) => !tables.some((table) => fits(cell, table)));
  return misfit ? [...faults, `a cell doesn't fit: ${JSON.stringify(misfit)}`] : faults;
}

export async function axeFaults(page) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join(" | ")}`);
}

/** Phones and large screens have different markup, and axe sees each in one look. */
const AXE_LOOKS = { phone: "dark", desktop: "light" };
const ALL_LOOKS = Boolean(Deno.env.get("THOROUGH"));

/** What is wrong with the page as it stands, at each size of screen. */
async function screenFaults(page) {
  const finishAnimations = () =>
    page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const faults = [];
  await page.waitForSelector("main[data-phase]", { state: "attached" });
  const usual = page.viewportSize();
  await finishAnimations();
  for (const [size, viewport] of Object.entries(SCREENS)) {
    await resize(page, viewport);
    faults.push(...(await layoutFaults(page)).map((fault) => `${size}: ${fault}`));
    for (const look of ALL_LOOKS ? ["light", "dark"] : [AXE_LOOKS[size]].filter(Boolean)) {
      await page.emulateMedia({ colorScheme: look });
      await page.waitForSelector(`html[data-look=${look}]`);
      await finishAnimations();
      faults.push(...(await axeFaults(page)).map((fault) => `${size}, ${look}: ${fault}`));
    }
  }
  await resize(page, usual);
  return faults;
}

/** Walks each leg as a step, and checks the screen at every stop. */
export function tourTests(name, legs) {
  const cases = Object.entries(legs).map(([title, leg]) => [`the ${title} screens`, async (site) => {
    const faults = [];
    await leg(site, Deno.env.get("LOCALE") ?? "en-GB", async (state, page) => {
      faults.push(...(await screenFaults(page)).map((fault) => `${state}, ${fault}`));
    });
    assert.deepEqual(faults, []);
  }]);
  siteTests(name, Object.fromEntries(cases), { ...LIVELY, addresses: SHOWN_ADDRESSES });
}
