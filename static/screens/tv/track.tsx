// A crowd as a race track: a lane each, along which the player's avatar runs to the flag.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Entrant, Match } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import { nameOf } from "../../core/format.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Presence } from "../room/presence.ts";
import type { RoomSession } from "../room/room_session.ts";
import { longest, teamColumns } from "./columns.ts";
import { HandicapTag } from "../room/handicap_tag.tsx";
import { clearedOf, type Runner } from "./runners.ts";
import { t } from "./wording/mod.ts";

type Props = { presence: Presence; match: Match; runners: Runner[] };

/** Lanes keep their order, so that everyone finds their own. Those who share a board run side by side. */
export function Track({ presence: { session }, match, runners }: Props): JSX.Element {
  const isShared = sharesBoard(modeOf(match));
  const byEntrant = new Map(runners.map((runner) => [runner.entrant, runner]));
  const entrants = [...match.entrants].sort((a, b) => a.board - b.board);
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
                name={nameOf(entrant)}
                colour={runner.colour}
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
  name: string;
  colour: string;
  table: number;
  result: string | null;
  place: number;
  leads: boolean;
};

/**
 * A lane is drawn again only when one of its plain props changes. A move changes just the style of its runner,
 * and the browser's compositor does the running.
 */
function Lane({ session, entrant, name, colour, table, result, place, leads }: LaneProps): JSX.Element {
  const shift = useComputed(() => {
    const match = session.presence.value?.room.match;
    const share = match?.rounds[entrant.board] ? clearedOf(match, entrant.board) : 0;
    return `transform:translateX(${(100 * (share - 1)).toFixed(1)}%)`;
  });
  return (
    <li class={place ? "tv-lane done" : result ? "tv-lane absent" : "tv-lane"} style={{ "--player": colour }}>
      {table > 0 && <span class="tv-table" role="img" aria-label={t.tvTable(table)}>{table}</span>}
      <bdi class="name">{name}</bdi>
      <HandicapTag handicap={entrant.effort?.handicap} />
      <span class="tv-road">
        <span class="tv-runner" style={shift}>
          <Avatar who={entrant} />
        </span>
        {result && <span class="tv-result">{result}</span>}
      </span>
      <span class="tv-flag" data-place={place || undefined}>{place || (leads && <Icon name="crown" />)}</span>
    </li>
  );
}
