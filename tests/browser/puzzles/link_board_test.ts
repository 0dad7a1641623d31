// The Lianliankan board under a real mouse and finger: no tap is lost, and the grid is where the tiles are.
import assert from "node:assert/strict";
import { cellAt } from "../../../game/core/grid.ts";
import { formatBoard, kindOf, parseBoard } from "../../../game/link/board.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { findLink, listMoves } from "../../../game/link/path.ts";
import { buildThemes } from "../../../server/build/themes.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { runFrames, skipTime, stoppedClock } from "../clocks.ts";
import { middleOf, setHidden, swipe } from "../gestures.ts";
import { boardText, button, clearBoard, playPair, reach, readCells, tap, tilesLeft } from "../play.ts";
import { canvasImage, hears } from "../screen.ts";
import { MOVING, SCREENS, SHARP_PHONE, siteTests } from "../site.ts";
import { clockText, hinted, itemCount, placesOf, resumeOn, saveWhere, selected } from "../solo.ts";
import { goTo, story } from "../story.ts";
import { lendPainter } from "./painter.ts";

const FACES = buildThemes().animals.map(({ svg, names }) => [names.en, svg]);

const placeOf = ({ position: { board } }, tile) => cellAt(board, board.cells.indexOf(tile));
const tilesOf = (round) => round.position.board.cells.filter(Boolean);
const kindsIn = (round) => new Set(tilesOf(round).map(kindOf)).size;
const isDead = ({ effects }) => effects.some(({ dead }) => dead);

/** The names of the cells under which the canvas has anything but the upright tile that the cell names. */
function misdrawnCells(page) {
  return page.evaluate(async (faces) => {
    const canvas = document.querySelector(".board canvas");
    const frame = canvas.getBoundingClientRect();
    const ratio = canvas.width / frame.width;
    const wrong = [];
    for (const cell of document.querySelectorAll("[role=gridcell]")) {
      const box = cell.getBoundingClientRect();
      const [x, y, width, height] = [box.x - frame.x, box.y - frame.y, box.width, box.height]
        .map((length) => Math.round(length * ratio));
      const drawn = canvas.getContext("2d").getImageData(x, y, width, height).data;
      const face = new Map(faces).get(cell.ariaLabel.split(",")[0]);
      const wanted = face &&
        (await globalThis.paintedTile(face, width, height)).getImageData(0, 0, width, height);
      if (drawn.some((value, at) => Math.abs(value - (wanted?.data[at] ?? 0)) > 8)) {
        wrong.push(cell.ariaLabel);
      }
    }
    return wrong;
  }, FACES);
}

/** Faces are decoded a moment after the page opens. */
async function drawnAsTwin(page) {
  await until(
    async () => !await runFrames(page, 2000) && (await misdrawnCells(page)).length === 0,
    "the tiles",
  );
}

