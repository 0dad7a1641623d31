// The class report: a few figures for the whole class, then its pupils, its cards, and the grid of both.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SeriesRecord } from "../../../../../game/series/record.ts";
import { type ClassReport, classReport, withoutTurn } from "../../../../../game/series/report.ts";
import { teamTable } from "../../../../../game/series/table.ts";
import { Choice, ChoiceGroup } from "../../../../ui/choice.tsx";
import { CardGrid } from "./card_grid.tsx";
import { CardList } from "./card_list.tsx";
import { formatShare, PupilTable } from "./pupil_table.tsx";
import { teamColour, teamName } from "../../teams.ts";
import { t } from "../../../../core/language.ts";

const VIEWS = ["grid", "pupils", "cards"] as const;

export function Report({ record }: { record: SeriesRecord }): JSX.Element {
  const { series } = record;
  const report = useMemo(() => classReport(record), [record]);
  const others = withoutTurn(series);
  const hasCards = report.cards.length > 0;
  const [view, setView] = useState<typeof VIEWS[number]>(hasCards ? "grid" : "pupils");
  const labels = { grid: t.reportGrid, pupils: t.reportPeople[series.kind], cards: t.reportCards };
  return (
    <div class="report stack">
      {hasCards && <Figures report={report} />}
      {series.teams.length > 0 && (
        <ol class="report-teams" aria-label={t.reportTeams}>
          {teamTable(series).map(({ team, place, points }) => (
            <li key={team} style={{ "--player": teamColour(series.teams[team]) }}>
              {place}. <bdi>{teamName(series.teams[team])}</bdi> <b>{points}</b>
            </li>
          ))}
        </ol>
      )}
      {hasCards && (
        <ChoiceGroup legend={t.reportShow} layout="row">
          {VIEWS.map((each) => (
            <Choice
              key={each}
              group="report"
              checked={view === each}
              onPick={() => setView(each)}
            >
              {labels[each]}
            </Choice>
          ))}
        </ChoiceGroup>
      )}
      {view === "grid"
        ? <CardGrid report={report} />
        : view === "cards"
        ? <CardList report={report} />
        : <PupilTable report={report} series={series} />}
      {others.length > 0 && <p class="muted">{t.reportWithoutTurn(others)}</p>}
    </div>
  );
}

function Figures({ report: { pupils, cards } }: { report: ClassReport }): JSX.Element {
  const accuracies = pupils.flatMap(({ accuracy }) => accuracy ?? []);
  const mean = accuracies.length > 0
    ? accuracies.reduce((sum, each) => sum + each) / accuracies.length
    : null;
  const finished = pupils.filter(({ rounds }) => rounds.every((row) => row?.time !== null));
  const figures = [
    [`${finished.length}/${pupils.length}`, t.reportFinished],
    [formatShare(mean), t.reportAccuracy],
    [`${cards.filter(({ misses }) => misses > 0).length}/${cards.length}`, t.reportMissedCards],
  ];
  return (
    <ul class="report-figures">
      {figures.map(([figure, label]) => (
        <li key={label} class="card">
          <b class="numeral">{figure}</b> <small>{label}</small>
        </li>
      ))}
    </ul>
  );
}
