// How well a player matched in one game: their best combo, and how many of the pairs that they tried were right.
import type { Effect } from "../../game/puzzles.ts";
import type { Replay } from "../../game/round/replay.ts";
import { startRound, step } from "../../game/round/round.ts";

/** A `wrong` pair is one that no line joins, or two cards that don't belong together. A bomb's pair is neither. */
export type Tally = { right: number; wrong: number; combo: number };

export const NO_TALLY: Tally = { right: 0, wrong: 0, combo: 0 };

export function tallyAfter(tally: Tally, effects: Effect[]): Tally {
  let { right, wrong, combo } = tally;
  for (const effect of effects) {
    if (effect.is === "missed") wrong++;
    if (effect.is !== "removed" || effect.bomb) continue;
    right++;
    combo = Math.max(combo, effect.combo);
  }
  return { right, wrong, combo };
}

/** The rules refuse a blocked pair, so the log holds none and they are counted beside it. */
export function tallyOf({ spec, log }: Replay, blocked: number): Tally {
  let tally = { ...NO_TALLY, wrong: blocked };
  let round = startRound(spec);
  for (const entry of log) {
    const next = step(round, entry);
    if ("refused" in next) break;
    tally = tallyAfter(tally, next.effects);
    round = next.round;
  }
  return tally;
}

/** Rounded down, so that 100 means no slip at all. Null if no pair was tried. */
export function accuracyOf({ right, wrong }: Tally): number | null {
  return right + wrong > 0 ? Math.floor(100 * right / (right + wrong)) : null;
}
