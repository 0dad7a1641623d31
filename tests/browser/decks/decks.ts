// Decks for browser tests, and ways to play and to watch a board of cards.
import { Buffer } from "node:buffer";
import { click, readCells } from "../play.ts";

export async function postDeck(site, rows, name = "Week 3") {
  const face = (each) => typeof each === "string" ? { text: each } : each;
  const cards = rows.map(([front, back]) => ({ front: face(front), back: back && face(back) }));
  return (await site.server.post("/api/decks", { name, cards })).body.id;
}

/** Files for a chooser, each a JPEG with a sky of its own colour. */
export async function photoFiles(page, count) {
  const urls = await page.evaluate((count) =>
    Array.from({ length: count }, (_, i) => {
      const context = Object.assign(document.createElement("canvas"), { width: 200, height: 200 }).getContext(
        "2d",
      );
      context.fillStyle = `hsl(${i * 360 / count}, 70%, 60%)`;
      context.fillRect(0, 0, 200, 200);
      context.fillStyle = "#234";
      context.arc(100, 200, 40 + 15 * i, 0, 7);
      context.fill();
      return context.canvas.toDataURL("image/jpeg");
    }), count);
  return urls.map((url, i) => ({
    name: `${i}.jpg`,
    mimeType: "image/jpeg",
    buffer: Buffer.from(url.split(",")[1], "base64"),
  }));
}

export async function postPhotos(site, page, count) {
  const post = async ({ buffer: body }) =>
    (await fetch(`http://127.0.0.1:${site.server.port}/api/deck-photos`, { method: "POST", body })).json();
  return Promise.all((await photoFiles(page, count)).map(post));
}

export async function readTiles(page) {
  await page.waitForSelector(".accessible-grid.open [data-side]");
  const facts = await page.$$eval(
    "[role=gridcell]",
    (cells) => cells.map((cell) => ({ ...cell.dataset, name: cell.getAttribute("aria-label") })),
  );
  return (await readCells(page)).flat().map((box, i) => ({ ...box, ...facts[i] })).filter(({ kind }) => kind);
}

/** Chooses a front and another card's back, and returns them. */
export async function miss(page) {
  const tiles = await readTiles(page);
  const front = tiles.find(({ side }) => side === "front");
  const back = tiles.find(({ side, kind }) => side === "back" && kind !== front.kind);
  for (const tile of [front, back]) await click(page, tile);
  return [front, back];
}

/** Notes each line of text and each photo that is painted, with its size in the page's pixels. */
export function watchPainting(page) {
  return page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, drawImage } = prototype;
    globalThis.painted = [];
    prototype.fillText = function (text, ...rest) {
      const size = Number(/([\d.]+)px/.exec(this.font)[1]) / devicePixelRatio;
      const measured = this.measureText(text);
      globalThis.painted.push({
        text,
        size,
        direction: this.direction,
        fits: Math.min(measured.width, rest[2] ?? Infinity) < this.canvas.width,
        narrowed: Math.min(1, (rest[2] ?? Infinity) / measured.width),
        height: (measured.actualBoundingBoxAscent + measured.actualBoundingBoxDescent) / devicePixelRatio,
      });
      fillText.call(this, text, ...rest);
    };
    prototype.drawImage = function (image, ...rest) {
      if (/deck-photos|image\/jpeg/.test(image.src)) {
        globalThis.painted.push({ photo: image.src, size: rest[2] / devicePixelRatio });
      }
      drawImage.call(this, image, ...rest);
    };
  });
}

/** Gives the page an English voice and no other, and notes what it is asked to say. */
export function englishVoice(page) {
  return page.addInitScript(() => {
    globalThis.said = [];
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
    speechSynthesis.speak = ({ text }) => text && globalThis.said.push(text);
  });
}
