// Watches an arcade run, one board after another.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { arcadeAfter } from "../../../game/arcade/arcade.ts";
import { playBoards } from "../../../game/arcade/judge.ts";
import type { RecordedRun } from "../../../game/records/record.ts";
import { isolate } from "../../core/direction.ts";
import { shownName } from "../../core/format.ts";
import { goBack } from "../../core/navigation/history.ts";
import { Playback } from "../records/playback.tsx";
import { t } from "../../core/language.ts";

export function ArcadeReplay({ run }: { run: RecordedRun }): JSX.Element {
  const boards = useMemo(() => [...playBoards({ replay: run.replay, arcade: run.arcade ?? [] })], [run]);
  const [shown, setShown] = useState(0);
  const { before, replay } = boards[shown];
  const boon = boards[shown - 1]?.round.status === "won"
    ? before.boons.slice(-1).map((name) => t.boonNames[name])
    : [];
  const nameOf = (index: number): string => {
    const { stage } = boards[index].before;
    const attempt = index + 1 - boards.findIndex(({ before }) => before.stage === stage);
    return attempt > 1 ? t.boardAttempt(stage, attempt) : t.boardN(stage);
  };
  const chooser = (
    <select
      aria-label={t.boardShown}
      value={shown}
      onChange={({ currentTarget }) => setShown(Number(currentTarget.value))}
    >
      {boards.map((_, index) => <option key={index} value={index}>{nameOf(index)}</option>)}
    </select>
  );
  return (
    <Playback
      replay={replay}
      title={[isolate(shownName(run.record.name)), t.boardN(before.stage), t.livesLeft(before.lives), ...boon]
        .join(
          " · ",
        )}
      onBack={goBack}
      course={{
        chooser,
        score: (round) => [t.score, arcadeAfter(before, round).score],
        onEnd: () => setShown(Math.min(shown + 1, boards.length - 1)),
      }}
    />
  );
}
