// Makes the small square JPEG that a card shows. Being drawn afresh, it has none of the original's metadata.
import { LIMITS } from "../../../game/limits.ts";
import type { Refusal } from "../../../game/puzzle.ts";
import { createCanvas } from "../../ui/canvas/paint.ts";
import { centreCrop, openPictureFile, type PictureRefusal } from "../../pictures/picture_file.ts";

/** Pixels. Sharp on the largest tile of a phone or a projector. */
const SIDE = 384;
const QUALITIES = [0.85, 0.6, 0.3];

/** The middle square of a picture file. */
export async function openDeckPhoto(file: Blob): Promise<Blob | Refusal<PictureRefusal>> {
  const picture = await openPictureFile(file);
  return "refused" in picture ? picture : await cutDeckPhoto(picture);
}

/** Empties the picture's canvas, because iOS caps the memory of those that are not yet collected. */
export async function cutDeckPhoto(picture: HTMLCanvasElement): Promise<Blob | Refusal<PictureRefusal>> {
  const { x, y, side } = centreCrop(picture);
  const context = createCanvas(SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, x, y, side, side, 0, 0, SIDE, SIDE);
  picture.width = 0;
  try {
    for (const quality of QUALITIES) {
      const jpeg = await new Promise<Blob | null>((resolve) =>
        context.canvas.toBlob(resolve, "image/jpeg", quality)
      );
      if (jpeg && jpeg.size <= LIMITS.deckPhoto) return jpeg;
    }
    return { refused: "file-unreadable" };
  } finally {
    context.canvas.width = 0;
  }
}
