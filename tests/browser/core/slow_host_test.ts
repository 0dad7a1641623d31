// What a screen does when the host's answer comes late, or never.
import assert from "node:assert/strict";
import { en as t } from "../../static/wording.ts";
import { button, phaseOf, reach } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";

/** Holds back the next such request. `held` resolves with its route. */
async function holdNext(page, path) {
  const { promise: held, resolve } = Promise.withResolvers();
  let count = 0;
  await page.route(`**/api/${path}`, (route) => count++ === 0 ? resolve(route) : route.continue());
  return { held };
}

/** Answers a held request, with `json` or else from the host, and waits until the page has acted on it. */
async function answer(page, route, json) {
  const finished = page.waitForEvent("requestfinished", (request) => request === route.request());
  await Promise.all([finished, json ? route.fulfill({ json }) : route.continue()]);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

async function playSolo(page) {
  await page.evaluate(() => location.hash = "#/link?seed=1");
  await reach(page, "playing");
}

siteTests("a slow host", {
  async "a late answer to a room code or a new PIN leaves the player in their game"(site) {
    const page = await site.open("#/together");
    const code = page.getByRole("textbox", { name: t.roomCode });
    const mistyped = await holdNext(page, "codes/1111");
    await code.fill("1111");
    const late = await mistyped.held;
    await code.fill("2222");
    await sees(page, t.refusals["no-such-room"]);
    const corrected = await holdNext(page, "codes/3333");
    await code.fill("3333");
    const later = await corrected.held;
    await playSolo(page);
    for (const route of [late, later]) await answer(page, route, { id: "0".repeat(26) });
    assert.equal(await phaseOf(page), "playing");

    await page.evaluate(() => location.hash = "#/players");
    await button(page, t.newPlayer).click();
    await page.getByRole("textbox", { name: t.nickname }).fill("Mei");
    await page.getByRole("textbox", { name: t.optionalPin }).fill("1234");
    const pin = await holdNext(page, "player/pin");
    await button(page, t.save).click();
    const route = await pin.held;
    await button(page, t.close).click();
    await playSolo(page);
    await answer(page, route);
    assert.equal(await phaseOf(page), "playing");
  },

  async "a class's names outlast their dialog, and a failure is told after it has closed"(site) {
    const page = await site.open("#/roster", site.hostPc);
    const names = page.getByRole("textbox", { name: t.classNames });
    await button(page, t.addClass).click();
    await names.fill("Mei\nBo");
    const { held } = await holdNext(page, "host/players");
    await button(page, t.classAdd(2)).click();
    const route = await held;
    await page.mouse.click(2, 2);
    await names.waitFor({ state: "detached" });
    await route.abort();
    await page.locator(".toast", { hasText: t.refusals["no-host"] }).waitFor();

    await button(page, t.addClass).click();
    assert.equal(await names.inputValue(), "Mei\nBo");
    await button(page, t.classAdd(2)).click();
    await sees(page, t.rosterSelectAll(2));
    const boxOf = (selector) => page.locator(selector).boundingBox();
    const [head, list] = [await boxOf(".roster-head"), await boxOf(".roster ul")];
    assert.equal(list.width, head.width);
    await button(page, t.addClass).click();
    assert.equal(await names.inputValue(), "");
  },
});
