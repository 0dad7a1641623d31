// What a stage's clock must still show for three stars and for two.
import type { JSX } from "preact";
import { secondsToSpare, type Stage } from "../../../game/journey/stage.ts";
import { formatClock } from "../../core/format.ts";
import { describeMarks } from "./describe.ts";

/** During a game, a mark that is above the seconds `left` is struck out. */
export function StarMarks({ stage, left = Infinity }: { stage: Stage; left?: number }): JSX.Element {
  const [two, three] = secondsToSpare(stage);
  const mark = (stars: string, seconds: number): JSX.Element => (
    <span class={left < seconds ? "missed" : undefined}>
      <span>{stars}</span> {formatClock(seconds)}
    </span>
  );
  return (
    <span class="star-marks" role="img" aria-label={describeMarks(stage)} translate={false}>
      {mark("★★★", three)} {mark("★★", two)}
    </span>
  );
}
