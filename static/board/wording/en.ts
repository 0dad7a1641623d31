// English for any board in play.
import { count } from "../../core/wording/plural.ts";

export default {
  picturePuzzle: "Picture puzzle",
  board: "Board",
  place: (row: number, col: number) => `row ${row}, column ${col}`,
  cellName: (name: string, place: string, hinted: boolean) => `${name}, ${place}${hinted ? ", hint" : ""}`,
  time: "Time",
  timeLeft: "Time left",
  secondsLeft: (seconds: number) => `${count(seconds, "second")} left`,
  items: { hint: "Hint", shuffle: "Shuffle", bomb: "Bomb", time: "Add time" },
  seriesRaceRule: "Finish your board. The sooner, the more points.",
  takenBy: (name: string) => `${name} took it first`,
  openInEditor: "Open in the editor",
  tallyCombo: "Best combo",
  tallyAccuracy: "Accuracy",
  vibration: "Vibrate on a match",
};
