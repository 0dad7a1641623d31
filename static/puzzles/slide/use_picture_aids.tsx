// What helps with a picture during play: its preview beside the board, a larger look at it, and the numbers.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Setup } from "../../../game/puzzles.ts";
import type { Tool } from "../../board/toolbar.tsx";
import { preferences } from "../../core/storage/preferences.ts";
import { t } from "../../core/wording/mod.ts";
import { hasLookAlikes } from "./likeness.ts";
import { PictureCanvas } from "../../pictures/picture_canvas.tsx";

/** All of it is empty for a puzzle without a picture. */
export type PictureAids = {
  numbers: boolean;
  tools: Tool[];
  beside: JSX.Element | null;
  over: JSX.Element | null;
};

export function usePictureAids(setup: Setup, picture: HTMLCanvasElement | undefined): PictureAids {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const [peeking, setPeeking] = useState(false);
  const size = setup.puzzle === "slide" ? setup.size : null;
  const needed = useMemo(() => Boolean(size && picture && hasLookAlikes(picture, size)), [picture, size]);
  if (size === null) return { numbers: false, tools: [], beside: null, over: null };

  const numbers = chosen ?? (needed || preferences.value.numbers);
  const switchNumbers = (): void => {
    setChosen(!numbers);
    preferences.change({ numbers: !numbers });
  };
  return {
    numbers,
    tools: [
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
        <div class="peek" onClick={() => setPeeking(false)}>
          <PictureCanvas picture={picture} />
        </div>
      )
      : null,
  };
}
