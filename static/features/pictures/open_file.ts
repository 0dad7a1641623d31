// Opens a picture file: upright, on a plain ground and at a workable size, or with the reason why not.
import { LIMITS } from "../../../game/core/limits.ts";
import { pictureType } from "../../../game/pictures/picture.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { loadImage } from "../../core/built_in.ts";
import { freeCanvas } from "../../ui/canvas/paint.ts";
import { isCutOff } from "./cut_off.ts";
import {
  canReadCanvas,
  createGround,
  type ImageResult,
  paintGround,
  type PictureRefusal,
} from "../../ui/canvas/picture_file.ts";

/** Pixels kept of a photo while it is being cropped. iOS refuses canvases above 16 million. */
const WORKING_PIXELS = 6_000_000;
const LONGEST_SIDE = 8192;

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
