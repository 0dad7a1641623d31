// A crowd as a race track: a lane each, along which the player's avatar runs to the flag.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import { nameOf } from "../../core/format.ts";
import { useResource } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Presence } from "../room/presence.ts";
import { longest, teamColumns } from "./columns.ts";
import { HandicapTag } from "../room/handicap_tag.tsx";
import { clearedOf, type Runner } from "./runners.ts";
import { TrackCanvas } from "./track_canvas.ts";
import { t } from "./wording/mod.ts";

type Props = { presence: Presence; match: Match; runners: Runner[] };

/** Lanes keep their order, so that everyone finds their own. Those who share a board run side by side. */
export function Track({ presence: { session }, match, runners }: Props): JSX.Element {
  const isShared = sharesBoard(modeOf(match));
  const byEntrant = new Map(runners.map((runner) => [runner.entrant, runner]));
  const entrants = [...match.entrants].sort((a, b) => a.board - b.board);
  const columns = teamColumns(entrants, ({ effort }) => effort?.team ?? -1);
  const leaders = runners.filter(({ place }) => place === 1);

  const holder = useRef<HTMLDivElement>(null);
  const canvas = useResource(() =>
    new TrackCanvas(holder.current!, ({ board }) => {
      const latest = session.replica.room?.match;
      return latest?.rounds[board] ? clearedOf(latest, board) : 0;
    })
  );
  useLayoutEffect(() => session.news.subscribe(() => canvas?.follow()), [canvas]);
  useLayoutEffect(() => {
    const roads = holder.current!.parentElement!.querySelectorAll(".tv-road");
    canvas?.arrange(
      columns.flat().map((entrant, index) => ({
        entrant,
        colour: byEntrant.get(entrant)!.colour,
        road: roads[index],
      })),
    );
  }, [canvas, match, entrants.length]);

  return (
    <div
      class="tv-track"
      role="group"
      aria-label={t.tvTrack}
      style={{ "--rows": longest(columns), "--columns": columns.length }}
    >
      {columns.map((column, index) => (
        <ul key={index}>
          {column.map((entrant) => {
            const runner = byEntrant.get(entrant)!;
            return (
              <Lane
                key={entrant.id}
                handicap={entrant.effort?.handicap}
                name={nameOf(entrant)}
                table={isShared ? entrant.board + 1 : 0}
                result={runner.isDone ? runner.figure : runner.absence}
                place={runner.isDone ? runner.place : 0}
                leads={leaders.length === 1 && leaders[0] === runner}
              />
            );
          })}
        </ul>
      ))}
      <div class="tv-runners" ref={holder} />
    </div>
  );
}

/** `table` and `place` are 0 where there is none to show. */
type LaneProps = {
  handicap?: number;
  name: string;
  table: number;
  result: string | null;
  place: number;
  leads: boolean;
};

/** A lane is drawn again only when one of its plain props changes. Its runner is on the canvas. */
function Lane({ name, handicap, table, result, place, leads }: LaneProps): JSX.Element {
  return (
    <li class={place ? "tv-lane done" : result ? "tv-lane absent" : "tv-lane"}>
      {table > 0 && <span class="tv-table" role="img" aria-label={t.tvTable(table)}>{table}</span>}
      <bdi class="name">{name}</bdi>
      {!result && <HandicapTag handicap={handicap} />}
      <span class="tv-road">
        {result && <span class="tv-result">{result}</span>}
      </span>
      <span class="tv-flag" data-place={place || undefined}>{place || (leads && <Icon name="crown" />)}</span>
    </li>
  );
}
