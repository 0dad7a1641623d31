// A stage of the journey as a way of playing alone: its deal, its goal in the bar, its scene and its stars.
import type { JSX } from "preact";
import { secondsLeft } from "../../../game/core/shown_time.ts";
import { type Chapter, chapterOf, isOpen, unlockedBackdrops } from "../../../game/journey/progress.ts";
import { type Stage, stageSpec, starsOf } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { COMBO_WINDOW } from "../../../game/link/pair.ts";
import { expectPuzzle } from "../../../game/puzzles.ts";
import { hasBegun } from "../../../game/solo/saves.ts";
import { formatClock } from "../../core/format.ts";
import type { StageRoute } from "../../core/navigation/routes.ts";
import { useClock } from "../../ui/hooks.ts";
import { newSave, savedAt } from "../solo/board_keeper.ts";
import type { Run } from "../solo/run.ts";
import { SoloScreen } from "../solo/solo_screen.tsx";
import type { Way, WayProps } from "../solo/way.ts";
import { describeGoal, describeMarks, stageName } from "./describe.ts";
import { journey, noteStage } from "./stored_journey.ts";
import { sceneryOf } from "./scenery.ts";
import { StageResult } from "./stage_result.tsx";
import { StarMarks } from "./star_marks.tsx";
import { t } from "../../core/language.ts";
import { useGameTime } from "../../board/game_clock.tsx";

export function StageScreen({ route, by }: WayProps<StageRoute>): JSX.Element {
  return <SoloScreen way={stageWay(route)} by={by} />;
}

function stageWay(route: StageRoute): Way {
  const number = route.stage;
  const stage = STAGES[number - 1];
  // A link may lead to a stage that the player hasn't reached. It is played as a preview, for no stars.
  const isReached = (): boolean => isOpen(number, journey.value.stars);
  let ownedBefore: Chapter[] = [];
  return {
    route,
    deal: (seed) => newSave(route, stageSpec(stage, seed)),
    saved: (by) => savedAt(route, by, ({ replay }) => hasBegun(replay)),
    onOpen: () => void (ownedBefore = unlockedBackdrops(journey.value.stars)),
    look: (run) => ({
      title: [isReached() ? t.stageN(number) : t.stagePreview, stageName(stage), describeGoal(stage)].join(
        " · ",
      ),
      backdrop: <div class="stage-scene" style={{ backgroundImage: sceneryOf(chapterOf(number)) }} />,
      status: <GoalStatus run={run} />,
      captionEnd: <LiveMarks run={run} stage={stage} />,
      pauseHint: describeMarks(stage),
      sharedLink: route,
    }),
    giveStars: ({ game, slot }) => void (isReached() && noteStage(number, starsOf(stage, game.round), slot)),
    result: (props) => <StageResult {...props} number={number} ownedBefore={ownedBefore} />,
  };
}

function LiveMarks({ run: { game }, stage }: { run: Run; stage: Stage }): JSX.Element {
  const time = useGameTime(game);
  return <StarMarks stage={stage} left={secondsLeft(game.round.position.limit!, time)} />;
}

/** The count of tiles left is in the bar already, so a board that must only be cleared adds nothing. */
function GoalStatus({ run: { game } }: { run: Run }): JSX.Element | null {
  const { goal, marks, combo, comboAt } = expectPuzzle("link", game.round.position);
  // The rules end a combo only with the next pair.
  const lapsesAt = comboAt + COMBO_WINDOW + 1;
  const time = useClock(
    () => game.time(),
    (time) => game.isTicking && time < lapsesAt ? lapsesAt - time : null,
  );
  if (!goal) return null;
  const isMet = goal.is === "combo" && goal.bestCombo >= goal.length;
  const figure = goal.is === "ice"
    ? marks!.ice.length
    : goal.is === "time"
    ? formatClock(goal.seconds)
    : `${isMet ? goal.length : time < lapsesAt ? combo : 0}/${goal.length}`;
  return (
    <p class={isMet ? "stat goal met" : "stat goal"} data-goal={goal.is}>
      <small>{t.goalLabels[goal.is]}</small> <b key={figure} translate={false}>{figure}</b>
    </p>
  );
}
