// Several players at one screen: their touches, what each is told, and the way from the lobby to the champion.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { postDeck } from "../decks/decks.ts";
import { middleOf } from "../gestures.ts";
import { button, phaseOf, reach, textOf } from "../play.ts";
import { SCREENS, siteTests } from "../site.ts";
import { cellsIn, Glass, openScreen, pairIn, startRound, zone } from "./zones.ts";

const PALM = 9;

const tilesIn = (cells) => cells.flat().filter(({ kind }) => kind).length;
const boardsOf = (page, numbers) => Promise.all(numbers.map((number) => cellsIn(page, number)));
const dialog = (page, name) => page.getByRole("dialog", { name });

siteTests("one screen", {
  async "three play at once beside a palm, from the lobby to the champion"(site) {
    const { page, state } = await openScreen(site, "?players=3&rounds=2&level=1");
    assert.equal(await page.locator("[data-zone]").count(), 3);
    await page.evaluate(() => {
      const phases = globalThis.phases = new Set(["lobby"]);
      new MutationObserver(() => phases.add(document.querySelector("main").dataset.phase))
        .observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
    });
    const glass = await Glass.on(page);
    // It comes down in the lobby, and slides as a palm does.
    await glass.down({ [PALM]: [400, 330] });
    await glass.move({ [PALM]: [400, 270] });
    await startRound(site, page);
    await glass.down({ [PALM + 1]: middleOf(await zone(page, 2).locator(".name").boundingBox()) });

    const dealt = await boardsOf(page, [1, 2, 3]);
    assert.equal(new Set(dealt.map(textOf)).size, 3);
    const [a, b, c] = dealt.map(pairIn);
    await glass.down({ 1: a[0] });
    await glass.down({ 2: b[0] });
    await glass.up(1);
    await glass.down({ 3: c[0], 1: a[1] });
    // A finger that strays into a neighbour's zone does nothing there.
    await glass.move({ 2: a[0], [PALM]: [300, 200] });
    await glass.up(2, 3);
    await glass.tap({ 2: b[1], 3: c[1] });
    await glass.up(1);
    assert.deepEqual((await boardsOf(page, [1, 2, 3])).map(tilesIn), [22, 22, 22]);
    assert.equal(await page.evaluate(() => visualViewport.scale + String(getSelection())), "1");

    await page.keyboard.press("h");
    await glass.tap({ 3: middleOf(await button(zone(page, 3), "Hint").boundingBox()) });
    await zone(page, 3).locator("[data-hint]").first().waitFor();
    assert.equal(await page.locator("[data-hint]").count(), 2);

    for (let left = 22; left > 0; left -= 2) {
      for (const point of pairIn(await cellsIn(page, 2))) await glass.tap({ 2: point });
    }
    assert.equal(await zone(page, 2).locator("[data-place]").textContent(), "1");
    assert.equal(await phaseOf(page), "playing");
    await glass.up(PALM, PALM + 1);

    async function endRound() {
      await button(page, "Pause").click();
      await reach(page, "paused");
      await button(page, "End round").click();
      await button(dialog(page, "End round"), "End round").click();
    }
    await endRound();
    await reach(page, "standings");
    await startRound(site, page, "Next round");
    await endRound();
    await reach(page, "champion");
    site.skip(12_000);
    const winner = state().members.find(({ zone }) => zone === 2);
    await page.getByRole("heading", { name: new RegExp(`${winner.name}.* is the champion`) }).waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    assert.match(download.suggestedFilename(), /\.xlsx$/);
    await button(page, "Play again").click();
    await reach(page, "lobby");
    assert.equal(
      await page.evaluate(() => [...globalThis.phases].join()),
      "lobby,countdown,playing,paused,standings,champion",
    );
  },

  async "of two who tap the same cards one gets them, and a miss stays in its zone"(site) {
    const deck = await postDeck(site, [..."abcdefgh"].map((word) => [word, word + word]));
    const { page, state } = await openScreen(site, `?mode=grab&deck=${deck}`);
    await startRound(site, page);
    const glass = await Glass.on(page);
    const [left, right] = await boardsOf(page, [1, 2]);
    const [a, b] = [left, right].map(pairIn);
    await glass.tap({ 1: a[0], 2: b[0] });
    await glass.tap({ 1: a[1], 2: b[1] });
    await page.locator(".zone .toast").waitFor();
    const { entrants, rounds: [{ position }] } = state().match;
    assert.deepEqual(entrants.map(({ pairs }) => pairs).sort(), [0, 1]);
    assert.equal(await page.locator(".board.locked").count(), 0);
    const after = await boardsOf(page, [1, 2]);
    assert.deepEqual(after.map(tilesIn), [position.left, position.left]);

    const cell = (side) => zone(page, 2).locator(`[data-side=${side}]`);
    const kind = await cell("front").first().getAttribute("data-kind");
    for (const each of [cell("front"), cell("back").and(page.locator(`:not([data-kind="${kind}"])`))]) {
      await glass.tap({ 2: middleOf(await each.first().boundingBox()) });
    }
    const lockedIn = await page.evaluate(() =>
      [...document.querySelectorAll(".board.locked")].map((board) => board.closest(".zone").dataset.zone)
    );
    assert.deepEqual(lockedIn, ["2"]);
    assert.equal(await page.locator(".toasts .toast").count(), 0);
    const [toast, table] = await Promise.all(
      [".toast", ".table"].map((part) => zone(page, 2).locator(part).boundingBox()),
    );
    assert.ok(toast.x >= table.x - 1 && toast.y >= table.y + table.height - 1);

    await button(page, "Pause").click();
    await button(page, "Leave").click();
    await button(dialog(page, "Leave the party"), "Leave").click();
    await reach(page, "menu");
    for (const [query, said] of [["players=5", "This link doesn't work"], ["deck=none", /deck/]]) {
      await page.goto(`${site.origin}/#/here?${query}`);
      await page.getByRole("heading", { name: said }).waitFor();
    }
  },

  async "two who face each other swipe their own way, whichever way the tablet lies"(site) {
    const { page, state } = await openScreen(site, "?rounds=1", { viewport: SCREENS.tablet });
    const facing = page.getByRole("switch", { name: "Face to face" });
    assert.ok(await facing.isChecked());
    await facing.uncheck();
    await facing.check();
    await button(page, "Rounds").click();
    await button(dialog(page, "Rounds"), "Change").click();
    await page.getByRole("radio", { name: "Picture" }).check();
    await until(() => state().series.playlist[0].game.puzzle === "slide");
    for (const name of ["Round 1", "Rounds"]) await button(dialog(page, name), "Done").click();
    await startRound(site, page);
    const glass = await Glass.on(page);

    for (const viewport of [SCREENS.tablet, { width: 1180, height: 820 }]) {
      await page.setViewportSize(viewport);
      await page.locator(viewport.width > viewport.height ? ".zones.sideways" : ".zones").waitFor();
      const boards = (await boardsOf(page, [1, 2])).map((rows) => rows.flat());
      const [near, far] = boards.map((cells) =>
        [0, 1].map((axis) => Math.sign(cells[8].at[axis] - cells[0].at[axis]))
      );
      assert.deepEqual(far, near.map((sign) => -sign));

      const gaps = boards.map((cells) => cells.findIndex(({ kind }) => !kind));
      const movers = gaps.map((gap) => gap % 3 === 0 ? gap + 1 : gap - 1);
      const points = (indexes) => ({ 1: boards[0][indexes[0]].at, 2: boards[1][indexes[1]].at });
      await glass.down(points(movers));
      await glass.move(points(gaps));
      await glass.up(1, 2);
      const after = await boardsOf(page, [1, 2]);
      assert.deepEqual(after.map((rows) => rows.flat().findIndex(({ kind }) => !kind)), movers);
    }
  },

  async "a new player takes a zone, a phone brings the show, and a lost host is said once"(site) {
    const { page, id, state } = await openScreen(site, "?players=3&level=1");
    await button(zone(page, 3), ".*Guest").click();
    await button(page, "New player").click();
    await page.getByRole("textbox").first().fill("Mia");
    await page.getByLabel(/PIN/).fill("2468");
    await button(page, "Save").click();
    await zone(page, 3).getByText("Mia").waitFor();
    await button(zone(page, 1), "Remove").click();
    const seated = () => state().members.filter(({ zone }) => zone).sort((a, b) => a.zone - b.zone);
    await until(() => seated().length === 2 && seated()[1].zone === 2 && seated()[1].name === "Mia");
    const stored = await page.evaluate(() => JSON.parse(localStorage["lianliankan.players"]).data);
    assert.deepEqual(stored.filter(({ name }) => name === "Mia").map(({ hasPin }) => hasPin), [true]);
    assert.notEqual(stored[0].name, "Mia");

    await site.server.join({ room: id, name: "Noor" });
    await startRound(site, page);
    await page.getByRole("list", { name: "Standings" }).getByText("Noor").waitFor();
    await page.getByText(state().code).waitFor();
    assert.equal(await page.locator("[data-zone] [role=grid]").count(), 2);

    await site.server.halt();
    await page.locator(".lost-host").waitFor();
    assert.equal(await page.getByRole("alert").count(), 1);
    await site.server.start();
  },
});
