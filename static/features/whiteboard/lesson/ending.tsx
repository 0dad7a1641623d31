// The end of a lesson: the winning group and every group's points. No child is ranked.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { teamTable } from "../../../../game/series/table.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { unisolated } from "../../../core/direction.ts";
import { t } from "../../../core/language.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { announce } from "../../../ui/notices.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { teamColour, teamName } from "../../series/teams.ts";
import type { Herald } from "../../../core/herald.ts";
import { spoken } from "./speaking.ts";

export function Ending({ presence, herald }: InRoom & { herald: Herald }): JSX.Element {
  const series = seriesIn(presence);
  const rows = teamTable(series);
  const most = rows[0].points;
  const winners = rows.filter(({ points }) => points === most).map(({ team }) =>
    teamName(series.teams[team])
  );
  const title = most === 0
    ? t.seriesNoChampion
    : winners.length === rows.length
    ? t.lessonAllLevel
    : t.lessonWinners(winners);
  const pairs = series.contestants.reduce((sum, { feats }) => sum + feats.pairs, 0);
  useLayoutEffect(() => {
    announce(title);
    playSound(most > 0 ? "win" : "draw");
    herald.interrupt([spoken(unisolated(title))]);
  }, []);
  return (
    <section class="lesson-ending">
      <h2>{title}</h2>
      <p>{t.lessonSummary(series.contestants.length, pairs)}</p>
      <ol style={{ "--teams": rows.length }}>
        {rows.sort((a, b) => a.team - b.team).map(({ team, points }) => (
          <li
            key={team}
            style={{ "--player": teamColour(series.teams[team]), "--share": points / (most || 1) }}
          >
            {most > 0 && points === most && <Icon name="crown" />}
            <b class="numeral">{points}</b>
            <bdi>{teamName(series.teams[team])}</bdi>
          </li>
        ))}
      </ol>
      {most > 0 && <Confetti />}
    </section>
  );
}
