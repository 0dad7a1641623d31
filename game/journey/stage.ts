// A stage of the journey: what its data says, the round that it is played as, and the stars that it gives.
import type { Goal } from "../link/goal.ts";
import type { Gravity } from "../link/gravity.ts";
import { levelSetup, type LinkSetup } from "../link/levels.ts";
import { LAYOUT_CHARACTERS, rowsOf } from "../link/special/layout.ts";
import { TIMER_TIME } from "../link/special/timers.ts";
import type { Progress } from "../core/puzzle.ts";
import { RULES, type RulesVersion } from "../puzzles.ts";
import { secondsLeft } from "../core/shown_time.ts";
import type { Terms } from "../core/terms.ts";

export type Stage = {
  names: [english: string, simplified: string, traditional: string];
  kinds: number;
  gravity?: Gravity;
  /** A time goal's seconds follow from the pars. */
  goal?: Exclude<Goal, { is: "time" }> | { is: "time" };
  /** The seconds to beat for two and for three stars, as `deno task journey` gives them. */
  pars: [two: number, three: number];
  layout: string;
};

/** What a stage asks of a round, and what it reads from one. */
type Deal = { rules: RulesVersion; setup: LinkSetup; terms: Terms; seed: number };
type Played = { status: string; position: Progress; at: number };

/** The time limit as a multiple of the two-star par: roomy for a beginner, and tight where the goal is a time. */
const ROOMY = 2;
const TIGHT = 1.25;
/** A level of the first tier, for its three hints and one bomb. */
const LEVEL = 1;

/** The seconds that a stage's clock tiles give. Its pars are a player's time less these seconds. */
export function clockSeconds({ layout }: Stage): number {
  return [...layout].filter((cell) => cell === LAYOUT_CHARACTERS.clocks).length * TIMER_TIME / 1000;
}

/** The stage's time limit. Only a time goal expects the player to take the clock tiles. */
export function secondsOf(stage: Stage): number {
  const whole = stage.pars[0] + clockSeconds(stage);
  return Math.ceil((stage.goal?.is === "time" ? whole * TIGHT - clockSeconds(stage) : whole * ROOMY) / 5) * 5;
}

/** Time can't be bought with an item, since stars go by the clock. */
export function stageSpec(stage: Stage, seed: number): Deal {
  const { layout, kinds, gravity = "none", goal } = stage;
  const seconds = secondsOf(stage);
  return {
    rules: RULES,
    setup: {
      ...levelSetup(LEVEL),
      layout: rowsOf(layout).join("/"),
      kinds,
      gravity,
      ...goal && { goal: goal.is === "time" ? { is: "time", seconds } : goal },
    },
    terms: { players: "alone", limit: seconds * 1000, items: ["hint", "shuffle", "bomb"], undo: false },
    seed,
  };
}

/** The seconds that must be left on the clock for two and for three stars. So clocks and fuses count. */
export function secondsToSpare(stage: Stage): number[] {
  return stage.pars.map((par) => secondsOf(stage) - par);
}

export function starsOf(stage: Stage, { status, position, at }: Played): number {
  if (status !== "won") return 0;
  return 1 + secondsToSpare(stage).filter((seconds) => secondsLeft(position.limit!, at) >= seconds).length;
}
