// The points so far, for teams and for players.
import type { JSX } from "preact";
import { shownTable } from "../../../../game/series/showing.ts";
import { playerTable, type TableRow, teamTable } from "../../../../game/series/table.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { teamColour, teamName } from "../teams.ts";
import { Chat } from "../../room/chat.tsx";
import { Approvals } from "../console/approvals.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

/** More rows than this are set in columns, where there is room. */
const ONE_COLUMN = 12;

/** The players whose places this device shows. The owner's shows all. */
export function tableFor(presence: Presence): ReturnType<typeof playerTable> {
  const series = seriesIn(presence);
  return presence.isOwner ? playerTable(series) : shownTable(series, presence.me.id);
}

export function TeamTable({ presence }: InRoom): JSX.Element | null {
  const series = seriesIn(presence);
  if (series.teams.length === 0 || series.played.length === 0) return null;
  return (
    <section class="card stack crowd" aria-label={t.seriesTeams}>
      <h2>
        {t.seriesTeams} <small>{t.seriesTeamAverage}</small>
      </h2>
      <ol class="points">
        {teamTable(series).map((row) => (
          <li key={row.team} class={row.team === presence.me.team ? "own" : ""} data-place={row.place}>
            <span class="rank numeral">{row.place}</span>
            <span class="swatch" style={{ "--team": teamColour(series.teams[row.team]) }} />
            <bdi class="name">{teamName(series.teams[row.team])}</bdi>
            <Figures {...row} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The wider column after each round, the last one too. The points wait while they are held for the TV. */
export function PointsColumn({ presence, isHeld }: InRoom & { isHeld: boolean }): JSX.Element {
  return (
    <>
      <Approvals presence={presence} />
      {!isHeld && <PlayerTable presence={presence} />}
      {presence.room.settings.chat && <Chat presence={presence} />}
    </>
  );
}

function PlayerTable({ presence }: InRoom): JSX.Element {
  const { me } = presence;
  const series = seriesIn(presence);
  const rows = tableFor(presence);
  return (
    <section class="card stack crowd" aria-label={t.standings}>
      <h2>{t.standings}</h2>
      {series.played.length === 0 && <p class="muted">{t.seriesNoPoints}</p>}
      <ol class={rows.length > ONE_COLUMN ? "points long" : "points"}>
        {rows.map(({ contestant, ...row }) => {
          const team = series.teams[contestant.team ?? -1];
          return (
            <li key={contestant.id} class={contestant.id === me.id ? "own" : ""} data-place={row.place}>
              <span class="rank numeral">{row.place}</span>
              <Avatar who={contestant} />
              {team && (
                <span
                  class="swatch small"
                  role="img"
                  aria-label={teamName(team)}
                  style={{ "--team": teamColour(team) }}
                />
              )}
              <bdi class="name">{nameOf(contestant)}</bdi>
              <Figures {...row} />
            </li>
          );
        })}
      </ol>
      {rows.length < playerTable(series).length && <small class="muted">{t.seriesOwnPlaceOnly}</small>}
    </section>
  );
}

function Figures({ place, before, gained, points }: TableRow): JSX.Element {
  const climb = (before ?? place) - place;
  return (
    <>
      {climb !== 0 && (
        <small class={climb > 0 ? "climb up" : "climb"} role="img" aria-label={t.seriesWasPlace(before!)}>
          {Math.abs(climb)}
        </small>
      )}
      <small class="gained numeral">+{gained}</small>
      <b class="numeral">{points}</b>
    </>
  );
}
