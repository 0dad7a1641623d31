// The player's own photo in the sliding puzzle, and files that can't be used.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { LIMITS } from "../../../game/core/limits.ts";
import { SCENES } from "../../../game/pictures/picture.ts";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { middleOf } from "../gestures.ts";
import { button, reach } from "../play.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { stored } from "../storage.ts";
import { goTo, story } from "../story.ts";
import { choose, corners, cornersInPlay, HEIC, stripes, turnedByExif } from "./pictures.ts";

function hand(page, type, buffer) {
  return page.evaluate(({ type, bytes }) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "photo.png", { type: "image/png" }));
    const event = type === "drop"
      ? new DragEvent(type, { dataTransfer: data, bubbles: true })
      : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
    document.body.dispatchEvent(event);
  }, { type, bytes: [...buffer] });
}

async function usePhoto(page) {
  await button(page, t.usePhoto).click();
  const corners = await cornersInPlay(page);
  await page.goBack();
  return corners;
}

const hasNumbers = async (page) => await button(page, t.numbers).getAttribute("aria-pressed") === "true";

siteTests("a player's own photo", {
  "one photo after another": story({}, {
    async "a chosen photo is cropped where the square is dragged, and is there after a reload"(page) {
      await goTo(page, "#/pictures");
      await choose(page, await stripes(page, ["red", "lime", "blue"]));
      const box = await page.getByRole("application").boundingBox();
      const [x, y] = middleOf(box);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + box.width / 6, y);
      await page.mouse.up();
      await button(page, t.usePhoto).click();
      await page.reload();
      assert.ok(await page.getByRole("radio", { name: t.yourPhoto }).isChecked());
      assert.equal(await cornersInPlay(page), "lime blue lime blue");
    },

    async "a photo can be dropped or pasted, and its square moved by keys and zoomed"(page) {
      await goTo(page, "#/pictures");
      const file = await stripes(page, ["red", "lime", "blue"]);
      await hand(page, "drop", file);
      for (let nudges = 0; nudges < 10; nudges++) await page.getByRole("application").press("ArrowLeft");
      assert.equal(await usePhoto(page), "red lime red lime");
      await page.waitForSelector("input[type=file]");
      await hand(page, "paste", await stripes(page, ["red", "lime", "blue"], "image/png", 600));
      await page.getByRole("slider").press("End");
      assert.equal(await usePhoto(page), "lime lime lime lime");
    },

    async "a second photo pasted over the first gets a square of its own"(page) {
      await goTo(page, "#/pictures");
      await hand(page, "paste", await stripes(page, Array(5).fill("red")));
      await page.getByRole("application").waitFor();
      await hand(page, "paste", await stripes(page, ["blue"]));
      await until(() => page.locator("dialog canvas").evaluate(({ width, height }) => width === height));
      assert.equal(await usePhoto(page), "blue blue blue blue");
    },

    async "a JPEG is turned upright by its EXIF data, and a transparent PNG gets a plain ground"(page) {
      await goTo(page, "#/pictures");
      await choose(page, turnedByExif(await stripes(page, ["red", "blue"], "image/jpeg")));
      assert.equal(await usePhoto(page), "red red blue blue");
      await choose(page, await stripes(page, ["transparent", "blue"]));
      assert.equal(await usePhoto(page), "ivory blue ivory blue");
    },

    async "each file that can't be used is told apart"(page, site) {
      await goTo(page, "#/pictures");
      const half = async (type) => (await stripes(page, ["red", "blue"], type)).subarray(0, -40);
      const large = join(site.server.dataDir, "large.jpg");
      Deno.writeFileSync(large, new Uint8Array());
      Deno.truncateSync(large, LIMITS.pictureFile + 1);
      await page.setInputFiles("input[type=file]", large);
      await sees(page, t.pictureProblems["file-too-large"]);
      const files = [
        ["file-cut-off", await half("image/jpeg")],
        ["file-empty", Buffer.alloc(0)],
        ["file-cut-off", await half("image/png")],
        ["file-heic", HEIC],
        ["file-cut-off", await half("image/webp")],
        ["file-unreadable", Buffer.from("A shopping list")],
        ["file-cut-off", Buffer.from("\0\0\0\x10ftypavif\0\0\0\0\0\0\x10\0mdat and no more")],
      ];
      for (const [why, buffer] of files) {
        await choose(page, buffer);
        await sees(page, t.pictureProblems[why]);
      }
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject/></svg>`;
      await page.setInputFiles("input[type=file]", {
        name: "a.svg",
        mimeType: "image/svg+xml",
        buffer: Buffer.from(svg),
      });
      await sees(page, t.pictureProblems["file-unreadable"]);
      assert.equal(await page.getByRole("dialog").count(), 0);
    },

    async "numbers come on by themselves for a plain sky, and for no built-in scene"(page, site) {
      await goTo(page, "#/pictures");
      await choose(page, await stripes(page, ["skyblue"]));
      await button(page, t.usePhoto).click();
      await cornersInPlay(page);
      assert.ok(await hasNumbers(page));
      for (const scene of SCENES) {
        await page.goto(`${site.origin}/#/slide?size=5&scene=${scene}`);
        await until(async () => (await stored(page, "saves"))[0].hash.endsWith(scene));
        await until(() =>
          page.getByRole("img", { name: t.wholePicture }).evaluate((canvas) =>
            canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] > 0
          )
        );
        assert.ok(!await hasNumbers(page), scene);
      }
      await button(page, t.numbers).click();
      assert.ok(await hasNumbers(page));
    },

    async "a browser that scrambles what is read from a canvas is named as the cause"(page) {
      await goTo(page, "#/pictures");
      const photo = await stripes(page, ["red"]);
      await page.evaluate(() => {
        CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
          new ImageData(
            new Uint8ClampedArray(width * height * 4).map((_, index) => index % 32 * 37 % 256),
            width,
          );
      });
      await choose(page, photo);
      await sees(page, t.pictureProblems["canvas-blocked"]);
    },
  }),

  async "a saved game keeps its photo when another is cropped, also format 1's single photo"(site) {
    const page = await site.open("#/pictures");
    const red = await stripes(page, ["red"], "image/jpeg");
    await page.evaluate((data) => {
      localStorage["lianliankan.photo"] = JSON.stringify({ v: 1, data });
      localStorage["lianliankan.preferences"] = JSON.stringify({ v: 1, data: { picture: "own:photo" } });
    }, `data:image/jpeg;base64,${red.toString("base64")}`);
    const visit = async (hash) => void await page.goto(`${site.origin}/${hash}`);
    const crop = async (colour) => {
      await visit("#/pictures");
      await choose(page, await stripes(page, [colour]));
      await button(page, t.usePhoto).click();
    };
    const begin = async (size) => {
      await visit(`#/slide?size=${size}&seed=1`);
      await reach(page, "playing");
      await page.keyboard.press("h");
      await corners(page);
    };
    await page.reload();
    await begin(3);
    await crop("lime");
    await begin(4);
    await crop("ivory");
    await crop("blue");
    const earlier = page.getByRole("radio", { name: /^Earlier photo/ });
    assert.equal(await earlier.count(), 3, "no photo gives way to a new one");
    for (let left = 2; left >= 0; left--) {
      await earlier.first().check();
      await button(page, t.removePhoto).click();
      await button(page.getByRole("dialog"), t.remove).click();
      await until(async () => await earlier.count() === left);
    }
    await page.getByRole("radio", { name: t.yourPhoto }).check();
    assert.equal((await stored(page, "photos")).length, 3, "a removed photo stays only for a saved game");
    // The link of a game that was left on purpose would deal it anew.
    await page.evaluate(() => {
      const saves = localStorage["lianliankan.saves"];
      localStorage["lianliankan.saves"] = saves.replaceAll(`"parked":true`, `"parked":false`);
    });
    await page.reload();
    for (const [size, colour] of [[4, "lime"], [3, "red"], [5, "blue"]]) {
      await visit(`#/slide?size=${size}&seed=1`);
      await until(async () => await corners(page) === Array(4).fill(colour).join(" "));
    }
  },

  async "a picture is painted again after the browser has wiped its canvases"(site) {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        const canvases = new Set();
        HTMLCanvasElement.prototype.getContext = function (...args) {
          canvases.add(this);
          return getContext.apply(this, args);
        };
        globalThis.loseCanvases = () => {
          for (const canvas of canvases) canvas.getContext("2d").reset();
          for (const canvas of canvases) canvas.dispatchEvent(new Event("contextrestored"));
        };
        globalThis.countPictures = () => [...canvases].filter(({ width }) => width === 1000).length;
      });
    const page = await site.open("#/pictures", { prepare });
    await choose(page, await stripes(page, ["red"]));
    await page.getByRole("application").waitFor();
    await page.evaluate(() => loseCanvases());
    await button(page, t.usePhoto).click();
    assert.equal(await cornersInPlay(page), "red red red red");
    await page.evaluate(() => loseCanvases());
    assert.equal(await corners(page), "red red red red");
    await page.goBack();
    await page.waitForFunction(() => countPictures() === 0);
  },
});
