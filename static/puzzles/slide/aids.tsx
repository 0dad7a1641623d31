// What helps with a picture during play: its preview beside the board, a larger look at it, numbers and hints.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Aids } from "../../board/descriptor.ts";
import type { Game } from "../../board/game.ts";
import { isGentleHere } from "../../board/gentle.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { PictureCanvas } from "../../ui/picture_canvas.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { useHint } from "./hint.ts";
import { t } from "../../core/language.ts";
import { canReadCanvas } from "../../ui/canvas/picture_file.ts";
import { createCanvas, freeCanvas } from "../../ui/canvas/paint.ts";

export function usePictureAids(game: Game<"slide">, picture?: HTMLCanvasElement): Aids {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const [peeking, setPeeking] = useState(false);
  const { size } = game.round.spec.setup;
  const needed = useMemo(() => Boolean(picture && hasLookAlikes(picture, size)), [picture, size]);

  // The preview hides the board, so it makes way for whatever happens there.
  const stopPeeking = (): void => setPeeking(false);
  const hint = useHint(game, stopPeeking);
  useLayoutEffect(stopPeeking, [game.round.position.tiles.join()]);
  useWindowEvent<KeyboardEvent>("keydown", ({ key }) => key?.startsWith("Arrow") && stopPeeking());

  const numbers = chosen ?? (needed || isGentleHere(game.round.spec) || preferences.value.numbers);
  const switchNumbers = (): void => {
    setChosen(!numbers);
    preferences.change({ numbers: !numbers });
  };
  return {
    options: { numbers, pointAt: hint.pointAt },
    tools: [
      ...hint.tools,
      { icon: "eye", label: t.preview, key: "v", pressed: peeking, run: () => setPeeking(!peeking) },
      { icon: "numbers", label: t.numbers, key: "1", pressed: numbers, run: switchNumbers },
    ],
    beside: (
      <div class="preview">
        <PictureCanvas picture={picture} />
      </div>
    ),
    over: peeking
      ? (
        <div class="peek" onClick={stopPeeking}>
          <PictureCanvas picture={picture} />
        </div>
      )
      : undefined,
  };
}

/** Each piece is compared as this many colour samples a side. */
const SAMPLES = 6;
/** Root mean square difference on the 0–255 scale, below which two pieces look alike. */
const ALIKE = 12;

function hasLookAlikes(picture: HTMLCanvasElement, size: number): boolean {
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
