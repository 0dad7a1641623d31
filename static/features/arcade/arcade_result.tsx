// The end of an arcade run: its figures, its place on the leaderboard, and another go.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tallyOf } from "../../board/tally.ts";
import { formatClock } from "../../core/format.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { TallyLine, totalOf } from "../play/tally_line.tsx";
import { RecordEntry } from "../solo/record_entry.tsx";
import type { ResultProps } from "../solo/way.ts";
import { WhoseResult } from "../solo/whose_result.tsx";
import { type ArcadeBoard, bestBefore, replaysOf, standingOf } from "./arcade_keeper.ts";
import { t } from "../../core/language.ts";

export function ArcadeResult({ run, onNewGame }: ResultProps<ArcadeBoard>): JSX.Element {
  const { score, stage, elapsed } = standingOf(run);
  const best = bestBefore(run);
  const isBest = stage > 1 && score > best;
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
        <Stat label={t.time} value={formatClock(Math.floor(elapsed / 1000))} />
      </div>
      <TallyLine tally={tally} />
      {isBest ? <p class="ribbon">{t.newBest}</p> : best > score && <p class="muted">{t.yourBest} {best}</p>}
      <WhoseResult run={run} />
      {isRanked && <RecordEntry run={run} />}
      <div class="actions">
        <Button onClick={goToMenu}>{t.menu}</Button>
        <Button look={isRanked ? "jade" : "primary"} onClick={onNewGame}>{t.newRun}</Button>
      </div>
    </Panel>
  );
}
