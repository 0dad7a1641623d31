// Gamepads and keyboard halves at one screen, from the start screen to the champion.
import assert from "node:assert/strict";
import { listMoves, parseBoard } from "../../../game/mod.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { give } from "../brawl/brawl.ts";
import { choose, hesitate, pad, steer, withPads } from "../pads.ts";
import { button, cell, phaseOf, reach } from "../play.ts";
import { siteTests } from "../site.ts";
import { openScreen, startRound, zone } from "./zones.ts";

const cursor = (page, number) => page.locator(`[role=gridcell]:has([data-cursor="${number}"])`);
const placeOf = (page, number) =>
  cursor(page, number).evaluate(({ dataset }) => `${dataset.row},${dataset.col}`);
const devices = (page) => page.locator("[data-zone] option:checked").allTextContents();
const tiles = (within) => within.locator(`[role=gridcell]:not([data-kind=""])`);
const entrantAt = (state, number) =>
  state().match.entrants.find(({ id }) => state().members.find((each) => each.id === id).zone === number);

async function pairsIn(within) {
  const text = await within.locator("[role=row]").evaluateAll((rows) =>
    rows.map((row) => [...row.children].map(({ dataset }) => dataset.kind || ".").join("")).join("/")
  );
  return listMoves(parseBoard(text)).map((pair) => pair.map((place) => cell(within, place)));
}

async function pick(page, number, press, tile) {
  await steer(press, cursor(page, number), tile);
  await press("A");
}

