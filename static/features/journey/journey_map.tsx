// The journey's map: a road that winds through each chapter's scene, opened at the next stage.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Chapter,
  CHAPTER_LENGTH,
  CHAPTERS,
  countStars,
  isClosing,
  isOpen,
  MOST_STARS,
  nextStage,
  stagesOf,
} from "../../../game/journey/progress.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go } from "../../core/navigation/history.ts";
import { isGuest, me } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { isPortrait } from "../../ui/media.ts";
import { Page } from "../../ui/page.tsx";
import { Stars } from "../../ui/stars.tsx";
import { BackdropDialog } from "./backdrop_dialog.tsx";
import { describeGoal, describeMarks, stageName } from "./describe.ts";
import { journey } from "./stored_journey.ts";
import { sceneryOf } from "./scenery.ts";
import { StarMarks } from "./star_marks.tsx";
import { t } from "../../core/language.ts";

const GOAL_ICONS: Record<string, IconName> = { ice: "freeze", time: "clock", combo: "bolt" };

export function JourneyMap(): JSX.Element {
  const { stars } = journey.value;
  const next = nextStage(stars);
  const [isChoosing, setChoosing] = useState(false);
  useLayoutEffect(() => document.querySelector(".stage.next")?.scrollIntoView({ block: "center" }), [next]);
  return (
    <Page
      title={t.journey}
      wide
      beside={!IS_COPY && isGuest(me()) && countStars(stars) === 0 && (
        // At a new address everyone starts as a new guest.
        <Button look="quiet" icon="people" onClick={() => go({ to: "players" })}>
          {t.findStars}
        </Button>
      )}
      footer={
        <>
          <Button
            detail={`★ ${countStars(stars)}/${MOST_STARS}`}
            onClick={() => setChoosing(true)}
          >
            {t.backdrops}
          </Button>
          {next && (
            <Button
              look="primary"
              detail={stageName(STAGES[next - 1])}
              onClick={() => go({ to: "stage", stage: next })}
            >
              {t.nextStage}
            </Button>
          )}
        </>
      }
    >
      {!next && <p class="note">{t.journeyEnding}</p>}
      {CHAPTERS.map((chapter) => <ChapterMap key={chapter} chapter={chapter} stars={stars} next={next} />)}
      {isChoosing && <BackdropDialog onClose={() => setChoosing(false)} />}
    </Page>
  );
}

type Props = { chapter: Chapter; stars: number[]; next: number | null };

function ChapterMap({ chapter, stars, next }: Props): JSX.Element {
  const [name, idea] = t.chapters[chapter];
  const stages = stagesOf(chapter);
  const columns = isPortrait() ? 3 : 5;
  const rows = CHAPTER_LENGTH / columns;
  const places = stages.map((_, index) => placeOf(index, columns));
  const reached = stages.filter((stage) => stage === next || stars.slice(stage - 1).some(Boolean)).length;
  return (
    <section class="chapter" aria-label={name} style={{ backgroundImage: sceneryOf(chapter) }}>
      <header>
        <div>
          <h2>{CHAPTERS.indexOf(chapter) + 1} · {name}</h2>
          <small>{idea}</small>
        </div>
        <b>
          <Icon name="star" /> {countStars(stages.map((stage) => stars[stage - 1] ?? 0))}/{3 * CHAPTER_LENGTH}
        </b>
      </header>
      <div class="road" style={{ "--rows": rows }}>
        <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={roadThrough(places)} />
          <path class="travelled" d={roadThrough(places.slice(0, reached))} />
        </svg>
        <ol>
          {stages.map((stage, index) => (
            <li
              key={stage}
              style={{ left: `${100 * places[index].x / columns}%`, top: `${100 * places[index].y / rows}%` }}
            >
              <StageButton
                number={stage}
                earned={stars[stage - 1] ?? 0}
                open={isOpen(stage, stars)}
                isNext={stage === next}
              />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

type Place = { x: number; y: number };

/** In cells of the road's grid. Rows run to and fro, and each slopes a little towards the next. */
function placeOf(index: number, columns: number): Place {
  const [row, step] = [Math.floor(index / columns), index % columns];
  const along = 0.6 + step * (columns - 1.2) / (columns - 1);
  return { x: row % 2 ? columns - along : along, y: row + 0.36 + 0.12 * step / (columns - 1) };
}

function roadThrough(places: Place[]): string {
  return places.map(({ x, y }, index) => {
    const from = places[index - 1];
    if (!from) return `M${x} ${y}`;
    const isTurn = y - from.y > 0.5;
    const bend = isTurn ? x + (x > 1 ? 0.66 : -0.66) : (from.x + x) / 2;
    return `C${bend} ${from.y} ${bend} ${y} ${x} ${y}`;
  }).join("");
}

type ButtonProps = { number: number; earned: number; open: boolean; isNext: boolean };

function StageButton({ number, earned, open, isNext }: ButtonProps): JSX.Element {
  const stage = STAGES[number - 1];
  const icon = !open ? "lock" : isClosing(number) ? "crown" : stage.goal && GOAL_ICONS[stage.goal.is];
  return (
    <>
      <button
        type="button"
        class={`stage ${isNext ? "next" : ""} ${isClosing(number) ? "closing" : ""}`}
        data-stars={earned}
        disabled={!open}
        title={`${stageName(stage)} · ${describeMarks(stage)}`}
        aria-label={[t.stageN(number), stageName(stage), describeGoal(stage), t.starsN(earned)].join(", ")}
        onClick={() => go({ to: "stage", stage: number })}
      >
        <Outline layout={stage.layout} />
        <b>{number}</b>
        {icon && (
          <i>
            <Icon name={icon} />
          </i>
        )}
      </button>
      {earned > 0 && <Stars count={earned} />}
      {open && earned < 3 && <StarMarks stage={stage} />}
    </>
  );
}

/** A layout in two paths, since the map shows all 120 at once. */
function Outline({ layout }: { layout: string }): JSX.Element {
  const rows = rowsOf(layout);
  const cells = (wanted: RegExp): string =>
    rows.flatMap((row, y) =>
      [...row.matchAll(wanted)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`)
    ).join("");
  return (
    <svg class="outline" viewBox={`0 0 ${rows[0].length} ${rows.length}`} aria-hidden="true">
      <path d={cells(/#+/g)} />
      <path d={cells(/[^#.]+/g)} opacity={0.4} />
    </svg>
  );
}
