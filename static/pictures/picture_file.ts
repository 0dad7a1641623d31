// Opens a picture file: upright, on a plain ground and at a workable size, or with the reason why not.
import { LIMITS } from "../../game/limits.ts";
import { pictureType } from "../../game/picture.ts";
import type { Refusal } from "../../game/puzzle.ts";
import { loadImage } from "../core/built_in.ts";
import { createCanvas, palette } from "../ui/canvas/paint.ts";

export type PictureRefusal =
  | "picture-gone"
  | "file-empty"
  | "file-too-large"
  | "file-cut-off"
  | "file-heic"
  | "file-unreadable";

/** The side of the square that is played, in pixels. */
export const PICTURE_SIDE = 1000;
/** Pixels kept of a photo while it is being cropped. iOS refuses canvases above 16 million. */
const WORKING_PIXELS = 6_000_000;
const LONGEST_SIDE = 8192;

/** A square of a picture, in its pixels. */
export type Crop = { x: number; y: number; side: number };

/** Browsers turn an `<img>` upright by its EXIF data. Drawing it to a canvas leaves all such data behind. */
export async function openPictureFile(file: Blob): Promise<HTMLCanvasElement | Refusal<PictureRefusal>> {
  if (file.size === 0) return { refused: "file-empty" };
  if (file.size > LIMITS.pictureFile) return { refused: "file-too-large" };
  const url = URL.createObjectURL(file);
  let type: string | null = null;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    type = pictureType(bytes);
    if (isCutOff(bytes, type)) return { refused: "file-cut-off" };
    const image = await loadImage(url);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width === 0 || height === 0) return { refused: "file-unreadable" };
    const scale = Math.min(
      1,
      Math.sqrt(WORKING_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    );
    const context = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    context.fillStyle = palette().ivory;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    // An SVG with HTML inside makes a canvas that can't be read back. This throws now, while it can be explained.
    context.getImageData(0, 0, 1, 1);
    return context.canvas;
  } catch {
    return { refused: type === "image/heic" ? "file-heic" : "file-unreadable" };
  } finally {
    URL.revokeObjectURL(url);
  }
}

export function centreCrop({ width, height }: { width: number; height: number }): Crop {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, side };
}

export function cutSquare(
  picture: HTMLCanvasElement | HTMLImageElement,
  crop = centreCrop(picture),
): HTMLCanvasElement {
  const context = createCanvas(PICTURE_SIDE, PICTURE_SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, crop.x, crop.y, crop.side, crop.side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return context.canvas;
}

/** A data URL of a JPEG that is small enough for a room. */
export function encodeJpeg(square: HTMLCanvasElement): string {
  for (let quality = 0.88;; quality -= 0.2) {
    const url = square.toDataURL("image/jpeg", quality);
    if (url.length * 3 / 4 <= LIMITS.roomPicture || quality < 0.2) return url;
  }
}

/** Browsers show what there is of a cut-off file without a word, so its end is looked for here. */
function isCutOff(bytes: Uint8Array, type: string | null): boolean {
  const view = new DataView(bytes.buffer);
  switch (type) {
    case "image/jpeg": {
      // Skip the headers, which may hold a thumbnail with an end marker of its own.
      let at = 2;
      while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
        at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
      }
      return !contains(bytes, [0xff, 0xd9], at);
    }
    case "image/png":
      return !contains(bytes, [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42], 0);
    case "image/gif":
      return !contains(bytes, [0x00, 0x3b], Math.max(0, bytes.length - 64));
    case "image/webp":
      return view.getUint32(4, true) + 8 > bytes.length;
    case "image/avif": {
      // A chain of boxes, each led by its length. Lengths 0 and 1 are special, and end the walk.
      let at = 0;
      while (at + 4 <= bytes.length && view.getUint32(at) > 1) at += view.getUint32(at);
      return at > bytes.length;
    }
    case "image/bmp":
      return view.getUint32(2, true) > bytes.length;
    default:
      return false;
  }
}

function contains(bytes: Uint8Array, run: number[], from: number): boolean {
  for (let at = bytes.indexOf(run[0], from); at >= 0; at = bytes.indexOf(run[0], at + 1)) {
    if (run.every((byte, offset) => bytes[at + offset] === byte)) return true;
  }
  return false;
}
