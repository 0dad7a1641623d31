// A layout as a picture, with the cells that are to blame for a fault ringed.
import type { JSX } from "preact";
import { cellAt } from "../../../game/core/grid.ts";
import { EMPTY } from "../../../game/link/board.ts";
import { LAYOUT_CHARACTERS, readLayout, rowsOf } from "../../../game/link/special/layout.ts";
import { SpecialCell } from "./special_icon.tsx";
import { type Special, SPECIALS } from "./specials.ts";

/** A `turned` picture lies as the board will on a phone that is held upright. */
type Props = { layout: string; blamed?: number[]; turned?: boolean };

/** Null for a text that is no grid of known characters. */
export function LayoutPicture(
  { layout, blamed = [], turned }: Props,
): JSX.Element | null {
  const field = readLayout(layout);
  if ("cause" in field || field.board.rows === 0) return null;
  const { board } = field;
  const [across, down] = turned ? [board.rows, board.cols] : [board.cols, board.rows];
  const characters = rowsOf(layout).join("");
  const specialAt = (index: number): Special | undefined =>
    SPECIALS.find((special) => LAYOUT_CHARACTERS[special] === characters[index]);
  const placed = (index: number, content: JSX.Element): JSX.Element => {
    const { row, col } = cellAt(board, index);
    const [x, y] = turned ? [board.rows - 1 - row, col] : [col, row];
    return <g key={index} transform={`translate(${x * 100} ${y * 100})`}>{content}</g>;
  };
  return (
    <svg
      class="layout-picture"
      viewBox={`-30 -30 ${across * 100 + 60} ${down * 100 + 60}`}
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