siteTests("gamepads and keys at one screen", {
  async "pads alone go from the start screen to the champion and play again"(site) {
    const page = await site.open("", { prepare: withPads });
    const [first, second, third] = [0, 1, 2].map((index) => pad(page, index));
    await first("A");
    await choose(page, first, button(page, t.settings));
    const music = page.getByRole("switch", { name: t.music });
    const wasOn = await music.isChecked();
    await choose(page, first, music);
    assert.equal(await music.isChecked(), !wasOn);
    await first("B");
    await choose(page, first, button(page, t.oneScreen));
    await reach(page, "lobby");

    await second("A", "A");
    await first("A");
    await third("A");
    assert.deepEqual([await devices(page), await phaseOf(page)], [[2, 1, 3].map(t.padN), "lobby"]);
    await third("B", "B");
    assert.deepEqual(await devices(page), [2, 1].map(t.padN));
    await hesitate(page);
    await choose(page, first, zone(page, 1).getByRole("combobox"));
    await choose(page, first, button(page.getByRole("dialog"), t.padN(1)));
    assert.deepEqual(await devices(page), [1, 2].map(t.padN));

    await choose(page, first, button(page, t.startMatch));
    await reach(page, "countdown");
    site.skip(COUNTDOWN);
    await reach(page, "playing");
    const [pair] = await pairsIn(zone(page, 2));
    const count = await tiles(zone(page, 2)).count();
    for (const tile of pair) await pick(page, 2, second, tile);
    await first("Y");
    assert.deepEqual([await placeOf(page, 1), await tiles(zone(page, 2)).count()], ["0,0", count - 2]);
    assert.deepEqual(await Promise.all([1, 2].map((n) => zone(page, n).locator("[data-hint]").count())), [
      2,
      0,
    ]);

    await first.unplug();
    await zone(page, 1).getByText(t.padUnplugged).waitFor();
    await third("A", "Down");
    assert.notEqual(await placeOf(page, 1), "0,0");
    await page.reload();
    await zone(page, 2).getByText(t.padAsleep).waitFor();
    await reach(page, "playing");
    await second("A", "Down");
    assert.deepEqual([await placeOf(page, 1), await page.locator("[aria-selected=true]").count()], [
      "0,0",
      0,
    ]);
    assert.notEqual(await placeOf(page, 2), "0,0");

    await second("Start");
    await reach(page, "paused");
    await second("Start");
    await reach(page, "playing");
    await second("Start");
    await hesitate(page);
    await choose(page, second, button(page, t.consoleEndRound));
    await choose(page, second, page.locator("dialog .primary"));
    await reach(page, "standings");
    await choose(page, second, button(page, t.consoleTitle));
    await choose(page, second, button(page, t.consoleFinish));
    await choose(page, second, page.locator("dialog .primary"));
    await reach(page, "champion");
    await choose(page, second, button(page, t.seriesAgain));
    await reach(page, "lobby");
    assert.deepEqual(await devices(page), [3, 2].map(t.padN));

    await second.unplug();
    const reads = await page.evaluate(() => globalThis.padReads);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
    assert.equal(await page.evaluate(() => globalThis.padReads), reads);
  },

  async "a pad and a keyboard half share one board, and each pair is its own seat's"(site) {
    const { page, state } = await openScreen(site, "?players=2&mode=grab&level=1", { prepare: withPads });
    const gamepad = pad(page, 0);
    const keys = (name) => page.keyboard.press(name === "A" ? "Enter" : `Arrow${name}`);
    await keys("A");
    await page.keyboard.press("Space");
    assert.deepEqual(await devices(page), [t.keyHalves.right, t.keyHalves.left]);
    await page.keyboard.press("KeyQ");
    await page.keyboard.press("Tab");
    await button(page, t.startMatch).press("Space");
    await reach(page, "countdown");
    site.skip(COUNTDOWN);
    await reach(page, "playing");
    assert.equal(await page.getByRole("grid").count(), 2);
    await gamepad("A");
    await until(async () => await page.getByRole("grid").count() === 1, "one board");

    const pairs = await pairsIn(page);
    const [a, b] = pairs[0];
    const [c, d] = pairs.find((pair) => pair.every((tile) => ![`${a}`, `${b}`].includes(`${tile}`)));
    await pick(page, 1, keys, a);
    await pick(page, 2, gamepad, c);
    assert.equal(await page.locator("[aria-selected=true]").count(), 2);
    await d.click();
    await pick(page, 1, keys, b);
    await until(() => entrantAt(state, 1).pairs === 1, "the keys' pair");
    await pick(page, 1, keys, c);
    await pick(page, 2, gamepad, d);
    await until(async () => await tiles(page).count() === 20, "the pad's pair");
    assert.deepEqual([1, 2].map((number) => entrantAt(state, number).pairs), [1, 1]);
    assert.equal(await page.locator("[aria-selected=true], .cursor-pin").count(), 0);
  },

  async "in Brawl a pad throws its own item, and steers a mirrored board as it is seen"(site) {
    const { page, state } = await openScreen(site, "?players=3&mode=brawl&level=1", { prepare: withPads });
    const pads = [0, 1, 2].map((index) => pad(page, index));
    for (const press of pads) await press("A");
    await startRound(site, page);
    const seatOf = (number) => state().match.entrants.indexOf(entrantAt(state, number));
    for (const number of [1, 2]) give(site, state, seatOf(number), [null, "mirror", null]);
    await zone(page, 2).locator("[data-gift=mirror]").waitFor();
    await pads[1]("LT", "B", "LT", "LB");
    const hit = page.locator("[data-zone]:has(.mirrored)");
    const number = Number(await hit.getAttribute("data-zone"));
    assert.deepEqual(
      await page.locator("[data-zone]:has([data-gift=mirror])").evaluateAll((all) =>
        all.map(({ dataset }) => dataset.zone)
      ),
      ["1"],
    );
    await pads[number - 1]("Down", "Left", "Left");
    const before = await cursor(page, number).boundingBox();
    await pads[number - 1]("Right");
    const after = await cursor(page, number).boundingBox();
    assert.deepEqual([Math.round((after.x - before.x) / before.width), after.y], [1, before.y]);
  },

  async "in Memory only the player whose turn it is turns a tile"(site) {
    const { page, state } = await openScreen(site, "?players=2&mode=memory", { prepare: withPads });
    const pads = [0, 1].map((index) => pad(page, index));
    for (const press of pads) await press("A");
    await startRound(site, page);
    const mover = state().match.memory[0].player === entrantAt(state, 1).id ? 1 : 2;
    await pads[2 - mover]("A");
    await pads[mover - 1]("A");
    await cursor(page, mover).and(page.locator("[aria-selected=true]")).waitFor();
    assert.equal(await page.locator("[role=gridcell][data-kind]").count(), 1);

    // The other player goes over to touch, and still has to wait.
    await pads[0]("Start");
    await page.getByRole("dialog").getByLabel(t.deviceOfZone(3 - mover)).selectOption(t.touchOrMouse);
    await pads[0]("Start");
    await reach(page, "playing");
    await page.locator("[role=gridcell]").last().tap();
    await page.locator(".toast", { hasText: t.padN(mover) }).waitFor();
    assert.equal(state().match.memory[0].sights, 1);
  },
});
