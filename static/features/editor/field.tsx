// The field that is painted on, by finger, mouse or keyboard. On an upright screen it is turned, as a board is.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellAt } from "../../../game/core/grid.ts";
import { LAYOUT_CHARACTERS } from "../../../game/link/special/layout.ts";
import { type Direction, STEPS } from "../../board/geometry.ts";
import { playSound } from "../../core/audio/mod.ts";
import { changeDraft, draft } from "./draft.ts";
import { cellsBetween, COLS, frameOf, type Mirror, paint, ROWS } from "./drawing.ts";
import { type Brush, brushName, brushOf, BrushPicture } from "./palette.tsx";
import { t } from "../../core/language.ts";

type Props = { brush: Brush; mirror: Mirror; turned: boolean; blamed: number[] };
/** `hasPainted` makes the rest of a stroke join its first undo step. */
type Stroke = { brush: Brush; last: number | null; hasPainted: boolean };

const RIGHT_BUTTON = 2;

export function Field({ brush, mirror, turned, blamed }: Props): JSX.Element {
  const { cells } = draft();
  const grid = useRef<HTMLDivElement>(null);
  /** By pointer, since a finger may rest on the screen while another draws. */
  const strokes = useRef(new Map<number, Stroke>()).current;
  const [cursor, setCursor] = useState(Math.floor(ROWS / 2) * COLS + COLS / 2);
  const [across, down] = turned ? [ROWS, COLS] : [COLS, ROWS];
  const inFrame = new Set(frameOf(cells).flat());

  /** Null outside the field. */
  const indexAt = (x: number, y: number): number | null =>
    x < 0 || y < 0 || x >= across || y >= down ? null : turned ? (ROWS - 1 - x) * COLS + y : y * COLS + x;

  function apply(indexes: number[], used: Brush, joins = false): boolean {
    const changed = changeDraft(
      { cells: paint(draft().cells, indexes, LAYOUT_CHARACTERS[used], mirror) },
      joins,
    );
    if (changed) playSound(used === "empty" ? "flip" : "land");
    return changed;
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const current = strokes.get(pointerId);
    if (!current) return;
    const { left, top, width, height } = grid.current!.getBoundingClientRect();
    const index = indexAt(
      Math.floor((clientX - left) / width * across),
      Math.floor((clientY - top) / height * down),
    );
    if (index !== null && index !== current.last) {
      const passed = current.last === null ? [index] : cellsBetween(current.last, index);
      if (apply(passed, current.brush, current.hasPainted)) current.hasPainted = true;
    }
    current.last = index;
  }

  function begin(event: PointerEvent): void {
    grid.current!.setPointerCapture(event.pointerId);
    const used = event.button === RIGHT_BUTTON ? "empty" : brush;
    strokes.set(event.pointerId, { brush: used, last: null, hasPainted: false });
    follow(event);
  }

  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key.replace("Arrow", "").toLowerCase() as Direction];
    const here = indexOf(event);
    if (step) {
      const { row, col } = cellAt({ cols: COLS }, here);
      const [x, y] = turned ? [ROWS - 1 - row, col] : [col, row];
      const next = indexAt(x + step.col, y + step.row) ?? here;
      if (event.shiftKey) apply([here, next], brush);
      grid.current!.querySelector<HTMLElement>(`[data-index="${next}"]`)!.focus();
    } else if (event.key === " " || event.key === "Enter") apply([here], brush);
    else if (event.key === "Delete" || event.key === "Backspace") apply([here], "empty");
    else return;
    event.preventDefault();
  }

  /** A screen reader's tap comes as a click without a pointer. */
  function click(event: MouseEvent): void {
    if (event.detail === 0 && indexOf(event) >= 0) apply([indexOf(event)], brush);
  }

  const cell = (x: number, y: number): JSX.Element => {
    const index = indexAt(x, y)!;
    return (
      <FieldCell
        key={index}
        {...{ index, x, y }}
        shown={brushOf(cells[index])}
        isFramed={inFrame.has(index)}
        isBlamed={blamed.includes(index)}
        hasCursor={index === cursor}
      />
    );
  };

  const [isUpright, isLevel] = turned ? [mirror.rows, mirror.cols] : [mirror.cols, mirror.rows];
  return (
    <div
      class={`drawing ${turned ? "turned" : ""}`}
      ref={grid}
      role="grid"
      aria-label={t.fieldLabel}
      onPointerDown={begin}
      onPointerMove={follow}
      onKeyDown={press}
      onClick={click}
      onFocusIn={(event) => setCursor(indexOf(event))}
      onLostPointerCapture={({ pointerId }) => strokes.delete(pointerId)}
      onContextMenu={(event) => event.preventDefault()}
      data-upright-axis={isUpright || undefined}
      data-level-axis={isLevel || undefined}
    >
      {Array.from(
        { length: down },
        (_, y) => <div role="row" key={y}>{Array.from({ length: across }, (_, x) => cell(x, y))}</div>,
      )}
    </div>
  );
}

function indexOf({ target }: Event): number {
  return Number((target as HTMLElement).dataset.index);
}

type CellProps = {
  index: number;
  x: number;
  y: number;
  shown: Brush;
  isFramed: boolean;
  isBlamed: boolean;
  hasCursor: boolean;
};

/** It reads `t`, a signal, so it is not drawn again for equal props: a stroke redraws only the cells that it changes. */
function FieldCell({ index, x, y, shown, isFramed, isBlamed, hasCursor }: CellProps): JSX.Element {
  return (
    <div
      role="gridcell"
      class={`${isFramed ? "framed" : ""} ${isBlamed ? "at-fault" : ""}`}
      data-index={index}
      tabIndex={hasCursor ? 0 : -1}
      aria-label={t.fieldCell(shown === "empty" ? t.nothingDrawn : brushName(shown), y + 1, x + 1)}
      aria-invalid={isBlamed || undefined}
    >
      {shown !== "empty" && <BrushPicture brush={shown} />}
    </div>
  );
}
