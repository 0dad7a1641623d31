// A bar for each team, of its progress in a round or its points in the series.
import type { JSX } from "preact";
import type { Team } from "../../../game/series/series.ts";
import { teamColour, teamName } from "../series/teams.ts";
import { t } from "../../core/language.ts";

/** `share` is the bar's length, from 0 to 1. */
export type TeamBar = { team: Team; share: number; figure: string };

export function TeamBars({ bars }: { bars: TeamBar[] }): JSX.Element {
  return (
    <ul class="tv-teams" aria-label={t.tvTeams}>
      {bars.map(({ team, share, figure }, index) => (
        <li key={index} style={{ "--player": teamColour(team) }}>
          <bdi class="name">{teamName(team)}</bdi>
          <b class="numeral">{figure}</b>
          <span class="meter">
            <span style={{ width: `${Math.round(100 * share)}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
