// The arcade as a way of playing alone: a row of boards with one score and three lives.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasEnded, multiplierOf } from "../../../game/arcade/arcade.ts";
import { beginLog } from "../../../game/arcade/judge.ts";
import { playSound } from "../../core/audio/mod.ts";
import { toast } from "../../ui/notices.tsx";
import type { Way } from "../solo/way.ts";
import {
  type ArcadeBoard,
  type ArcadeRun,
  boardAfter,
  keepRun,
  lastBoardOf,
  standingOf,
} from "./arcade_keeper.ts";
import { ArcadeResult } from "./arcade_result.tsx";
import { BoonChoice, BoonsTaken, LifeLost } from "./between_boards.tsx";
import { Lives } from "./lives.tsx";
import { arcadeRuns, latestRun } from "./stored_runs.ts";
import { t } from "../../core/language.ts";

export const arcadeWay: Way<ArcadeBoard> = {
  route: { to: "arcade" },
  deal: (seed) => lastBoardOf({ log: beginLog(seed) }),
  saved() {
    arcadeRuns.refresh();
    const saved = latestRun();
    return saved && lastBoardOf(saved);
  },
  look: (run) => ({
    title: t.arcadeBoard(run.start.before.stage),
    score: [t.score, standingOf(run).score],
    caption: <RunStrip run={run} />,
    pauseNotes: (
      <>
        <p class="muted">{t.runIsKept}</p>
        <BoonsTaken boons={run.start.before.boons} />
      </>
    ),
  }),
  result: (props) => <ArcadeResult {...props} />,
  row: {
    hasEnded: (run) => hasEnded(standingOf(run)),
    between: ({ run }, onNext) =>
      run.game.round.status === "won"
        ? <BoonChoice run={run} onChoose={(boon) => onNext(boardAfter(run, boon))} />
        : <LifeLost lives={standingOf(run).lives} onNext={() => onNext(boardAfter(run))} />,
    asWhole: { keeper: keepRun, giveUpWords: () => ({ label: t.endRun, warning: t.endRunHelp }) },
  },
};

function RunStrip({ run }: { run: ArcadeRun }): JSX.Element {
  const { before } = run.start;
  const { lives, nets } = standingOf(run);
  useLayoutEffect(() => tellOfDeadBoards(run), []);
  return (
    <p class="caption run-strip">
      <Lives lives={lives} nets={nets} />
      <b>{t.boardN(before.stage)}</b>
      <b class="multiplier" title={t.multiplierHelp}>×{multiplierOf(before) / 100}</b>
    </p>
  );
}

/** The toast comes after the board's own about the shuffle, and so takes its place. Returns the way to stop. */
function tellOfDeadBoards(run: ArcadeRun): () => void {
  let { lives } = standingOf(run);
  return run.game.subscribe(({ effects }) => {
    if (!effects.some(({ is }) => is === "shuffled")) return;
    const isCaught = standingOf(run).lives === lives;
    lives = standingOf(run).lives;
    playSound(isCaught ? "chime" : "attack");
    queueMicrotask(() =>
      isCaught ? toast(t.netCaught, "gold") : toast(`${t.deadCostLife} ${t.livesLeft(lives)}`)
    );
  });
}
