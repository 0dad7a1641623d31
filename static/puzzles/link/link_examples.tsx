// Pictures of the three kinds of link.
import type { JSX } from "preact";
import { cellAt } from "../../../game/core/grid.ts";
import { parseBoard } from "../../../game/link/board.ts";
import { findLink } from "../../../game/link/path.ts";
import { animalUrl } from "../../ui/avatar.tsx";
import { t } from "../../core/language.ts";

/** The two As link with no bend, one bend and two. The engine itself finds the lines that are drawn. */
const EXAMPLES = ["BCD/A.A/DEB", "A../BC./DEA", "ABA/CDE/EBC"];

export function LinkExamples(): JSX.Element {
  return (
    <div class="examples">
      {EXAMPLES.map((text, bends) => (
        <figure key={text}>
          <Example text={text} />
          <figcaption>{t.linkKinds[bends]}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Example({ text }: { text: string }): JSX.Element {
  const board = parseBoard(text);
  const line = findLink(
    board,
    cellAt(board, board.cells.indexOf(1)),
    cellAt(board, board.cells.lastIndexOf(1)),
  )!;
  return (
    <svg viewBox="-0.4 -0.55 3.8 3.9" aria-hidden="true">
      <polyline points={line.map(({ row, col }) => `${col + 0.5},${Math.max(row + 0.5, -0.25)}`).join(" ")} />
      {board.cells.map((kind, index) => {
        const { row, col } = cellAt(board, index);
        return kind > 0 && (
          <g key={index} transform={`translate(${col} ${row})`} opacity={kind === 1 ? 1 : 0.5}>
            <rect x={0.05} y={0.05} width={0.9} height={0.9} rx={0.16} />
            <image href={animalUrl(kind - 1)} x={0.13} y={0.13} width={0.74} height={0.74} />
          </g>
        );
      })}
    </svg>
  );
}
