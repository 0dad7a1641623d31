// A layout as a picture, with the cells that are to blame for a fault ringed.
import type { JSX } from "preact";
import { cellAt } from "../../../game/grid.ts";
import { EMPTY } from "../../../game/link/board.ts";
import { LAYOUT_CHARACTERS, readLayout, rowsOf } from "../../../game/link/special/layout.ts";
import { SpecialCell } from "./special_icon.tsx";
import { type Special, SPECIALS } from "./specials.ts";

/** Null for a text that is no grid of known characters. */
export function LayoutPicture(
  { layout, blamed = [] }: { layout: string; blamed?: number[] },
): JSX.Element | null {
  const field = readLayout(layout);
  if ("cause" in field || field.board.rows === 0) return null;
  const { board } = field;
  const characters = rowsOf(layout).join("");
  const specialAt = (index: number): Special | undefined =>
    SPECIALS.find((special) => LAYOUT_CHARACTERS[special] === characters[index]);
  const placed = (index: number, content: JSX.Element): JSX.Element => {
    const { row, col } = cellAt(board, index);
    return <g key={index} transform={`translate(${col * 100} ${row * 100})`}>{content}</g>;
  };
  return (
    <svg
      class="layout-picture"
      viewBox={`-30 -30 ${board.cols * 100 + 60} ${board.rows * 100 + 60}`}
      aria-hidden="true"
    >
      <g>
        {board.cells.map((cell, index) =>
          cell !== EMPTY && placed(index, <SpecialCell special={specialAt(index)} />)
        )}
      </g>
      <g class="blamed">{blamed.map((index) => placed(index, <rect width={100} height={100} rx={20} />))}</g>
    </svg>
  );
}
