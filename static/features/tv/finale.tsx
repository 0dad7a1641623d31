// The end of a series: the ceremony for its champion.
import type { JSX } from "preact";
import { hasScores } from "../../../game/series/series.ts";
import { hidesPlaces } from "../../../game/series/showing.ts";
import { describeChampions, describeTieBreak } from "../series/results/champions.ts";
import { finaleShow } from "../series/standings/shows.ts";
import { PODIUM } from "../room/match/podium.ts";
import type { InRoom } from "../room/session/presence.ts";
import { Ceremony } from "./ceremony.tsx";
import { playerPlacings, teamPlacings } from "./placings.ts";
import { PictureFirst } from "./whole_picture.tsx";
import { t } from "../../core/language.ts";

export function Finale({ presence }: InRoom): JSX.Element {
  const series = presence.room.series!;
  const hasTeams = series.teams.length > 0;
  const rows = hasTeams ? teamPlacings(series) : playerPlacings(series);
  // In a class of two, the champion's name would say who is last.
  const isNameless = rows.length === 0 && hasScores(series) && hidesPlaces(series);
  return (
    <PictureFirst presence={presence}>
      <Ceremony
        presence={presence}
        title={isNameless ? t.tvWellPlayed : describeChampions(series)}
        remark={isNameless ? t.tvOwnPlaces : describeTieBreak(series)}
        rows={hasScores(series)
          ? rows.map((row) =>
            row.place <= PODIUM && !row.isScoreless
              ? { ...row, figure: t.keptPoints(Number(row.figure)) }
              : row
          )
          : []}
        members={hasTeams ? playerPlacings(series) : undefined}
        show={finaleShow(presence.room)}
      />
    </PictureFirst>
  );
}
