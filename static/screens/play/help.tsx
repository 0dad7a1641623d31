// The rules of both games, with pictures of the three kinds of link, and the keys.
import type { JSX } from "preact";
import { cellAt } from "../../../game/grid.ts";
import { parseBoard } from "../../../game/link/board.ts";
import { findLink } from "../../../game/link/path.ts";
import { modesFor } from "../../../game/room/settings.ts";
import { ITEMS } from "../../../game/terms.ts";
import { t } from "../../core/wording/mod.ts";
import { animalUrl } from "../../ui/avatar.tsx";
import { Icon } from "../../ui/icon.tsx";

/** The two As link with no bend, one bend and two. The engine itself finds the lines that are drawn. */
const EXAMPLES = ["BCD/A.A/DEB", "A../BC./DEA", "ABA/CDE/EBC"];

export function Help({ first = "link" }: { first?: "link" | "slide" }): JSX.Element {
  const rules = [
    <section key="link" class="card stack">
      <h2>{t.gameName}</h2>
      <p>{t.linkRule}</p>
      <div class="examples">
        {EXAMPLES.map((text, bends) => (
          <figure key={text}>
            <Example text={text} />
            <figcaption>{t.linkKinds[bends]}</figcaption>
          </figure>
        ))}
      </div>
      <p>{t.scoringRule}</p>
      <ul class="explained">
        {ITEMS.map((item) => (
          <li key={item}>
            <Icon name={item} />
            <span>
              <b>{t.items[item]}</b> {t.itemRules[item]}
            </span>
          </li>
        ))}
      </ul>
    </section>,
    <section key="slide" class="card stack">
      <h2>{t.picturePuzzle}</h2>
      <p>{t.slideRule}</p>
    </section>,
  ];
  return (
    <>
      {first === "link" ? rules : rules.reverse()}
      <section class="card stack">
        <h2>{t.playTogether}</h2>
        <dl>
          {modesFor("link").map((mode) => <Term key={mode} term={t.modes[mode]} text={t.modeRules[mode]} />)}
        </dl>
      </section>
      <section class="card stack">
        <h2>{t.keys}</h2>
        <dl class="key-list">
          {t.keyList.map(([keys, text]) => <Term key={keys} term={keys} text={text} />)}
        </dl>
      </section>
    </>
  );
}

function Term({ term, text }: { term: string; text: string }): JSX.Element {
  return (
    <>
      <dt>{term}</dt>
      <dd>{text}</dd>
    </>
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
