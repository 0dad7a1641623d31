// What helps with a picture during play: its preview beside the board, a larger look at it, numbers and hints.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Aids } from "../../board/descriptor.ts";
import type { Game } from "../../board/game.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { PictureCanvas } from "../../ui/picture_canvas.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { useHint } from "./hint.ts";
import { hasLookAlikes } from "./likeness.ts";
import { t } from "../../core/language.ts";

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

  const numbers = chosen ?? (needed || preferences.value.numbers);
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
