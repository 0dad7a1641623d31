// The groups' points, always in one order, so that a class finds its own at a glance.
import type { JSX } from "preact";
import { teamTable } from "../../../../game/series/table.ts";
import { isCounted } from "../../../../game/room/match.ts";
import { t } from "../../../core/language.ts";
import { Icon } from "../../../ui/icon.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { teamColour, teamName } from "../../series/teams.ts";

export function Scores({ presence, showsGains }: InRoom & { showsGains: boolean }): JSX.Element {
  const series = seriesIn(presence);
  const rows = teamTable(series).sort((a, b) => a.team - b.team);
  const isLevel = rows.every(({ place }) => place === 1);
  const hasGains = showsGains && isCounted(presence.room.match!.verdict!);
  return (
    <ul class="lesson-scores" aria-label={t.reportPoints} style={{ "--teams": rows.length }}>
      {rows.map(({ team, points, gained, place }) => (
        <li key={team} style={{ "--player": teamColour(series.teams[team]) }}>
          {place === 1 && !isLevel && <Icon name="crown" />}
          <bdi>{teamName(series.teams[team])}</bdi>
          <b key={points} class="numeral">{points}</b>
          {hasGains && <em class="numeral">+{gained}</em>}
        </li>
      ))}
    </ul>
  );
}
