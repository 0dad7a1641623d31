// Puts the journey into a chosen state.
import { stageSpec } from "../../../game/journey/stage.ts";
import { STAGES } from "../../../game/journey/stages.ts";
import { oneMoveFromWinning } from "../solo.ts";

export const journeyWith = (stars) => ({ stars, backdrop: { at: 0, item: null } });

/** A save of the stage that one more pair wins. */
export function nearlyWon(stage) {
  const { setup, terms } = stageSpec(STAGES[stage - 1], 1);
  return oneMoveFromWinning({ setup, terms, hash: `#/journey/${stage}` });
}
