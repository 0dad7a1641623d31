// The canvas of a picture: its square on a plain ground, and that as a JPEG.
import { COPIES } from "../../../game/pictures/picture.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { createCanvas, freeCanvas, palette } from "./paint.ts";

export type PictureRefusal =
  | "picture-gone"
  | "file-empty"
  | "file-too-large"
  | "file-cut-off"
  | "file-heic"
  | "file-unreadable"
  | "canvas-blocked";

export type ImageResult = HTMLImageElement | Refusal<PictureRefusal>;

/** The side of the square that is played, in pixels. */
export const PICTURE_SIDE = COPIES.square.side;
const QUALITIES = [0.88, 0.7, 0.5, 0.3, 0.1];

/** A square of a picture, in its pixels. */
export type Crop = { x: number; y: number; side: number };

/** Fingerprinting protection may answer with stripes or white. The faint noise that some browsers add does no harm. */
export function canReadCanvas(): boolean {
  const context = createCanvas(4, 4);
  context.fillStyle = "rgb(64, 128, 192)";
  context.fillRect(0, 0, 4, 4);
  const { data } = context.getImageData(0, 0, 4, 4);
  freeCanvas(context.canvas);
  return data.every((value, index) => Math.abs(value - 64 * (index % 4 + 1)) < 16);
}

export function centreCrop({ width, height }: { width: number; height: number }): Crop {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, side };
}

/** The caller frees the canvas. */
export function cutSquare(
  picture: HTMLCanvasElement | HTMLImageElement,
  crop = centreCrop(picture),
  side = PICTURE_SIDE,
): HTMLCanvasElement {
  const context = createGround(side, side);
  context.drawImage(picture, crop.x, crop.y, crop.side, crop.side, 0, 0, side, side);
  return context.canvas;
}

/** A data URL of the best JPEG within that many bytes. The canvas is freed. */
export function finishAsJpeg(square: HTMLCanvasElement, limit: number, qualities = QUALITIES): string {
  let url = "";
  for (const quality of qualities) {
    url = square.toDataURL("image/jpeg", quality);
    if (url.length * 3 / 4 <= limit) break;
  }
  freeCanvas(square);
  return url;
}

/** The page's policy doesn't let it fetch a data URL. */
export function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(dataUrl.split(",")[1]), (byte) => byte.charCodeAt(0));
}

export function createGround(width: number, height: number): CanvasRenderingContext2D {
  return paintGround(createCanvas(width, height));
}

export function paintGround(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
  context.fillStyle = palette().ivory;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingQuality = "high";
  return context;
}