siteTests("the Lianliankan board", {
  "on a laptop": story({ hasTouch: true, prepare: stoppedClock }, {
    async "AAAA: of three taps inside one animation, two go and the third is selected"(page) {
      const { save, round, move } = saveWhere((round) => round.position.left === 4 && kindsIn(round) === 1);
      await resumeOn(page, save);
      const third = placeOf(round, tilesOf(round).find((tile) => tile !== move.a && tile !== move.b));
      await tap(page, placeOf(round, move.a), placeOf(round, move.b), third);
      assert.equal(await tilesLeft(page), 2);
      assert.deepEqual(await selected(page), [third]);
    },

    async "BB/AA: a hint during a fall points at where the tiles land, and twenty cost one"(page) {
      const { save, round, move } = saveWhere(
        (round, next) =>
          round.position.left === 4 && round.position.shuffles === 0 && !isDead(next) &&
          tilesOf(next.round).every((tile) => placeOf(next.round, tile).row > placeOf(round, tile).row),
        { setup: { ...levelSetup(1), gravity: "down" } },
      );
      await resumeOn(page, save);
      await tap(page, placeOf(round, move.a), placeOf(round, move.b));
      for (let asked = 0; asked < 20; asked++) await page.keyboard.press("h");
      assert.deepEqual(await hinted(page), await placesOf(page, `:not([data-kind=""])`));
      assert.deepEqual((await hinted(page)).map(({ row }) => row), [3, 3]);
      assert.equal(await itemCount(page, "hint"), 2);
    },

    async "AB/BA: a dead board is announced, spends a shuffle and can be cleared"(page) {
      const { save, round, move } = saveWhere((round, next) => isDead(next) && round.position.shuffles === 0);
      await resumeOn(page, save);
      await tap(page, placeOf(round, move.a), placeOf(round, move.b));
      await hears(page, t.deadBoard);
      assert.equal(await itemCount(page, "shuffle"), 2);
      await clearBoard(page);
      await reach(page, "won");
    },

    async "a shuffle drops the selection, and an empty cell selects nothing"(page) {
      await goTo(page, "#/link?level=1&seed=7");
      const [empty] = await playPair(page);
      await tap(page, (await placesOf(page, `:not([data-kind=""])`))[0]);
      assert.equal((await selected(page)).length, 1);
      await button(page, t.items.shuffle).click();
      assert.deepEqual(await selected(page), []);
      await tap(page, empty);
      assert.deepEqual(await selected(page), []);
    },

    async "a press that drifts five pixels selects its tile, by mouse and by finger"(page) {
      await goTo(page, "#/link?level=1&seed=7");
      const cells = await readCells(page);
      const [x, y] = middleOf(cells[1][1]);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 5, y);
      await page.mouse.up();
      assert.deepEqual(await selected(page), [{ row: 1, col: 1 }]);
      await tap(page, { row: 1, col: 1 });
      assert.deepEqual(await selected(page), []);
      await swipe(page, [x, y], [x, y + 5]);
      assert.deepEqual(await selected(page), [{ row: 1, col: 1 }]);
    },

    async "a still board asks for no frames, while its clock runs"(page) {
      for (const hash of ["#/link?level=1&seed=7&gravity=down", "#/slide?size=3&seed=7"]) {
        await goTo(page, hash);
        await page.keyboard.press("h");
        await page.waitForSelector("[data-hint]");
        // Art that arrives late asks for a frame of its own, so it may take more than one try.
        await until(async () => {
          await runFrames(page, 2000, 2);
          const before = await clockText(page);
          await skipTime(page, 1000);
          await until(async () => await clockText(page) !== before);
          return await page.evaluate(() => globalThis.wantedFrames.size === 0);
        }, `a tick with no frame at ${hash}`);
      }
    },

    async "with reduced motion a shuffle is in place in the next frame, and otherwise it swirls"(page) {
      for (const reducedMotion of ["reduce", "no-preference"]) {
        await page.emulateMedia({ reducedMotion });
        await goTo(page, "#/link?level=1&seed=7");
        await lendPainter(page);
        await drawnAsTwin(page);
        await page.keyboard.press("s");
        const moves = reducedMotion !== "reduce";
        assert.equal(await runFrames(page, 16), moves);
        assert.equal((await misdrawnCells(page)).length > 0, moves);
      }
    },

    async "30, 60 and 120 Hz show the same picture and the same clock at the same moment"(page) {
      const seen = [];
      for (const rate of [30, 60, 120]) {
        await goTo(page, "#/link?level=1&seed=7&gravity=down");
        const dealtAt = await page.evaluate(() => globalThis.skipped);
        await lendPainter(page);
        await drawnAsTwin(page);
        await page.evaluate(
          (skipped) => Object.assign(globalThis, { skipped }).Math.random = () => 0.5,
          dealtAt + 60_000,
        );
        await playPair(page, (moves) => moves.at(-1));
        assert.ok(await runFrames(page, 200, rate / 5), "the animation is under way");
        const image = await canvasImage(page);
        await runFrames(page, 800, rate * 0.8);
        await page.keyboard.press("p");
        seen.push({ image, clock: await clockText(page) });
      }
      assert.deepEqual(seen.map(({ clock }) => clock), ["0:29", "0:29", "0:29"]);
      assert.equal(new Set(seen.map(({ image }) => image)).size, 1);
    },

    async "a blocked pair and an unlike pair stay, and the reason is spoken, and shown clear of the board"(
      page,
    ) {
      await goTo(page, "#/link?level=3&seed=7");
      const board = parseBoard(await boardText(page));
      const pairs = board.cells.flatMap((_, b) => board.cells.slice(0, b).map((_, a) => [a, b]));
      const places = (pair) => pair.map((index) => cellAt(board, index));
      const alike = ([a, b]) => board.cells[a] === board.cells[b];
      const blocked = places(pairs.find((pair) => alike(pair) && !findLink(board, ...places(pair))));
      await tap(page, ...blocked);
      await hears(page, t.refusals.blocked);
      for (const viewport of [SCREENS.phone, SCREENS.landscape]) {
        await page.setViewportSize(viewport);
        await until(async () => {
          const table = await page.locator(".table").boundingBox();
          const { y, height } = await page.locator(".toast", { hasText: t.refusals.blocked }).boundingBox();
          return y >= table.y + table.height - 1 && y + height <= viewport.height + 1;
        }, "the reason under the board");
      }
      await tap(page, blocked[1], ...places(pairs.find((pair) => !alike(pair))));
      await hears(page, t.refusals.different);
      assert.equal(await boardText(page), formatBoard(board));
    },
  }),

  "on a phone": story({ ...SHARP_PHONE, prepare: stoppedClock }, {
    async "AA/BB: a finger on a vanishing tile costs the next pair no tap"(page) {
      const { save, round, move } = saveWhere((round, next) =>
        round.position.left === 4 && kindsIn(round) === 2 && !isDead(next)
      );
      await resumeOn(page, save);
      const cells = await readCells(page);
      const others = tilesOf(round).filter((tile) => kindOf(tile) !== kindOf(move.a));
      for (const { row, col } of [move.a, move.b, move.a, ...others].map((tile) => placeOf(round, tile))) {
        await page.touchscreen.tap(...middleOf(cells[row][col]));
      }
      await reach(page, "won");
    },

    async "each grid cell lies exactly over its upright tile, also after turning the phone"(page) {
      await goTo(page, "#/link?level=3&seed=7&gravity=down");
      await lendPainter(page);
      await playPair(page);
      const board = await boardText(page);
      const isTurned = async () => (([[first, second]]) => first.x === second.x)(await readCells(page));
      assert.ok(await isTurned());
      await drawnAsTwin(page);
      await page.getByRole("img", { name: t.gravityIs(t.gravities.left) }).waitFor();

      const [first, second] = listMoves(parseBoard(board))[0];
      await tap(page, first);
      await page.setViewportSize(SCREENS.landscape);
      await page.getByRole("img", { name: t.gravityIs(t.gravities.down) }).waitFor();
      assert.ok(!await isTurned());
      assert.equal(await boardText(page), board);
      await tap(page, second);
      assert.equal(await tilesLeft(page), 44);
      await drawnAsTwin(page);
    },
  }),

  async "a frame that repaints only what changed equals one that is painted whole"(site) {
    const page = await site.open("#/link?level=7&seed=3&gravity=centre", {
      ...SHARP_PHONE,
      deviceScaleFactor: 1.75,
      prepare: stoppedClock,
    });
    await lendPainter(page);
    await drawnAsTwin(page);
    const acts = {
      pair: () => playPair(page),
      combo: () => playPair(page, (moves) => moves.at(-1)),
      hint: () => page.keyboard.press("h"),
      selection: () => tap(page, { row: 3, col: 3 }),
      bomb: () => page.keyboard.press("b"),
      shuffle: () => page.keyboard.press("s"),
    };
    for (const [name, act] of Object.entries(acts)) {
      await act();
      for (let frame = 0; frame < 4; frame++) {
        await runFrames(page, 240, 6);
        const patched = await canvasImage(page);
        await setHidden(page, false);
        assert.ok(patched === await canvasImage(page), `the ${name} left a smear`);
      }
    }
  },
}, MOVING);
