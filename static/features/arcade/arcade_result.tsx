// The end of an arcade run: its figures, its place on the leaderboard, and another go.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ARCADE_TABLE } from "../../../game/records/tables.ts";
import { tallyOf } from "../../board/tally.ts";
import { formatClock } from "../../core/format.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { TallyLine, totalOf } from "../play/tally_line.tsx";
import { RecordForm } from "../solo/record_entry.tsx";
import type { ArcadeSession } from "./arcade_keeper.ts";
import { t } from "../../core/language.ts";

type Props = { session: ArcadeSession; onTyped(name: string): void; onNewRun(): void };

export function ArcadeResult({ session, onTyped, onNewRun }: Props): JSX.Element {
  const { now: { score, stage, elapsed }, bestBefore, isRanked } = session;
  const isBest = stage > 1 && score > bestBefore.score;
  const tally = useMemo(
    () =>
      totalOf(session.boards.map((board, index) => tallyOf(board, index === 0 ? session.blocked.peek() : 0))),
    [session],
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
      {isRanked && (
        <RecordForm
          table={ARCADE_TABLE}
          onTyped={onTyped}
          enter={(player, tell) => session.enter(player, tell)}
        />
      )}
      <div class="actions">
        <Button onClick={goToMenu}>{t.menu}</Button>
        <Button look={isRanked ? "jade" : "primary"} onClick={onNewRun}>{t.newRun}</Button>
      </div>
    </Panel>
  );
}
