// Each pupil's place, time, accuracy and missed cards.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReport, PupilReport } from "../../../../../game/series/report.ts";
import type { Series } from "../../../../../game/series/series.ts";
import { formatTime, nameOf } from "../../../../core/format.ts";
import { language, t } from "../../../../core/language.ts";
import { FaceContent } from "../../../decks/face_picture.tsx";
import { colourOf } from "../../teams.ts";

type Order = (a: PupilReport, b: PupilReport) => number;

/** The least accurate come first, since it is they whom a teacher looks for. */
export const ORDERS = {
  place: (a, b) => a.place - b.place,
  name: (a, b) => nameOf(a.contestant).localeCompare(nameOf(b.contestant), language.value, { numeric: true }),
  accuracy: (a, b) => (a.accuracy ?? -1) - (b.accuracy ?? -1),
} satisfies Record<string, Order>;

export function formatShare(share: number | null): string {
  return share === null ? "–" : `${Math.round(100 * share)}%`;
}

export function PupilTable(
  { report: { pupils, cards }, series }: { report: ClassReport; series: Series },
): JSX.Element {
  // A relay's pupils have had different turns against different rivals, so it ranks none.
  const { isRelay } = series;
  const [order, setOrder] = useState<keyof typeof ORDERS>(isRelay ? "name" : "place");
  const hasCards = cards.length > 0;
  const sorter = (by: typeof order, label: string): JSX.Element => (
    <th scope="col" class={by} aria-sort={order === by ? "ascending" : undefined}>
      <button
        type="button"
        onClick={() =>
          setOrder(by)}
      >
        {label}
      </button>
    </th>
  );
  return (
    <table class="pupil-table card">
      <thead>
        <tr>
          {isRelay ? <td /> : sorter("place", t.reportPlace)}
          {sorter("name", t.reportName)}
          <th scope="col">{isRelay ? t.reportTurns : t.reportPoints}</th>
          <th scope="col">{t.time}</th>
          {hasCards && sorter("accuracy", t.reportAccuracy)}
        </tr>
      </thead>
      {[...pupils].sort(ORDERS[order]).map((
        { contestant, place, points, time, cleared, accuracy, missed, cells, turns },
      ) => (
        <tbody key={contestant.id}>
          <tr>
            <td class="place">{!isRelay && place}</td>
            <th
              scope="row"
              style={series.teams.length > 0
                ? { "--player": colourOf(series, contestant, contestant.team) }
                : {}}
            >
              <bdi>{nameOf(contestant)}</bdi>
            </th>
            <td>{isRelay ? turns : points}</td>
            <td>
              {time === null ? "–" : formatTime(time)}
              {cleared < (isRelay ? turns : series.played.length) && (
                <small>{t.reportClearedOf(cleared, isRelay ? turns : series.played.length)}</small>
              )}
            </td>
            {hasCards && <td>{formatShare(accuracy)}</td>}
          </tr>
          {missed.length > 0 && (
            <tr>
              <td />
              <td colSpan={4}>
                <ul class="missed-cards-of" aria-label={t.reportMissedCards}>
                  {missed.map((card) => (
                    <li key={card}>
                      <FaceContent face={cards[card].front} />
                      {cells[card]!.misses > 1 && <b>×{cells[card]!.misses}</b>}
                    </li>
                  ))}
                </ul>
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}
