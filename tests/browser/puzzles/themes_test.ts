// Every tile theme's faces can be told apart at 30 px, with or without colour blindness.
import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../../server/build/root.ts";
import { emojiSvg } from "../../../server/build/themes.ts";
import { GENTLE_FACES } from "../../../static/puzzles/link/faces.ts";
import { themes } from "../../static/themes.ts";
import { browserTest } from "../chromium.ts";
import { faceDistances, TILE_SIZE } from "./face_distance.ts";
import { lendPainter } from "./painter.ts";

/** Above every pair in LOOK_ALIKES. */
const MIN_DISTANCE = 12.5;
/** Between the faces that a marked player gets. */
const GENTLE_DISTANCE = 16.5;

const LOOK_ALIKES = [
  ["red-apple", "green-apple", "deuteranopia"],
  ["red-apple", "tomato", "deuteranopia"],
  ["tangerine", "peach", "deuteranopia"],
  ["whale", "spouting-whale", "protanopia"],
  ["cat-face", "grinning-cat", "normal"],
  ["cat-face", "cat-with-wry-smile", "normal"],
  ["camel", "two-hump-camel", "normal"],
];

/** Gives a data: URL for each face of its tile as the game paints it, on the felt. */
function paintTiles(page, svgs) {
  return page.evaluate(({ svgs, size }) =>
    Promise.all(svgs.map(async (svg) => {
      const context = await globalThis.paintedTile(svg, size, size);
      context.globalCompositeOperation = "destination-over";
      context.fillStyle = getComputedStyle(document.body).getPropertyValue("--felt");
      context.fillRect(0, 0, size, size);
      return context.canvas.toDataURL();
    })), { svgs, size: TILE_SIZE });
}

browserTest("no two faces in a theme look alike", async (browser, t) => {
  const page = await browser.newPage();
  await page.addStyleTag({ path: join(ROOT, "static", "ui", "tokens.css") });
  await lendPainter(page);
  const measure = async (svgs) => faceDistances(page, await paintTiles(page, svgs));

  await t.step("known look-alikes fall below the threshold", async () => {
    for (const [first, second, vision] of LOOK_ALIKES) {
      const [{ distance }] = (await measure([emojiSvg(first), emojiSvg(second)]))[vision];
      assert.ok(distance < MIN_DISTANCE, `${first} and ${second} measure ${distance} (${vision})`);
    }
  });

  await t.step("red and green apples pass with normal vision", async () => {
    const { normal } = await measure([emojiSvg("red-apple"), emojiSvg("green-apple")]);
    assert.ok(normal[0].distance > MIN_DISTANCE, `they measure ${normal[0].distance}`);
  });

  for (const [id, faces] of Object.entries(themes)) {
    await t.step(id, async () => {
      const pairs = Object.entries(await measure(faces.map((face) => face.svg)))
        .flatMap(([vision, pairs]) => pairs.map((pair) => ({ vision, ...pair })))
        .sort((p, q) => p.distance - q.distance);
      const [{ a, b, distance, vision }] = pairs;
      const pair = `${faces[a].names.en} and ${faces[b].names.en}`;
      const report = `${id}: the closest pair is ${pair}, at ${distance.toFixed(1)} (${vision})`;
      console.log(report);
      assert.ok(distance >= MIN_DISTANCE, report);
      const gentle = pairs.find(({ a, b }) => [a, b].every((index) => GENTLE_FACES.includes(index + 1)));
      assert.ok(gentle.distance >= GENTLE_DISTANCE, `${id}: a gentle board has ${JSON.stringify(gentle)}`);
    });
  }
});
