// Playing without a pointer: by keyboard alone, by gamepad, and by what the live region says.
import assert from "node:assert/strict";
import { listMoves, parseBoard, solveSlide } from "../../../game/mod.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { skipTime, stoppedClock } from "../clocks.ts";
import { boardText, cell, phaseOf, reach, readCells, slideTiles, tilesLeft } from "../play.ts";
import { hears, sees } from "../screen.ts";
import { LAPTOP, SCREENS, siteTests } from "../site.ts";
import { hinted, itemCount, placesOf, selected } from "../solo.ts";
import { goTo, story } from "../story.ts";

const PAD = { A: 0, B: 1, X: 2, Y: 3, RB: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

async function tabTo(page, name) {
  for (let tabs = 0; tabs < 40; tabs++) {
    await page.keyboard.press("Tab");
    const focused = await page.evaluate(() => {
      const control = document.querySelector("button:focus, input:focus");
      return control?.ariaLabel ?? control?.innerText ?? "";
    });
    if (focused.trim().startsWith(name)) return;
  }
  assert.fail(`Tab never reaches ${name}`);
}

async function enter(page, name) {
  await tabTo(page, name);
  await page.keyboard.press("Enter");
}

/** Chooses both tiles of a pair, steering only by where they are on the screen. */
async function steerToPair(page, press, choose) {
  const cells = await readCells(page);
  let [from] = await placesOf(page, ":focus");
  for (const to of listMoves(parseBoard(await boardText(page)))[0]) {
    const [here, there] = [cells[from.row][from.col], cells[to.row][to.col]];
    const across = Math.round((there.x - here.x) / here.width);
    const down = Math.round((there.y - here.y) / here.height);
    for (let i = 0; i < Math.abs(across); i++) await press(across > 0 ? "Right" : "Left");
    for (let i = 0; i < Math.abs(down); i++) await press(down > 0 ? "Down" : "Up");
    await choose();
    from = to;
  }
}

/** Connects a gamepad. `hold` sets its state until the page has read it, and then lets go likewise. */
async function connectPad(page) {
  await page.evaluate(() => {
    let [state, wasRead] = [{}, () => {}];
    navigator.getGamepads = () => {
      wasRead();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === state.button }));
      return [null, { buttons, axes: state.axes ?? [0, 0] }];
    };
    globalThis.setPad = (next) => new Promise((resolve) => [state, wasRead] = [next, resolve]);
    dispatchEvent(new Event("gamepadconnected"));
  });
  return (state) =>
    page.evaluate((state) => globalThis.setPad(state).then(() => globalThis.setPad({})), state);
}

siteTests("playing without a pointer", {
  "on one device": story({ viewport: SCREENS.phone, prepare: stoppedClock }, {
    async "the keyboard goes from the menu to a saved record, on a turned board"(page) {
      await enter(page, t.levels);
      await tabTo(page, t.levelN(1));
      await page.keyboard.press("ArrowRight");
      await sees(page, `${t.levelN(2)} ·`);
      await page.keyboard.press("ArrowLeft");
      await enter(page, t.play);
      await reach(page, "playing");
      await skipTime(page, 20_000);
      for (let left = 22; left >= 0; left -= 2) {
        await steerToPair(
          page,
          (way) => page.keyboard.press(`Arrow${way}`),
          () => page.keyboard.press("Enter"),
        );
        assert.equal(await tilesLeft(page), left);
      }
      await hears(page, t.cleared);
      await tabTo(page, t.nickname);
      await page.keyboard.type("Nr. Hbsp");
      await page.keyboard.press("Enter");
      await sees(page, t.placed(1));
      await enter(page, t.records);
      await sees(page, "Nr. Hbsp");
    },

    async "the keyboard goes from the menu to a solved picture"(page) {
      await page.setViewportSize(LAPTOP);
      await goTo(page, "#/");
      await enter(page, t.picturePuzzle);
      await enter(page, t.play);
      await reach(page, "playing");
      const tiles = await slideTiles(page);
      for (const piece of solveSlide(tiles)) {
        const [from, gap] = [tiles.indexOf(piece), tiles.indexOf(0)];
        await page.keyboard.press(
          `Arrow${{ "1": "Right", "-1": "Left", "3": "Down", "-3": "Up" }[gap - from]}`,
        );
        [tiles[from], tiles[gap]] = [0, piece];
      }
      await hears(page, t.solved);
    },

    async "a screen reader is told the tiles, a hint as it is seen, and a match"(page) {
      await page.setViewportSize(SCREENS.phone);
      await goTo(page, "#/link?level=1&seed=7");
      await page.keyboard.press("h");
      const pair = await hinted(page);
      const [name] = (await cell(page, pair[0]).getAttribute("aria-label")).split(",");
      const places = pair.map(({ row, col }) => t.place(col + 1, 4 - row));
      await hears(page, t.hintIs(name, ...places));
      for (const place of places) {
        await page.getByRole("gridcell", { name: t.cellName(name, place, true) }).dispatchEvent("click");
      }
      await hears(page, t.matched(name, 22, null));
    },

    async "keys pause, open Help and ask before a restart, and the cursor comes back"(page) {
      await page.setViewportSize(LAPTOP);
      await goTo(page, "#/link?level=1&seed=7");
      for (const key of ["b", "ArrowRight", "?"]) await page.keyboard.press(key);
      await page.getByRole("dialog", { name: t.help }).waitFor();
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      assert.equal(await phaseOf(page), "paused");
      await enter(page, t.resume);
      assert.deepEqual([await placesOf(page, ":focus"), await selected(page)], [[{ row: 0, col: 1 }], []]);
      await page.keyboard.press("r");
      assert.equal(await tilesLeft(page), 22);
      await enter(page, t.restart);
      assert.deepEqual([await phaseOf(page), await tilesLeft(page)], ["playing", 24]);
    },

    async "a gamepad steers, chooses, uses items and pauses"(page, site) {
      await page.setViewportSize(SCREENS.phone);
      await goTo(page, "#/link?level=1&seed=7");
      const hold = await connectPad(page);
      const press = (name) => hold({ button: PAD[name] });
      await hold({ axes: [0.2, 0.9] });
      assert.deepEqual(await placesOf(page, ":focus"), [{ row: 0, col: 1 }]);
      await steerToPair(page, press, () => press("A"));
      assert.equal(await tilesLeft(page), 22);
      for (const name of ["Y", "X", "B", "RB", "Start"]) await press(name);
      const counts = await Promise.all(
        ["hint", "shuffle", "bomb", "time"].map((item) => itemCount(page, item)),
      );
      assert.deepEqual([counts, await phaseOf(page)], [[2, 2, 0, 0], "paused"]);
      await press("Start");
      await reach(page, "playing");

      await page.goto(`${site.origin}/#/slide?size=3&seed=7`);
      const tiles = await until(async () => (await slideTiles(page)).length === 9 && slideTiles(page));
      const gap = tiles.indexOf(0);
      await press(gap < 3 ? "Up" : "Down");
      assert.equal((await slideTiles(page)).indexOf(0), gap < 3 ? gap + 3 : gap - 3);
    },
  }),
});
