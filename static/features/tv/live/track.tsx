// A crowd as a race track: a lane each, along which the player's avatar runs to the flag.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entrant, Match } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { nameOf } from "../../../core/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { clearedShare } from "../../room/match/rivals.tsx";
import type { Presence } from "../../room/session/presence.ts";
import type { RoomSession } from "../../room/session/room_session.ts";
import { longest, teamColumns } from "../columns.ts";
import type { Runner } from "../runners.ts";
import { Trail } from "./trail.ts";
import { t } from "../../../core/language.ts";

type Props = { presence: Presence; match: Match; runners: Runner[] };

/** Lanes keep their order, so that everyone finds their own. Those who share a board run side by side. */
export function Track({ presence: { session }, match, runners }: Props): JSX.Element {
  const isShared = sharesBoard(modeOf(match));
  const byEntrant = new Map(runners.map((runner) => [runner.entrant, runner]));
  const entrants = match.entrants.filter((entrant) => byEntrant.has(entrant)).sort((a, b) =>
    a.board - b.board
  );
  const columns = teamColumns(entrants, ({ effort }) => effort?.team ?? -1);
  const leaders = runners.filter(({ place }) => place === 1);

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
                session={session}
                entrant={entrant}
                colour={runner.colour}
                name={entrant.name}
                table={isShared ? entrant.board + 1 : 0}
                result={runner.isDone ? runner.figure : runner.absence}
                place={runner.isDone ? runner.place : 0}
                leads={leaders.length === 1 && leaders[0] === runner}
              />
            );
          })}
        </ul>
      ))}
    </div>
  );
}

/** `table` and `place` are 0 where there is none to show. */
type LaneProps = {
  session: RoomSession;
  entrant: Entrant;
  colour: string;
  name: string;
  table: number;
  result: string | null;
  place: number;
  leads: boolean;
};

/** A lane is drawn again only when one of its props changes. Its trail follows each move by itself. */
function Lane(
  { session, entrant, colour, name, table, result, place, leads }: LaneProps,
): JSX.Element {
  // Preact skips a component with equal props only if it reads a signal, so `t` is read even without a table.
  const tableName = t.tvTable(table);
  const road = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    function shareNow(): number {
      const match = session.replica.room?.match;
      return match?.rounds[entrant.board] ? clearedShare(match.rounds[entrant.board]) : 0;
    }
    const trail = new Trail(road.current!, entrant, colour, shareNow());
    const stop = session.news.subscribe(() => trail.runTo(shareNow()));
    return () => (stop(), trail.dispose());
  }, [entrant, entrant.avatar, colour]);
  return (
    <li class={place ? "tv-lane done" : result ? "tv-lane absent" : "tv-lane"}>
      {table > 0 && <span class="tv-table" role="img" aria-label={tableName}>{table}</span>}
      <bdi class="name">{nameOf({ ...entrant, name })}</bdi>
      <span class="tv-road" ref={road}>
        {result && <span class="tv-result">{result}</span>}
      </span>
      <span class="tv-flag" data-place={place || undefined}>{place || (leads && <Icon name="crown" />)}</span>
    </li>
  );
}
