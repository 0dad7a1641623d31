// Measures how unlike one another finished tiles look, in full colour and with red-green colour blindness.
import type { Page } from "playwright-core";

export const TILE_SIZE = 30;

/** Machado, Oliveira and Fernandes (2009) at full severity, row by row, for linear RGB. */
// deno-fmt-ignore
const VISIONS = {
  normal: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
};
/** Linear sRGB to XYZ, each row divided by the D65 white. */
const TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

/** Blur radii in pixels. The eye resolves lightness more finely than colour. */
const EDGE_BLUR = 0.7;
const COLOUR_BLUR = 1.5;
/** Between tiles that don't touch, a darker shade of one colour is a weak cue. */
const LIGHTNESS_WEIGHT = 0.5;
/** CIELAB overstates differences among vivid colours; this is CIE94's rate of discount. */
const CHROMA_DISCOUNT = 0.045;
/** Makes shape and colour count about equally in a typical pair. */
const EDGE_WEIGHT = 4;
/** A face moved by a pixel is still the same face. */
const SHIFTS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * TILE_SIZE + dx));
/** The tile's own rim is the same on every tile, so it is left out. */
const RIM = 3;

export type Vision = keyof typeof VISIONS;
/** `a` and `b` are indexes into the list of tiles. */
export type Pair = { a: number; b: number; distance: number };
/** One value for each pixel of a tile. */
type Plane = Float32Array;

/** Takes image URLs of finished tiles and gives every pair, closest first, for each kind of vision. */
export async function faceDistances(page: Page, tileUrls: string[]): Promise<Record<Vision, Pair[]>> {
  const tiles = await readPixels(page, tileUrls);
  const rank = (vision: Vision): Pair[] => {
    const seen = tiles.map((rgba) => features(rgba, vision));
    return seen
      .flatMap((second, b) =>
        seen.slice(0, b).map((first, a) => ({ a, b, distance: distance(first, second) }))
      )
      .sort((p, q) => p.distance - q.distance);
  };
  return { normal: rank("normal"), protanopia: rank("protanopia"), deuteranopia: rank("deuteranopia") };
}

function readPixels(page: Page, urls: string[]): Promise<Uint8ClampedArray[]> {
  return page.evaluate(({ urls, size }) =>
    Promise.all(urls.map(async (url) => {
      const image = new Image();
      image.src = url;
      await image.decode();
      const context = new OffscreenCanvas(size, size).getContext("2d")!;
      context.fillStyle = "white";
      context.fillRect(0, 0, size, size);
      context.drawImage(image, 0, 0, size, size);
      return context.getImageData(0, 0, size, size).data;
    })), { urls, size: TILE_SIZE });
}

/** Three planes of soft colour, and four of edge strength: across, down and along each diagonal. */
function features(rgba: Uint8ClampedArray, vision: Vision): Plane[] {
  const pixels = Array.from(
    { length: TILE_SIZE ** 2 },
    (_, i) => perceive([...rgba.subarray(i * 4, i * 4 + 3)], vision),
  );
  const channels = [0, 1, 2].map((channel) => Float32Array.from(pixels, (pixel) => pixel[channel]));
  const sharp = channels.map((plane) => blur(plane, EDGE_BLUR));
  const edges = [[1, 0], [0, 1], [1, 1], [1, -1]].map(([dx, dy]) =>
    mapPlane((x, y) => {
      const change = Math.hypot(
        ...sharp.map((plane) => at(plane, x + dx, y + dy) - at(plane, x - dx, y - dy)),
      );
      // An outline gives the same shape whether it is faint or strong, so contrast counts by its root.
      return EDGE_WEIGHT * Math.sqrt(change / Math.hypot(dx, dy));
    })
  );
  return [...channels.map((plane) => blur(plane, COLOUR_BLUR)), ...edges];
}

/** An sRGB pixel as weighted CIELAB, as seen with the given vision. */
function perceive(srgb: number[], vision: Vision): number[] {
  const linear = srgb.map((byte) => byte / 255).map((v) =>
    v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4
  );
  const seen = multiply(VISIONS[vision], linear).map((v) => Math.min(1, Math.max(0, v)));
  const [x, y, z] = multiply(TO_XYZ, seen).map((v) => v > 0.008856 ? Math.cbrt(v) : 7.787 * v + 16 / 116);
  const [a, b] = [500 * (x - y), 200 * (y - z)];
  const vividness = CHROMA_DISCOUNT * Math.hypot(a, b);
  const scale = vividness === 0 ? 1 : Math.log1p(vividness) / vividness;
  return [LIGHTNESS_WEIGHT * (116 * y - 16), a * scale, b * scale];
}

/** The root-mean-square difference per pixel, at the shift that brings the two tiles closest. */
function distance(first: Plane[], second: Plane[]): number {
  const sums = SHIFTS.map((shift) => {
    let sum = 0;
    first.forEach((plane, index) => {
      const other = second[index];
      for (let y = RIM; y < TILE_SIZE - RIM; y++) {
        for (let i = y * TILE_SIZE + RIM; i < (y + 1) * TILE_SIZE - RIM; i++) {
          const difference = plane[i] - other[i + shift];
          sum += difference * difference;
        }
      }
    });
    return sum;
  });
  return Math.sqrt(Math.min(...sums)) / (TILE_SIZE - 2 * RIM);
}

function blur(plane: Plane, sigma: number): Plane {
  const offsets = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  const weights = offsets.map((offset) => Math.exp(-((offset / sigma) ** 2) / 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  const pass = (source: Plane, dx: number, dy: number): Plane =>
    mapPlane((x, y) => {
      let sum = 0;
      for (let i = 0; i < offsets.length; i++) {
        sum += weights[i] * at(source, x + offsets[i] * dx, y + offsets[i] * dy);
      }
      return sum / total;
    });
  return pass(pass(plane, 1, 0), 0, 1);
}

function mapPlane(value: (x: number, y: number) => number): Plane {
  return new Float32Array(TILE_SIZE ** 2).map((_, i) => value(i % TILE_SIZE, Math.floor(i / TILE_SIZE)));
}

function at(plane: Plane, x: number, y: number): number {
  return plane[clamp(y) * TILE_SIZE + clamp(x)];
}

function clamp(coordinate: number): number {
  return Math.min(TILE_SIZE - 1, Math.max(0, coordinate));
}

function multiply(matrix: number[][], [x, y, z]: number[]): number[] {
  return matrix.map((row) => row[0] * x + row[1] * y + row[2] * z);
}
