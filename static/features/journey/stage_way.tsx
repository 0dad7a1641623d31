// A stage of the journey as a way of playing alone: its deal, its goal in the bar, its scene and its stars.
import type { JSX } from "preact";
import { chapterOf, isOpen } from "../../../game/journey/progress.ts";
import { stageSpec, starsOf } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import type { LinkPosition } from "../../../game/link/position.ts";
import { formatClock } from "../../core/format.ts";
import type { StageRoute } from "../../core/navigation/routes.ts";
import { hasBegun } from "../../core/storage/saves.ts";
import { attemptOf, type Run } from "../solo/run.ts";
import type { Way } from "../solo/way.ts";
import { describeGoal, stageName } from "./describe.ts";
import { journey, noteStage } from "./stored_journey.ts";
import { sceneryOf } from "./scenery.ts";
import { noteOpening, StageResult } from "./stage_result.tsx";
import { t } from "../../core/language.ts";

/** A link may lead to a stage that the player hasn't reached. It is played as a preview, for no stars. */
const isReached = ({ stage }: StageRoute): boolean => isOpen(stage, journey.value.stars);

export const stageWay: Way<StageRoute> = {
  title(route) {
    const stage = STAGES[route.stage - 1];
    return [isReached(route) ? t.stageN(route.stage) : t.stagePreview, stageName(stage), describeGoal(stage)]
      .join(" · ");
  },
  deal: ({ stage }, seed) => ({ spec: stageSpec(STAGES[stage - 1], seed), isFresh: true }),
  alwaysResumes: ({ replay }) => hasBegun(replay),
  onOpen: noteOpening,
  reward({ route, game }) {
    if (isReached(route)) noteStage(route.stage, starsOf(STAGES[route.stage - 1], game.round));
  },
  warning: (risk, run) => risk === "demo" && attemptOf(run) !== "demo" ? t.demoSpendsStars : undefined,
  link: (route) => route,
  Status: GoalStatus,
  Backdrop: ({ run }) => (
    <div class="stage-scene" style={{ backgroundImage: sceneryOf(chapterOf(run.route.stage)) }} />
  ),
  Result: StageResult,
};

/** The count of tiles left is in the bar already, so a board that must only be cleared adds nothing. */
function GoalStatus({ run }: { run: Run<StageRoute> }): JSX.Element | null {
  const { goal, marks, combo } = run.game.round.position as LinkPosition;
  if (!goal) return null;
  const isMet = goal.is === "combo" && goal.bestCombo >= goal.length;
  const figure = goal.is === "ice"
    ? marks!.ice.length
    : goal.is === "time"
    ? formatClock(goal.seconds)
    : `${isMet ? goal.length : combo}/${goal.length}`;
  return (
    <p class={isMet ? "stat goal met" : "stat goal"} data-goal={goal.is}>
      <small>{t.goalLabels[goal.is]}</small> <b key={figure} translate={false}>{figure}</b>
    </p>
  );
}
