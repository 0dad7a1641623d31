// The end of a series: the ceremony for its champion.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeChampions, describeTieBreak } from "../series/results/champions.ts";
import type { InRoom } from "../room/session/presence.ts";
import { Ceremony } from "./ceremony.tsx";
import { playerPlacings, teamPlacings } from "./placings.ts";
import { PODIUM } from "./reveal.ts";
import { PictureFirst, resultTime } from "./whole_picture.tsx";
import { t } from "../../core/language.ts";

const REVEAL_TIME = 12_000;

/** `isNews` is set if this screen saw the series end, which the owner may have done long after its last round. */
export function Finale({ presence, isNews }: InRoom & { isNews: boolean }): JSX.Element {
  const { session, room } = presence;
  const series = room.series!;
  const [start] = useState(() => Math.max(resultTime(room.match), isNews ? session.now() : 0));
  const hasTeams = series.teams.length > 0;
  const rows = hasTeams ? teamPlacings(series) : playerPlacings(series);
  return (
    <PictureFirst presence={presence}>
      <Ceremony
        title={describeChampions(series)}
        remark={describeTieBreak(series)}
        rows={rows.map((row, index) =>
          index < PODIUM ? { ...row, figure: t.keptPoints(Number(row.figure)) } : row
        )}
        members={hasTeams ? playerPlacings(series) : undefined}
        elapsed={() => session.now() - start}
        longest={REVEAL_TIME}
      />
    </PictureFirst>
  );
}
