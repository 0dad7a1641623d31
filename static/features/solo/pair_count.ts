// Counts the pairs that were removed on some boards, and finds the best combo.
import type { Replay } from "../../../game/round/replay.ts";
import { removalIn, startRound, step } from "../../../game/round/round.ts";

export function countPairs(boards: Replay[]): { pairs: number; combo: number } {
  const combos: number[] = [];
  for (const { spec, log } of boards) {
    let round = startRound(spec);
    for (const entry of log) {
      const next = step(round, entry);
      if ("refused" in next) break;
      const removal = removalIn(next);
      if (removal) combos.push(removal.combo);
      round = next.round;
    }
  }
  return { pairs: combos.length, combo: Math.max(0, ...combos) };
}
