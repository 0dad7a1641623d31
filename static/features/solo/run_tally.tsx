// The best combo and the accuracy of a solo game that is over.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tallyOf } from "../../board/tally.ts";
import { TallyLine } from "../play/tally_line.tsx";
import { attemptOf, type Run } from "./run.ts";

/** The computer's moves are not the player's to be proud of. */
export function RunTally({ run }: { run: Run }): JSX.Element | null {
  const tally = useMemo(() => tallyOf(run.game.replay, run.blocked.peek()), [run.game]);
  return attemptOf(run) === "demo" ? null : <TallyLine tally={tally} />;
}
