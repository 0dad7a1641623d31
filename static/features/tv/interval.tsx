// Between two rounds: the standings, and what comes next.
import type { JSX } from "preact";
import { hidesPlaces } from "../../../game/series/showing.ts";
import { teamTable } from "../../../game/series/table.ts";
import { useClock } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { describeMode } from "../play/describe.ts";
import { describeSettings } from "../room/describe_settings.ts";
import type { InRoom } from "../room/session/presence.ts";
import { playerPlacings } from "./placings.ts";
import { Ranking } from "./ranking.tsx";
import { hasPicture, useReveal } from "../room/match/reveal.ts";
import { intervalShow } from "../series/standings/shows.ts";
import { TeamBars } from "./team_bars.tsx";
import { PictureFirst, WholePicture } from "./whole_picture.tsx";
import { t } from "../../core/language.ts";

export function Interval({ presence }: InRoom): JSX.Element {
  const { room } = presence;
  const series = room.series!;
  const rows = playerPlacings(series);
  const shownFrom = useReveal(presence, intervalShow(room));
  const teams = teamTable(series);
  return (
    <>
      <PictureFirst presence={presence}>
        <div class="table tv-interval">
          {teams.length > 0 && (
            <TeamBars
              bars={teams.map(({ team, points }) => ({
                team: series.teams[team],
                share: points / (teams[0].points || 1),
                figure: String(points),
              }))}
            />
          )}
          <Ranking rows={rows} shownFrom={shownFrom} />
          {rows.length === 0 && series.played.length === 0 && <p class="tv-own-places">{t.seriesNoPoints}</p>}
          {hidesPlaces(series) && series.played.length > 0 && <p class="tv-own-places">{t.tvOwnPlaces}</p>}
        </div>
      </PictureFirst>
      <div class="tv-side card">
        {hasPicture(room.match) && <WholePicture presence={presence} match={room.match} />}
        <Next presence={presence} />
      </div>
    </>
  );
}

function Next({ presence: { session, room } }: InRoom): JSX.Element {
  const { round, playlist, nextAt, paused } = room.series!;
  const wait = useClock(
    () => nextAt === null || paused ? 0 : nextAt - session.now(),
    (wait) => wait > 0 ? wait % 1000 || 1000 : null,
  );
  return (
    <div class="tv-next">
      <Icon name={paused ? "pause" : describeMode(room.settings).icon} />
      <h2>{t.tvNext}</h2>
      <p>{describeSettings(room.settings)}</p>
      {playlist[round]?.double && <p class="tv-double">{t.tvDouble}</p>}
      {(paused || wait > 0) && (
        <b class="numeral">{paused ? t.tvPaused : t.tvStartsIn(Math.ceil(wait / 1000))}</b>
      )}
    </div>
  );
}
