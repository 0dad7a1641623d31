// Pictures for the sliding puzzle: the player's own photo, the host's folder, and files that can't be used.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { LIMITS } from "../../game/limits.ts";
import { COPIES, SCENES } from "../../game/picture.ts";
import { until } from "../server/harness.ts";
import { en as t } from "../static/wording.ts";
import { button, reach } from "./play.ts";
import { joinRival, openRoom, startMatch } from "./rooms.ts";
import { siteTests } from "./site.ts";
import { middleOf, sees, stored } from "./solo.ts";

const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255], ivory: [255, 250, 240] };
const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");

/** A picture file of upright stripes, each 200 pixels wide. */
async function stripes(page, colours, type = "image/png", height = 200) {
  const url = await page.evaluate(({ colours, type, height }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 200 * colours.length, height });
    const context = canvas.getContext("2d");
    colours.forEach((colour, index) => {
      context.fillStyle = colour;
      context.fillRect(200 * index, 0, 200, height);
    });
    return canvas.toDataURL(type);
  }, { colours, type, height });
  return Buffer.from(url.split(",")[1], "base64");
}

/** Adds the EXIF orientation 6, which says that the picture is to be turned a quarter clockwise. */
function turnedByExif(jpeg) {
  const exif = "ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" +
    "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

function choose(page, buffer) {
  return page.setInputFiles("input[type=file]", { name: "photo.jpg", mimeType: "image/jpeg", buffer });
}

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

async function cornersInPlay(page) {
  await button(page, t.play).click();
  await reach(page, "playing");
  return await corners(page);
}

/** Names the colours near the corners of a game's picture, in reading order. */
async function corners(page) {
  const pixels = await until(() =>
    page.locator(".preview canvas").evaluate((canvas) => {
      const at = (
        [x, y],
      ) => [...canvas.getContext("2d").getImageData(canvas.width * x, canvas.height * y, 1, 1).data];
      const corners = [[0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]].map(at);
      return corners[0][3] === 255 && corners;
    })
  );
  const isNear = (pixel, name) => COLOURS[name].every((value, index) => Math.abs(value - pixel[index]) < 16);
  return pixels.map((pixel) => Object.keys(COLOURS).find((name) => isNear(pixel, name)) ?? pixel).join(" ");
}

async function usePhoto(page) {
  await button(page, t.usePhoto).click();
  const corners = await cornersInPlay(page);
  await page.goBack();
  return corners;
}

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const dropIn = (site, name, bytes) => Deno.writeFileSync(join(site.server.dataDir, "pictures", name), bytes);

/** Holds back the requests that match. Each entry of the list is a Playwright route, to be continued or aborted. */
async function holdBack(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return held;
}

const hasNumbers = async (page) => await button(page, t.numbers).getAttribute("aria-pressed") === "true";

siteTests("pictures for the sliding puzzle", {
  async "a chosen photo is cropped where the square is dragged, and is there after a reload"(site) {
    const page = await site.open("#/pictures", { reducedMotion: "reduce" });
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

  async "a photo can be dropped or pasted, and its square moved by keys and zoomed"(site) {
    const page = await site.open("#/pictures");
    const file = await stripes(page, ["red", "lime", "blue"]);
    await hand(page, "drop", file);
    for (let nudges = 0; nudges < 10; nudges++) await page.getByRole("application").press("ArrowLeft");
    assert.equal(await usePhoto(page), "red lime red lime");
    await page.waitForSelector("input[type=file]");
    await hand(page, "paste", await stripes(page, ["red", "lime", "blue"], "image/png", 600));
    await page.getByRole("slider").press("End");
    assert.equal(await usePhoto(page), "lime lime lime lime");
  },

  async "a second photo pasted over the first gets a square of its own"(site) {
    const page = await site.open("#/pictures");
    await hand(page, "paste", await stripes(page, Array(5).fill("red")));
    await page.getByRole("application").waitFor();
    await hand(page, "paste", await stripes(page, ["blue"]));
    await until(() => page.locator("dialog canvas").evaluate(({ width, height }) => width === height));
    assert.equal(await usePhoto(page), "blue blue blue blue");
  },

  async "a JPEG is turned upright by its EXIF data, and a transparent PNG gets a plain ground"(site) {
    const page = await site.open("#/pictures");
    await choose(page, turnedByExif(await stripes(page, ["red", "blue"], "image/jpeg")));
    assert.equal(await usePhoto(page), "red red blue blue");
    await choose(page, await stripes(page, ["transparent", "blue"]));
    assert.equal(await usePhoto(page), "ivory blue ivory blue");
  },

  async "numbers come on by themselves for a plain sky, and for no built-in scene"(site) {
    const page = await site.open("#/pictures");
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

  async "each file that can't be used is told apart"(site) {
    const page = await site.open("#/pictures");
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

  async "pictures in the host's folder appear without a restart, and a game outlives its file"(site) {
    const page = await site.open("#/pictures", { prepare: (page) => page.clock.install() });
    const path = (name) => join(site.server.dataDir, "pictures", name);
    const photo = turnedByExif(await stripes(page, ["red", "blue"], "image/jpeg"));
    Deno.writeFileSync(path("全家福 #1 100%.JPG"), photo);
    Deno.writeFileSync(path(".hidden.jpg"), photo);
    Deno.writeFileSync(path("phone.heic"), HEIC);
    Deno.writeTextFileSync(path("notes.jpg"), "A shopping list");
    await page.clock.fastForward(5000);
    await page.getByRole("radio", { name: "phone" }).click();
    await sees(page, t.pictureProblems["file-heic"]);
    assert.equal(await page.getByRole("radio", { name: /hidden|notes/ }).count(), 0);
    await page.getByRole("radio", { name: "全家福 #1 100%" }).click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    assert.equal(await cornersInPlay(page), "red red blue blue");

    Deno.removeSync(path("全家福 #1 100%.JPG"));
    await page.reload();
    await page.getByText(t.playingOnScene).first().waitFor();
    await button(page, t.resume).click();
    await reach(page, "playing");
  },

  async "a saved game keeps its photo when another is cropped, also one from the first release"(site) {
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
    assert.equal((await stored(page, "photos")).length, 2, "a photo that no game shows is not kept");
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

  async "the picker fetches no original, and the host's page makes the copies to show and to play on"(site) {
    const fetched = [];
    const page = await site.open("", {
      prepare: (page) =>
        page.on("response", (answer) => /api\/pictures\//.test(answer.url()) && fetched.push(answer)),
    });
    const photo = turnedByExif(await stripes(page, ["red", "blue"], "image/jpeg"));
    dropIn(site, "big.jpg", Buffer.concat([photo, Buffer.alloc(2_000_000)]));
    await page.goto(`${site.origin}/#/pictures`);
    await sees(page, t.thumbnailsMissing);
    const [own, listed] = [page.locator("input[type=file]"), radio(page, "big")];
    assert.ok((await own.boundingBox()).y < (await listed.boundingBox()).y);
    assert.equal(fetched.length, 0);

    await site.open("#/host", { origin: site.server.origin });
    await until(async () => (await site.server.get("/api/picture-folder")).body.pictures[0].hasCopies);
    await page.clock.install();
    await page.reload();
    await listed.click();
    assert.equal(await cornersInPlay(page), "red red blue blue");
    const sizeOf = (copy) =>
      Number(fetched.find((answer) => answer.url().includes(copy)).headers()["content-length"]);
    for (const [copy, { size }] of Object.entries(COPIES)) assert.ok(sizeOf(copy) <= size, copy);

    dropIn(site, "big.jpg", await stripes(page, ["lime"]));
    await page.goBack();
    await page.clock.fastForward(1000);
    assert.equal(await cornersInPlay(page), "lime lime lime lime");
  },

  async "the picture that was tapped last is played, however slowly it or another arrives"(site) {
    const page = await site.open("");
    for (const colour of ["red", "lime", "blue"]) {
      dropIn(site, `${colour}.png`, await stripes(page, [colour]));
    }
    const held = await holdBack(page, /(red|blue)\.png/);
    await page.goto(`${site.origin}/#/pictures`);
    await radio(page, "red").click();
    await radio(page, "lime").click();
    await (await until(() => held.pop())).continue();
    assert.equal(await cornersInPlay(page), "lime lime lime lime");

    await page.goBack();
    await radio(page, "blue").click();
    await button(page, t.play).click();
    await button(page, t.loading).waitFor();
    await (await until(() => held.pop())).continue();
    await reach(page, "playing");
    assert.equal(await corners(page), "blue blue blue blue");
  },

  async "a list that takes longer than the interval between two polls is still shown"(site) {
    const page = await site.open("", { prepare: (page) => page.clock.install() });
    dropIn(site, "red.png", await stripes(page, ["red"]));
    const held = await holdBack(page, /picture-folder/);
    await page.goto(`${site.origin}/#/pictures`);
    await until(() => held.length > 0);
    await page.clock.fastForward(5000);
    await held[0].continue();
    await radio(page, "red").waitFor();
    assert.equal(held.length, 1);
  },

  async "a room waits for its owner's photo, tells of a failed upload, and takes the last choice"(site) {
    const { page, id, state } = await openRoom(site);
    await page.getByRole("radio", { name: "Picture" }).click();
    await until(() => state().settings.puzzle === "slide");
    const guest = await site.server.join({ room: id });
    await button(page, t.ready).click();
    await until(() => state().members[0].ready);
    const held = await holdBack(page, /\/photo$/);
    const change = () => page.getByRole("button", { name: t.change, exact: true }).click();
    await change();
    await sees(page, t.sharePhotoHelp);
    await choose(page, await stripes(page, ["red"]));
    await button(page, t.usePhoto).click();
    await button(page, t.done).click();
    await sees(page, t.sendingPicture);
    await until(() => !state().members[0].ready);
    await guest.ready();
    assert.ok(await button(page, t.ready).isDisabled());
    await (await until(() => held.pop())).abort();
    await sees(page, t.pictureUnchanged(t.refusals["no-host"]));
    assert.equal(state().match, null);

    await change();
    await radio(page, t.yourPhoto).click();
    const upload = await until(() => held.pop());
    await radio(page, t.scenes.panda_garden).click();
    await upload.continue();
    await (await until(() => held.pop())).continue();
    await until(async () => (await site.server.get(`/api/rooms/${id}/photo`)).status === 404);
    assert.equal(state().settings.picture, "scene:panda_garden");
  },

  async "a reload shows a result while its photo is there, and the lobby once it has gone"(site) {
    const { page, rival, id, state } = await joinRival(site, { puzzle: "slide" });
    const sent = await fetch(`http://127.0.0.1:${site.server.port}/api/rooms/${id}/photo`, {
      method: "POST",
      headers: { authorization: `Bearer ${rival.hello.token}` },
      body: await stripes(page, ["red"], "image/jpeg"),
    });
    const pick = async (picture) => {
      await rival.do({ do: "settings", changes: { picture } });
      await until(() => state().settings.picture === picture);
    };
    await pick((await sent.json()).picture);
    await startMatch(site, id, [page], [rival]);
    await rival.playOut();
    await page.reload();
    await reach(page, "lost");
    await pick("scene:panda_garden");
    await page.reload();
    await reach(page, "lobby");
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

  async "a browser that scrambles what is read from a canvas is named as the cause"(site) {
    const page = await site.open("#/pictures");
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
});
