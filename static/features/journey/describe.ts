// Puts a stage's name, goal and marks into the player's words.
import { secondsOf, secondsToSpare, type Stage } from "../../../game/journey/stage.ts";
import { formatClock } from "../../core/format.ts";
import { language, LANGUAGES, t } from "../../core/language.ts";

export function stageName({ names }: Stage): string {
  return names[LANGUAGES.indexOf(language.value)];
}

export function describeGoal(stage: Stage): string {
  switch (stage.goal?.is) {
    case "ice":
      return t.goalIce;
    case "time":
      return t.goalTime(formatClock(secondsOf(stage)));
    case "combo":
      return t.goalCombo(stage.goal.length);
    default:
      return t.goalClear;
  }
}

export function describeMarks(stage: Stage): string {
  const [two, three] = secondsToSpare(stage).map(formatClock);
  return t.starMarks(three, two);
}
