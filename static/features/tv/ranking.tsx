// A ranked list of up to sixty players, in as many columns as it needs.
import type { JSX } from "preact";
import type { Persona } from "../../../game/room/match.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { evenColumns, longest } from "./columns.ts";
import { t } from "../../core/language.ts";

/** A player or a team. `faces` are its players, `moved` the places that it has risen, and `note` stands by the name. */
export type Placing = {
  key: string;
  name: string;
  colour: string;
  faces: Persona[];
  place: number;
  figure: string;
  /** Whoever has scored nothing stands on no podium. */
  isScoreless?: boolean;
  gained?: string;
  moved?: number;
  note?: string;
};

const ROWS = 10;

/** Places better than `shownFrom` are still hidden, and keep their space. */
export function Ranking({ rows, shownFrom }: { rows: Placing[]; shownFrom: number }): JSX.Element {
  const columns = evenColumns(rows, ROWS);
  return (
    <div
      class="tv-ranking"
      role="group"
      aria-label={t.standings}
      data-columns={columns.length}
      style={{ "--rows": longest(columns) }}
    >
      {columns.map((column, index) => (
        <ol key={index}>
          {column.map(({ key, name, colour, faces, place, figure, gained, moved, note }) => (
            <li key={key} class={place < shownFrom ? "tv-hidden" : "tv-shown"} style={{ "--player": colour }}>
              <span class="tv-flag" data-place={place}>{place}</span>
              {faces.length === 1 && <Avatar who={faces[0]} />}
              <span class="tv-who">
                <bdi class="name">{name}</bdi>
                {note && <span class="name tv-note">{note}</span>}
              </span>
              {Boolean(moved) && (
                <span
                  class={moved! > 0 ? "tv-moved up" : "tv-moved"}
                  role="img"
                  aria-label={t.tvMoved(moved!)}
                >
                  {Math.abs(moved!)}
                </span>
              )}
              {gained && <span class="tv-gained">{gained}</span>}
              <b class="numeral">{figure}</b>
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}
