// Lets the player choose the square of a photo, by dragging, by arrow keys and with a slider.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { freeCanvas } from "../../ui/canvas/paint.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { usePainted } from "../../ui/picture_canvas.tsx";
import { centreCrop, type Crop, cutSquare } from "../../ui/canvas/picture_file.ts";
import { t } from "../../core/language.ts";

const PREVIEW_SIDE = 900;
const MAX_ZOOM = 3;
/** An arrow key moves the square by this share of its side. */
const NUDGE = 0.05;
const NUDGES: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Props = { photo: HTMLCanvasElement; onDone(square: HTMLCanvasElement): void; onClose(): void };

/** The photo's canvas is freed when the dialog goes. */
export function CropDialog({ photo, onDone, onClose }: Props): JSX.Element {
  const { width, height } = photo;
  const widest = Math.min(width, height);
  const [crop, setCrop] = useState(centreCrop(photo));
  const canvas = usePainted(photo);
  useLayoutEffect(() => () => freeCanvas(photo), [photo]);
  const drag = useRef<{ x: number; y: number; from: Crop } | null>(null);
  const scale = PREVIEW_SIDE / Math.max(width, height);

  function move(from: Crop, dx: number, dy: number, side = from.side): void {
    const clamp = (value: number, length: number): number => Math.min(Math.max(value, 0), length - side);
    const shift = (from.side - side) / 2;
    setCrop({ x: clamp(from.x + dx + shift, width), y: clamp(from.y + dy + shift, height), side });
  }

  const percent = (value: number, of: number): string => `${100 * value / of}%`;
  return (
    <Dialog title={t.cropTitle} onClose={onClose}>
      <p class="muted">{t.cropHelp}</p>
      <div
        class="crop"
        role="application"
        aria-label={t.cropHelp}
        tabIndex={0}
        style={{ width: `min(100%, min(44vh, 100vh - 15rem) * ${width / height})` }}
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          drag.current = { x: clientX, y: clientY, from: crop };
        }}
        onPointerMove={({ currentTarget, clientX, clientY }) => {
          if (!drag.current) return;
          const perPixel = width / currentTarget.clientWidth;
          move(
            drag.current.from,
            (clientX - drag.current.x) * perPixel,
            (clientY - drag.current.y) * perPixel,
          );
        }}
        onPointerUp={() => drag.current = null}
        onPointerCancel={() => drag.current = null}
        onKeyDown={(event) => {
          const nudge = NUDGES[event.key];
          if (!nudge) return;
          event.preventDefault();
          move(crop, nudge[0] * crop.side * NUDGE, nudge[1] * crop.side * NUDGE);
        }}
      >
        <canvas ref={canvas} width={Math.ceil(width * scale)} height={Math.ceil(height * scale)} />
        <span
          class="crop-square"
          style={{
            left: percent(crop.x, width),
            top: percent(crop.y, height),
            width: percent(crop.side, width),
            height: percent(crop.side, height),
          }}
        />
      </div>
      <label class="slider">
        {t.zoom}
        <input
          type="range"
          min={1}
          max={MAX_ZOOM}
          step={0.05}
          value={widest / crop.side}
          onInput={({ currentTarget }) => move(crop, 0, 0, widest / currentTarget.valueAsNumber)}
        />
      </label>
      <Button look="primary" icon="check" onClick={() => onDone(cutSquare(photo, crop))}>{t.usePhoto}</Button>
    </Dialog>
  );
}
