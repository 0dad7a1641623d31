// The end of a solo game: its figures, what it earned, and where to go next.
import type { JSX } from "preact";
import { CAMPAIGN, isComplete, isOpen, nextRound, starsFor, starTimes } from "../../../game/link/campaign.ts";
import { LEVELS } from "../../../game/link/levels.ts";
import { scoreOf } from "../../../game/round/record.ts";
import { dealSlide } from "../../../game/slide/deal.ts";
import { goToMenu, replaceWith } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { solveAside } from "../../puzzles/slide/adviser.ts";
import { PictureCanvas } from "../../pictures/picture_canvas.tsx";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Stars } from "../../ui/stars.tsx";
import { formatClock, formatTime } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import { RecordEntry } from "./record_entry.tsx";
import type { SoloRun } from "./solo_run.ts";

type Props = {
  run: SoloRun;
  picture?: HTMLCanvasElement;
  onRestart(): void;
  onNewGame(): void;
  onShare(): void;
};

export function SoloResult({ run, picture, onRestart, onNewGame, onShare }: Props): JSX.Element {
  const { status, position, at, spec } = run.game.round;
  const { route, unranked, bestBefore } = run;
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
          <Stat label={t.score} value={scoreOf(run.game.round)} />
          <Stat label={t.tilesLeft} value={position.left} />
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
  const isEnding = route.to === "round" && !run.campaignWasComplete && isComplete(progress.value.stars);
  const next = earned ? nextStep(run) : null;
  const look = unranked === null ? "jade" : "primary";
  return (
    <Panel
      title={isEnding ? t.campaignEnding : position.puzzle === "link" ? t.cleared : t.solved}
      outcome="won"
      crest={position.puzzle === "link"}
    >
      {position.puzzle === "slide" && <PictureCanvas picture={picture} />}
      {route.to === "round" && earned && <Stars count={starsFor(route.round, at)} />}
      {isEnding && <p>{t.campaignEndingText}</p>}
      <div class="figures">
        <Stat label={t.time} value={formatTime(at)} />
        <Stat label={position.puzzle === "link" ? t.score : t.steps} value={scoreOf(run.game.round)} />
        {bestBefore && (
          <Stat
            label={t.yourBest}
            value={formatTime(earned ? Math.min(at, bestBefore.time) : bestBefore.time)}
          />
        )}
      </div>
      {earned && bestBefore && at < bestBefore.time && <p class="ribbon">{t.newBest}</p>}
      {spec.setup.puzzle === "slide" && (
        <Shortest size={spec.setup.size} seed={spec.seed} steps={scoreOf(run.game.round)} />
      )}
      {route.to === "round" && earned && starsFor(route.round, at) < 3 && (
        <p class="muted">{t.threeStarsIn(formatClock(starTimes(route.round)[1] / 1000))}</p>
      )}
      {unranked === null
        ? <RecordEntry run={run} />
        : unranked !== "no-table" && <p class="muted">{t.unranked[unranked]}</p>}
      <div class="actions">
        {route.to !== "round" && <Button look={next ? "plain" : look} onClick={onNewGame}>{t.newGame}
        </Button>}
        {next && <Button look={look} onClick={next.go}>{next.label}</Button>}
      </div>
      {others}
    </Panel>
  );
}

function nextStep({ route }: SoloRun): { label: string; go(): void } | null {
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
  if (route.to !== "deal" || route.setup.puzzle !== "link" || route.setup.level === LEVELS.length) {
    return null;
  }
  const setup = { ...route.setup, level: route.setup.level + 1 };
  return {
    label: t.nextLevel,
    go() {
      preferences.change({ quick: setup });
      replaceWith({ ...route, setup, seed: undefined });
    },
  };
}

/** Only a proven optimum is called the best. */
function Shortest({ size, seed, steps }: { size: number; seed: number; steps: number }): JSX.Element {
  const solution = useLoaded(() => solveAside(dealSlide(size, seed)), []);
  const known = solution?.moves.length ?? 0;
  const text = !solution
    ? t.tookSteps(steps)
    : steps > known
    ? (solution.optimal ? t.bestSteps : t.canBeDoneIn)(steps, known)
    : solution.optimal
    ? t.perfectSteps(steps)
    : t.matchedSolver(steps);
  return <p>{text}</p>;
}
