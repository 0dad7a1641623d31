// Whether a picture has pieces that a player could not tell apart, as in a large plain sky.
import { canReadCanvas } from "../../ui/canvas/picture_file.ts";
import { createCanvas, freeCanvas } from "../../ui/canvas/paint.ts";

/** Each piece is compared as this many colour samples a side. */
const SAMPLES = 6;
/** Root mean square difference on the 0–255 scale, below which two pieces look alike. */
const ALIKE = 12;

export function hasLookAlikes(picture: HTMLCanvasElement, size: number): boolean {
  if (!canReadCanvas()) return false;
  const side = size * SAMPLES;
  const context = createCanvas(side, side);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, side, side);
  const { data } = context.getImageData(0, 0, side, side);
  freeCanvas(context.canvas);
  // The last piece is out of the game.
  const pieces = Array.from({ length: size * size - 1 }, (): number[] => []);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const piece = Math.floor(pixel / side / SAMPLES) * size + Math.floor(pixel % side / SAMPLES);
    pieces[piece]?.push(...data.subarray(pixel * 4, pixel * 4 + 3));
  }
  const difference = (a: number[], b: number[]): number =>
    Math.sqrt(a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0) / a.length);
  return pieces.some((a, index) => pieces.slice(0, index).some((b) => difference(a, b) < ALIKE));
}
