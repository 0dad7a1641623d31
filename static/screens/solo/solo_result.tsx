// The end of a solo game: its figures, what it earned, and where to go next.
import type { JSX } from "preact";
import { CAMPAIGN, isComplete, isOpen, nextRound, starsFor, starTimes } from "../../../game/link/campaign.ts";
import { rulesOf } from "../../../game/puzzles.ts";
import { scoreOf } from "../../../game/round/record.ts";
import { formatClock, formatTime } from "../../core/format.ts";
import { goToMenu, replaceWith } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { progress } from "../../core/storage/progress.ts";
import { PictureCanvas } from "../../pictures/picture_canvas.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { Stars } from "../../ui/stars.tsx";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { unrankedNote, whyUnranked } from "./ranking.ts";
import { RecordEntry } from "./record_entry.tsx";
import { isUnaided } from "./rewards.ts";
import type { Run } from "./run.ts";
import { t } from "./wording/mod.ts";

type Props = {
  run: Run;
  picture?: HTMLCanvasElement;
  onRestart(): void;
  onNewGame(): void;
  onShare(): void;
};

export function SoloResult({ run, picture, onRestart, onNewGame, onShare }: Props): JSX.Element {
  const { status, position, at, spec } = run.game.round;
  const { route, before: { best: bestBefore, campaignComplete } } = run;
  const { scoreLabel, leftLabel, wonTitle, Remark } = descriptorOf(position);
  const { hasPicture } = rulesOf(spec);
  const score = scoreOf(run.game.round);
  const unranked = whyUnranked(run);
  const others = (
    <div class="actions small">
      {status === "won" && <Button look="quiet" icon="restart" onClick={onRestart}>{t.restart}</Button>}
      <Button look="quiet" icon="share" onClick={onShare}>{t.share}</Button>
      {route.to === "round"
        ? <Button look="quiet" icon="flag" onClick={() => replaceWith({ to: "campaign" })}>{t.map}</Button>
        : <Button look="quiet" icon="grid" onClick={goToMenu}>{t.menu}</Button>}
    </div>
  );

  if (status === "lost") {
    return (
      <Panel title={t.timeIsUp} outcome="lost" crest>
        <div class="figures">
          <Stat label={scoreLabel()} value={score} />
          {leftLabel && <Stat label={leftLabel()} value={position.left} />}
        </div>
        <div class="actions">
          <Button look="primary" icon="restart" onClick={onRestart}>{t.restart}</Button>
          <Button onClick={onNewGame}>{t.newGame}</Button>
        </div>
        {others}
      </Panel>
    );
  }

  const earned = unranked !== "demo";
  const isBest = isUnaided(run) && bestBefore !== undefined && at < bestBefore.time;
  const note = unrankedNote(run);
  const isEnding = route.to === "round" && !campaignComplete && isComplete(progress.value.stars);
  const next = earned ? nextStep(run) : null;
  const look = unranked === null ? "jade" : "primary";
  return (
    <Panel
      title={isEnding ? t.campaignEnding : wonTitle()}
      outcome="won"
      crest={!hasPicture}
    >
      {hasPicture && <PictureCanvas picture={picture} />}
      {route.to === "round" && earned && <Stars count={starsFor(route.round, at)} />}
      {isEnding && <p>{t.campaignEndingText}</p>}
      <div class="figures">
        <Stat label={t.time} value={formatTime(at)} />
        <Stat label={scoreLabel()} value={score} />
        {bestBefore && (
          <Stat
            label={t.yourBest}
            value={formatTime(isBest ? at : bestBefore.time)}
          />
        )}
      </div>
      {isBest && <p class="ribbon">{t.newBest}</p>}
      {Remark && <Remark setup={spec.setup} seed={spec.seed} score={score} />}
      {route.to === "round" && earned && starsFor(route.round, at) < 3 && (
        <p class="muted">{t.threeStarsIn(formatClock(starTimes(route.round)[1] / 1000))}</p>
      )}
      {unranked === null ? <RecordEntry run={run} /> : note && <p class="muted">{note}</p>}
      <div class="actions">
        {route.to !== "round" && <Button look={next ? "plain" : look} onClick={onNewGame}>{t.newGame}
        </Button>}
        {next && <Button look={look} onClick={next.go}>{next.label}</Button>}
      </div>
      {others}
    </Panel>
  );
}

function nextStep({ route }: Run): { label: string; go(): void } | null {
  const to = (label: string, next: Route): { label: string; go(): void } => ({
    label,
    go: () => replaceWith(next),
  });
  if (route.to === "round") {
    const { stars } = progress.value;
    const following = route.round + 1;
    const round = following <= CAMPAIGN.length && isOpen(following, stars) ? following : nextRound(stars);
    return round ? to(t.nextRound, { to: "round", round }) : null;
  }
  if (route.to !== "deal") return null;
  const { nextSetup, chosenSetup } = descriptorOf(route.setup);
  const setup = nextSetup?.(route.setup);
  if (!setup) return null;
  return {
    label: t.nextLevel,
    go() {
      chosenSetup.set(setup);
      replaceWith({ ...route, setup, seed: undefined });
    },
  };
}
