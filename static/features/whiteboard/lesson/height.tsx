// The bar along the top of the zones by which the teacher drags them up or down. It shows only when she asks for it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { useFirstFocus } from "../../../ui/page.tsx";
import { choices, HEIGHTS } from "../stored.ts";

const STEPS: Record<string, number | undefined> = {
  ArrowUp: 2,
  ArrowRight: 2,
  ArrowDown: -2,
  ArrowLeft: -2,
  PageUp: 10,
  PageDown: -10,
  End: 100,
  Home: -100,
};

function setHeight(percent: number): void {
  const height = Math.max(HEIGHTS.least, Math.min(HEIGHTS.most, Math.round(percent)));
  if (height !== choices.peek().height) choices.change({ height });
}

export function HeightHandle({ onDone }: { onDone(): void }): JSX.Element {
  const { height } = choices.value;
  /** Only the pointer that took hold last moves it, whatever else rests on the glass. */
  const drag = useRef<{ pointer: number; y: number; height: number } | null>(null);
  function move({ pointerId, clientY, buttons }: PointerEvent): void {
    const from = drag.current;
    if (from?.pointer === pointerId && buttons) {
      setHeight(from.height + 100 * (from.y - clientY) / innerHeight);
    }
  }
  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === "Escape" || event.key === "Enter") onDone();
    else if (step) setHeight(choices.peek().height + step);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <div class="lesson-handle">
      <div
        role="slider"
        tabIndex={0}
        ref={useFirstFocus<HTMLDivElement>()}
        aria-label={t.lessonHeight}
        aria-orientation="vertical"
        aria-valuemin={HEIGHTS.least}
        aria-valuemax={HEIGHTS.most}
        aria-valuenow={height}
        onPointerDown={({ currentTarget, pointerId, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          drag.current = { pointer: pointerId, y: clientY, height };
        }}
        onPointerMove={move}
        onKeyDown={press}
      >
        ↕ {t.lessonHeightHelp}
      </div>
      <Button look="jade" icon="check" onClick={onDone}>{t.lessonHeightDone}</Button>
    </div>
  );
}
