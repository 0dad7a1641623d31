// The pupil-by-card grid. It scrolls both ways under its headings, with the most missed cards first.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CardCell, ClassReport } from "../../../../../game/series/report.ts";
import { nameOf } from "../../../../core/format.ts";
import { FaceContent } from "../../../decks/face_picture.tsx";
import { BothFaces } from "./card_list.tsx";
import { formatShare, ORDERS } from "./pupil_table.tsx";
import { t } from "../../../../core/language.ts";

/** Each state has a sign besides its colour. A missed card shows how often. */
const SIGNS = { right: "✓", missed: "1", helped: "?", unsolved: "–", taken: "○" };
/** The columns before the first card's. */
const LEADING = 2;

export function CardGrid({ report }: { report: ClassReport }): JSX.Element {
  const { cards } = report;
  const pupils = useMemo(() => [...report.pupils].sort(ORDERS.name), [report]);
  const [picked, setPicked] = useState<{ pupil: number; card: number } | null>(null);
  const isShared = pupils.some(({ cells }) => cells.some((cell) => cell?.state === "taken"));
  const states = (Object.keys(SIGNS) as CardCell["state"][]).filter((state) => isShared || state !== "taken");
  const pupil = picked && pupils[picked.pupil];

  /** A heading may be cut short, so a tap says in full what a cell is about. */
  function pick({ target }: MouseEvent): void {
    const cell = (target as Element).closest<HTMLTableCellElement>("td, th");
    if (!cell || cell.cellIndex < LEADING) return setPicked(null);
    setPicked({ pupil: cell.closest("tr")!.rowIndex - 1, card: cell.cellIndex - LEADING });
  }

  // Memoized, so that a tap doesn't make Preact compare thousands of cells.
  const table = useMemo(() => (
    <table onClick={pick}>
      <thead>
        <tr>
          <th scope="col">{t.reportName}</th>
          <th scope="col">
            <span class="upright">{t.reportAccuracy}</span>
          </th>
          {cards.map(({ front }, index) => (
            <th key={index} scope="col">
              <span class={"text" in front ? "upright" : ""}>
                <FaceContent face={front} />
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pupils.map(({ contestant, accuracy, cells }) => (
          <tr key={contestant.id}>
            <th scope="row">
              <bdi class="name">{nameOf(contestant)}</bdi>
            </th>
            <td>{formatShare(accuracy)}</td>
            {cells.map((cell, index) => (
              <td key={index} data-state={cell?.state} aria-label={describeCell(cell)}>
                {cell && (cell.misses || SIGNS[cell.state])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.reportMisses}</th>
          <td />
          {cards.map(({ misses }, index) => <td key={index}>{misses}</td>)}
        </tr>
      </tfoot>
    </table>
  ), [pupils, t.reportName]);

  return (
    <>
      <div class="grid-key" role="status">
        {picked
          ? (
            <>
              {pupil && <bdi>{nameOf(pupil.contestant)}</bdi>}
              <BothFaces card={cards[picked.card]} />
              {pupil && <span>{describeCell(pupil.cells[picked.card])}</span>}
            </>
          )
          : states.map((state) => (
            <span key={state}>
              <i data-state={state}>{SIGNS[state]}</i> {t.reportStates[state]}
            </span>
          ))}
      </div>
      <div class="card-grid" tabIndex={0} role="group" aria-label={t.reportGrid}>{table}</div>
    </>
  );
}

function describeCell(cell: CardCell | null): string {
  if (!cell) return t.reportNotDealt;
  return cell.misses > 0 ? `${t.reportStates.missed} ×${cell.misses}` : t.reportStates[cell.state];
}
