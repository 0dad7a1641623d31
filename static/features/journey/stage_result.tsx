// The end of a stage: its stars, what they have unlocked, and the way on.
import type { JSX } from "preact";
import {
  type Chapter,
  chapterOf,
  isClosing,
  isOpen,
  STAGE_COUNT,
  unlockedBackdrops,
} from "../../../game/journey/progress.ts";
import { secondsToSpare, starsOf } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { scoreOf } from "../../../game/records/record.ts";
import { formatClock, formatTime } from "../../core/format.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { Stars } from "../../ui/stars.tsx";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { isUnaided } from "../solo/ranking.ts";
import { RunTally } from "../solo/solo_result.tsx";
import type { ResultProps } from "../solo/way.ts";
import { WhoseResult } from "../solo/whose_result.tsx";
import { describeGoal, stageName } from "./describe.ts";
import { chooseBackdrop, journey } from "./stored_journey.ts";
import { sceneryOf } from "./scenery.ts";
import { t } from "../../core/language.ts";

/** `ownedBefore` are the backdrops that the player had when the game was opened. */
type Props = ResultProps & { number: number; ownedBefore: Chapter[] };

export function StageResult({ run, number, ownedBefore, onRestart, onNewGame, onShare }: Props): JSX.Element {
  const { round } = run.game;
  const best = run.bestBefore.value;
  const stage = STAGES[number - 1];
  const { stars } = journey.value;
  const { figures: { scoreLabel }, solo: { wonTitle } } = descriptorOf(round.position);
  const others = (
    <div class="actions small">
      <Button look="quiet" icon="restart" onClick={onRestart}>{t.restart}</Button>
      <Button look="quiet" icon="share" onClick={onShare}>{t.share}</Button>
      <Button look="quiet" icon="flag" onClick={() => replaceWith({ to: "journey" })}>{t.map}</Button>
    </div>
  );

  if (round.status === "lost") {
    const missed = stage.goal?.is === "combo" && round.at < round.position.limit! && stage.goal;
    return (
      <Panel title={missed ? t.comboMissed : t.timeIsUp} outcome="lost" crest>
        <p>{missed ? t.comboHelp(missed.length) : describeGoal(stage)}</p>
        <WhoseResult run={run} />
        <Button look="primary" icon="play" onClick={onNewGame}>{t.tryAgain}</Button>
        {others}
      </Panel>
    );
  }

  const counts = isUnaided(run) && isOpen(number, stars);
  const earned = starsOf(stage, round);
  const unlocked = unlockedBackdrops(stars).find((each) => !ownedBefore.includes(each));
  const hasNext = number < STAGE_COUNT && isOpen(number + 1, stars);
  const closing = number === STAGE_COUNT
    ? t.journeyEnding
    : t.chapterCleared(t.chapters[chapterOf(number)][0]);
  return (
    <Panel
      title={counts && isClosing(number) ? closing : stage.goal?.is === "ice" ? t.iceFreed : wonTitle()}
      outcome="won"
      crest={!unlocked}
    >
      <p class="muted">{t.stageN(number)} · {stageName(stage)}</p>
      {counts && <Stars count={earned} />}
      <div class="figures">
        <Stat label={t.time} value={formatTime(round.at)} />
        <Stat label={scoreLabel()} value={scoreOf(round)} />
        {best && (
          <Stat label={t.yourBest} value={formatTime(counts ? Math.min(best.time, round.at) : best.time)} />
        )}
      </div>
      <RunTally run={run} />
      {!counts && <p class="muted">{isUnaided(run) ? t.stagePreviewHelp : t.unranked.demo}</p>}
      {counts && earned < 3 && (
        <p class="muted">{t.spareFor(earned + 1, formatClock(secondsToSpare(stage)[earned - 1]))}</p>
      )}
      {unlocked && <NewBackdrop chapter={unlocked} />}
      <WhoseResult run={run} />
      {hasNext
        ? (
          <Button look="primary" onClick={() => replaceWith({ to: "stage", stage: number + 1 })}>
            {t.nextStage}
          </Button>
        )
        : <Button look="primary" onClick={() => replaceWith({ to: "journey" })}>{t.journey}</Button>}
      {others}
    </Panel>
  );
}

function NewBackdrop({ chapter }: { chapter: Chapter }): JSX.Element {
  const isChosen = journey.value.backdrop.item === chapter;
  return (
    <div class="new-backdrop" style={{ backgroundImage: sceneryOf(chapter) }}>
      <b>{t.backdropUnlocked(t.chapters[chapter][0])}</b>
      <Button disabled={isChosen} onClick={() => chooseBackdrop(chapter)}>
        {isChosen ? t.backdropInUse : t.useBackdrop}
      </Button>
    </div>
  );
}
