// A solo game, a deck, an own photo and a duel in WebKit, the engine of every browser on an iPhone.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { boardText, clearBoard, playPair, reach, solvePicture, tilesLeft } from "../browser/play.ts";
import { skipCountdown } from "../browser/rooms.ts";
import { until } from "../server/harness.ts";
import { en as t } from "../static/wording.ts";
import { ENTER } from "./page.ts";
import { boardShows, cellColours, framesTick, resultShows } from "./painting.ts";
import { webkitTests } from "./steps.ts";

const WORDS = "apple 苹果\nice cream 冰淇淋\nteacher 老师\nlibrary 图书馆\numbrella 雨伞\nriver 河流";
const STRIPES = ["red", "lime", "blue"];

/** A JPEG of three upright stripes, one for each column of the puzzle. */
async function stripedPhoto(page) {
  const url = await page.evaluate((stripes) => {
    const context = Object.assign(document.createElement("canvas"), { width: 600, height: 600 }).getContext(
      "2d",
    );
    stripes.forEach((colour, index) => {
      context.fillStyle = colour;
      context.fillRect(200 * index, 0, 200, 600);
    });
    return context.canvas.toDataURL("image/jpeg");
  }, STRIPES);
  return Buffer.from(url.split(",")[1], "base64");
}

/** Plays a pair, sees it go from the canvas, and then wins with this text on the result. */
async function winBoard(page, result) {
  await reach(page, "playing");
  await framesTick(page);
  await boardShows(page);
  const before = await tilesLeft(page);
  await playPair(page);
  assert.equal(await tilesLeft(page), before - 2);
  await boardShows(page);
  await clearBoard(page);
  await reach(page, "won");
  await resultShows(page, result);
}

webkitTests("playing in WebKit", {
  async "a solo game, from the start screen to its result"(page) {
    await page.open("");
    await page.press(t.solo);
    await winBoard(page, "Cleared!");
  },

  async "a deck, from a typed list to its result"(page) {
    await page.open("#/decks/new");
    await page.paste("textarea", WORDS);
    await page.press(t.save);
    await page.press(t.play);
    await winBoard(page, "Not one miss");
  },

  async "an own photo, from its file to the solved puzzle"(page) {
    await page.open("#/pictures");
    await page.chooseFile("全家福.jpg", await stripedPhoto(page));
    await page.press(t.usePhoto);
    await page.press(t.play);
    await reach(page, "playing");
    await framesTick(page);
    await until(async () => {
      const pieces = (await cellColours(page)).filter(({ kind }) => kind > 0);
      return pieces.length === 8 &&
        pieces.every(({ kind, mean }) => mean.indexOf(Math.max(...mean)) === (kind - 1) % STRIPES.length);
    }, "each piece in the colour of its stripe");
    await solvePicture(page);
    await reach(page, "won");
    await resultShows(page, "Solved!");
  },

  async "a duel, with chat and a reload, to the win"(page, site) {
    const [rival] = await site.server.fillRoom(1, { level: 1 });
    await page.open(`#/room/${rival.room.id}`);
    await reach(page, "lobby");
    await page.type(`input[aria-label="${t.chat}"]`, `Hello from WebKit${ENTER}`);
    await until(() => rival.room.chat.some(({ text }) => text === "Hello from WebKit"));
    await rival.ready();
    await page.press(t.ready);
    await skipCountdown(site, rival.room.id, [page], [rival]);
    await rival.move();
    await playPair(page);

    const board = await boardText(page);
    await page.reload();
    await reach(page, "playing");
    assert.equal(await boardText(page), board);
    await winBoard(page, "You win!");
    await until(() => rival.match.verdict);
    await page.press(t.backToLobby);
    await reach(page, "lobby");
  },
});
