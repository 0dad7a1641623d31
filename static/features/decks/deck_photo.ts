// Makes the small square JPEG that a card shows. Being drawn afresh, it has none of the original's metadata.
import { LIMITS } from "../../../game/core/limits.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { freeCanvas } from "../../ui/canvas/paint.ts";
import { openPictureFile } from "../pictures/open_file.ts";
import {
  bytesOf,
  centreCrop,
  cutSquare,
  finishAsJpeg,
  type PictureRefusal,
} from "../../ui/canvas/picture_file.ts";

/** Pixels. Sharp on the largest tile of a phone or a projector. */
const SIDE = 384;
const QUALITIES = [0.85, 0.6, 0.3];

/** The middle square of a picture file. */
export async function openDeckPhoto(file: Blob): Promise<Blob | Refusal<PictureRefusal>> {
  const picture = await openPictureFile(file);
  return "refused" in picture ? picture : cutDeckPhoto(picture);
}

/** The picture's canvas is freed. */
export function cutDeckPhoto(picture: HTMLCanvasElement): Blob {
  const square = cutSquare(picture, centreCrop(picture), SIDE);
  freeCanvas(picture);
  return new Blob([bytesOf(finishAsJpeg(square, LIMITS.deckPhoto, QUALITIES))], { type: "image/jpeg" });
}
