// Shows a whole picture: the preview during play, and the trophy after it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./wording/mod.ts";

const SIDE = 720;

export function PictureCanvas({ picture }: { picture?: HTMLCanvasElement }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.imageSmoothingQuality = "high";
    if (picture) context.drawImage(picture, 0, 0, SIDE, SIDE);
  }, [picture]);
  return (
    <canvas class="picture" ref={canvas} width={SIDE} height={SIDE} role="img" aria-label={t.wholePicture} />
  );
}
