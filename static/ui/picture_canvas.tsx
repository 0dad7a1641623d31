// Shows a whole picture: the preview during play, the trophy after it, and a photo that is being cropped.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { canvasLosses, watchForLoss } from "./canvas/loss.ts";
import { freeCanvas } from "./canvas/paint.ts";
import { t } from "../core/language.ts";

const SIDE = 720;

export function PictureCanvas({ picture }: { picture?: HTMLCanvasElement }): JSX.Element {
  const canvas = usePainted(picture);
  return (
    <canvas class="picture" ref={canvas} width={SIDE} height={SIDE} role="img" aria-label={t.wholePicture} />
  );
}

/** The ref for a canvas element, which is kept filled with the picture and freed when it goes. */
export function usePainted(picture?: HTMLCanvasElement): RefObject<HTMLCanvasElement> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const losses = canvasLosses();
  useLayoutEffect(() => {
    const element = canvas.current!;
    watchForLoss(element);
    return () => freeCanvas(element);
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.imageSmoothingQuality = "high";
    if (picture?.width) context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height);
  }, [picture, losses]);
  return canvas;
}
