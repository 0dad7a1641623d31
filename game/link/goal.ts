// What a round may ask for besides a clear board: to free its ice, to beat a time, or to reach a combo.
import * as v from "valibot";
import { between } from "../core/json.ts";
import type { LinkPosition } from "./position.ts";

export const GoalSchema = v.variant("is", [
  /** Won with the last ice, whatever tiles are left. */
  v.object({ is: v.literal("ice") }),
  /** Takes the place of the terms' limit. */
  v.object({ is: v.literal("time"), seconds: between(1, 3600) }),
  /** The board must be cleared, with so many quick pairs in a row on the way. */
  v.object({ is: v.literal("combo"), length: between(2, 99) }),
]);
export type Goal = v.InferOutput<typeof GoalSchema>;

/** A round's goal, with the longest combo so far. */
export type Pursuit = Goal & { bestCombo: number };

/** A board that has no ice to free must be cleared. */
export function withGoal(position: LinkPosition, goal?: Goal): LinkPosition {
  if (!goal || (goal.is === "ice" && !position.marks?.ice.length)) return position;
  const limit = goal.is === "time" ? goal.seconds * 1000 : position.limit;
  return { ...position, limit, goal: { ...goal, bestCombo: 0 } };
}

export function pursue(goal: Pursuit, combo: number): Pursuit {
  return { ...goal, bestCombo: Math.max(goal.bestCombo, combo) };
}

/** A combo is lost as soon as too few pairs are left for it, so that nobody plays on in vain. */
export function goalVerdict({ goal, marks, combo, left }: LinkPosition): "won" | "lost" | undefined {
  if (goal?.is === "ice" && marks!.ice.length === 0) return "won";
  if (goal?.is === "combo" && Math.max(goal.bestCombo, combo + left / 2) < goal.length) return "lost";
}
