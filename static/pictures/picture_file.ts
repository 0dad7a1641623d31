// Opens a picture file: upright, on a plain ground and at a workable size, or with the reason why not.
import { LIMITS } from "../../game/limits.ts";
import { COPIES, pictureType } from "../../game/picture.ts";
import type { Refusal } from "../../game/puzzle.ts";
import { loadImage } from "../core/built_in.ts";
import { createCanvas, freeCanvas, palette } from "../ui/canvas/paint.ts";
import { isCutOff } from "./cut_off.ts";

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
/** Pixels kept of a photo while it is being cropped. iOS refuses canvases above 16 million. */
const WORKING_PIXELS = 6_000_000;
const LONGEST_SIDE = 8192;
const QUALITIES = [0.88, 0.7, 0.5, 0.3, 0.1];

/** A square of a picture, in its pixels. */
export type Crop = { x: number; y: number; side: number };

/** Browsers turn an `<img>` upright by its EXIF data. Drawing it to a canvas leaves all such data behind. */
export async function openImageFile(file: Blob): Promise<ImageResult> {
  if (file.size === 0) return { refused: "file-empty" };
  if (file.size > LIMITS.pictureFile) return { refused: "file-too-large" };
  const url = URL.createObjectURL(file);
  let type: string | null = null;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    type = pictureType(bytes);
    if (isCutOff(bytes, type)) return { refused: "file-cut-off" };
    const image = await loadImage(url);
    return image.naturalWidth > 0 && image.naturalHeight > 0 ? image : { refused: "file-unreadable" };
  } catch {
    return { refused: type === "image/heic" ? "file-heic" : "file-unreadable" };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A photo that is to be cropped and made into a JPEG. The caller frees the canvas. */
export async function openPictureFile(file: Blob): Promise<HTMLCanvasElement | Refusal<PictureRefusal>> {
  const image = await openImageFile(file);
  if ("refused" in image) return image;
  if (!canReadCanvas()) return { refused: "canvas-blocked" };
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    1,
    Math.sqrt(WORKING_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const context = createGround(Math.ceil(width * scale), Math.ceil(height * scale));
  const { canvas } = context;
  try {
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    // An SVG with HTML inside makes a canvas that can't be read back. This throws now, while it can be explained.
    context.getImageData(0, 0, 1, 1);
  } catch {
    freeCanvas(canvas);
    return { refused: "file-unreadable" };
  }
  canvas.addEventListener("contextrestored", () => {
    paintGround(context).drawImage(image, 0, 0, canvas.width, canvas.height);
  });
  return canvas;
}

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

function paintGround(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
  context.fillStyle = palette().ivory;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingQuality = "high";
  return context;
}
