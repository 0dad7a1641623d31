// What stands over the table in a round of a series: the owner's buttons, the teams' bars, and the veil of a pause.
import type { JSX } from "preact";
import type { Match } from "../../../../game/room/match.ts";
import { teamShares } from "../../../../game/series/progress.ts";
import { formatShare } from "../../../core/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { teamColour, teamName } from "../teams.ts";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { ConsoleButton, EndRoundButton, PauseButton } from "../console/controls.tsx";
import { PickNameButton } from "../people/own_name.tsx";
import { seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

type Props = InRoom & { match: Match };

export function describeRound(presence: Presence): string {
  const { round, playlist } = seriesIn(presence);
  return t.seriesRoundOf(round + 1, playlist.length);
}

export function RoundStrip({ presence, match }: Props): JSX.Element {
  return (
    <div class="round-strip">
      {presence.isOwner && (
        <div class="actions" role="group" aria-label={t.consoleTitle}>
          <PauseButton presence={presence} />
          <EndRoundButton match={match} />
          <ConsoleButton presence={presence} />
        </div>
      )}
      <PickNameButton presence={presence} />
      <TeamBars presence={presence} match={match} />
    </div>
  );
}

export function TeamBars({ presence, match }: Props): JSX.Element | null {
  const { teams } = seriesIn(presence);
  if (teams.length === 0) return null;
  const shares = teamShares(match, teams);
  return (
    <ul class="team-bars" aria-label={t.seriesTeams}>
      {teams.map((team, index) => (
        <li
          key={index}
          class={presence.me.team === index ? "own" : ""}
          style={{ "--player": teamColour(team) }}
        >
          <bdi class="name">{teamName(team)}</bdi> <span class="figure">{formatShare(shares[index])}</span>
          <span class="meter">
            <span style={{ width: `${100 * shares[index]}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function PauseVeil({ presence }: InRoom): JSX.Element | null {
  if (!seriesIn(presence).paused || presence.session.isCutOff.value) return null;
  return (
    <div class="veil halted">
      <Icon name="pause" />
      <h2>{t.seriesPaused}</h2>
      <p>{t.seriesPausedHelp}</p>
    </div>
  );
}
