// The end of an arcade run: its figures, its place on the leaderboard, and another go.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tallyOf } from "../../board/tally.ts";
import { formatClock } from "../../core/format.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { TallyLine, totalOf } from "../play/tally_line.tsx";
import { usualEntrant } from "../solo/entrant.ts";
import { RecordEntry } from "../solo/record_entry.tsx";
import type { ResultProps } from "../solo/way.ts";
import { type ArcadeBoard, replaysOf, standingOf } from "./arcade_keeper.ts";
import { arcadeBest } from "./stored_runs.ts";
import { t } from "../../core/language.ts";

export function ArcadeResult({ run, onNewGame }: ResultProps<ArcadeBoard>): JSX.Element {
  const { score, stage, elapsed } = standingOf(run);
  // Entering the result raises the best, so it is read once.
  const [bestBefore] = useState(() => arcadeBest.of(usualEntrant().slot).value);
  const isBest = stage > 1 && score > bestBefore.score;
  const isRanked = run.keeper.table !== null;
  const tally = useMemo(
    () => totalOf(replaysOf(run).map((board, index) => tallyOf(board, index === 0 ? run.blocked.peek() : 0))),
    [run],
  );
  return (
    <Panel title={t.runOver} outcome={isBest ? "won" : "lost"} crest>
      <div class="figures">
        <Stat label={t.score} value={score} />
        <Stat label={t.boardsCleared} value={stage - 1} />
        <Stat label={t.time} value={formatClock(Math.round(elapsed / 1000))} />
      </div>
      <TallyLine tally={tally} />
      {isBest
        ? <p class="ribbon">{t.newBest}</p>
        : bestBefore.score > score && <p class="muted">{t.yourBest} {bestBefore.score}</p>}
      {isRanked && <RecordEntry run={run} />}
      <div class="actions">
        <Button onClick={goToMenu}>{t.menu}</Button>
        <Button look={isRanked ? "jade" : "primary"} onClick={onNewGame}>{t.newRun}</Button>
      </div>
    </Panel>
  );
}
