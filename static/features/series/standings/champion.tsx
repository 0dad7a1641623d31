// The end of a series: who won and why, the final points, and the results to keep.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playerTable } from "../../../../game/series/table.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Confetti } from "../../../ui/confetti.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { announce } from "../../../ui/notices.tsx";
import { sidesOf } from "../results/champions.ts";
import { countedFor, OwnTally } from "../../room/match/own_tally.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { AgainButton } from "../console/controls.tsx";
import { SeriesFrame } from "../frame.tsx";
import { PickNameButton } from "../people/own_name.tsx";
import { leadsClass, type ScreenProps, seriesIn } from "../series_presence.ts";
import { useSuspense } from "../../room/match/reveal.ts";
import { finaleShow } from "./shows.ts";
import { Suspense } from "./suspense.tsx";
import { PointsColumn, tableFor, TeamTable } from "./tables.tsx";
import { hasScores } from "../../../../game/series/series.ts";
import { t } from "../../../core/language.ts";
import { RESULTS } from "../../../part_list.ts";
import { lateComponent } from "../../../ui/on_demand.tsx";

const SeriesEnd = lateComponent(RESULTS, (p) => p.SeriesEnd);

const NAMED = 3;
const FACES_SHOWN = 6;

export function Champion({ presence, onLeave }: ScreenProps): JSX.Element {
  const { session, me, isOwner } = presence;
  const series = seriesIn(presence);
  const isHeld = useSuspense(presence, finaleShow(presence.room));
  return (
    <SeriesFrame
      presence={presence}
      onLeave={onLeave}
      phase="champion"
      title={t.seriesFinal}
      aside={
        <>
          {isHeld ? <Suspense /> : <Crowning presence={presence} />}
          <PickNameButton presence={presence} />
          {hasScores(series) && (!isHeld || leadsClass(presence)) && (
            <SeriesEnd
              series={{ ...series }}
              you={me.id}
              token={isOwner ? session.token : null}
              onPractise={(practice) => session.do({ do: "again", series: series.id, practice, start: true })}
            />
          )}
          {!isHeld && <TeamTable presence={presence} />}
        </>
      }
      status={isOwner ? undefined : t.seriesStay}
      actions={isOwner && <AgainButton presence={presence} />}
    >
      <PointsColumn presence={presence} isHeld={isHeld} />
    </SeriesFrame>
  );
}

function Crowning({ presence }: InRoom): JSX.Element {
  const { me } = presence;
  const series = seriesIn(presence);
  const players = playerTable(series);
  const best = sidesOf(series).filter(({ place, points }) => place === 1 && points > 0);
  const faces = best.flatMap(({ members }) => members);
  const hasWon = faces.some(({ id }) => id === me.id);
  // In a class, naming all who share the title could single out the one who doesn't.
  const shown = new Set(tableFor(presence).map(({ contestant }) => contestant.id));
  const isNamed = series.teams.length > 0 || faces.every(({ id }) => shown.has(id));
  const own = players.find(({ contestant }) => contestant.id === me.id);
  const counted = countedFor(me.id).filter((match) => match.series === series.id);
  const title = best.length === 0
    ? t.seriesNoChampion
    : best.length > NAMED || (best.length > 1 && !isNamed)
    ? t.seriesManyChampions(best.length)
    : hasWon && faces.length === 1 && series.teams.length === 0
    ? t.seriesYouWin
    : t.seriesChampions(best.map(({ name }) => name));
  const tieBreak = best[best.length - 1]?.tieBreak;
  useLayoutEffect(() => {
    announce(title);
    playSound(hasWon ? "win" : "draw");
  }, []);
  return (
    <section class="crowning card" aria-label={title}>
      <Icon name={best.length > 0 ? "crown" : "flag"} />
      {isNamed && best.length <= NAMED && (
        <div class="faces">{faces.slice(0, FACES_SHOWN).map((who) => <Avatar key={who.id} who={who} />)}</div>
      )}
      <h2>{title}</h2>
      {isNamed && best.length > NAMED && (
        <ul class="equals">
          {best.map(({ name, members }, index) => (
            <li key={index}>
              {members.length === 1 && <Avatar who={members[0]} />}
              <bdi class="name">{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      {tieBreak && <p class="muted">{t.seriesTieBreaks[tieBreak]}</p>}
      {own && <p>{t.seriesOwnFinal(own.place, players.length, own.points)}</p>}
      <OwnTally counted={counted} pairs={own?.contestant.feats.pairs} />
      {best.length > 0 && <Confetti />}
    </section>
  );
}
