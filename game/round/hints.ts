// A hint that has been seen can't be unseen, so undo and redo leave it spent.
import type { Position } from "../puzzles.ts";

/** A puzzle counts its hints in a `stock`, or only notes that one was taken. */
type Hints = { stock?: { hint?: number }; hinted?: boolean };

/** The position that undo or redo leads to, with the hints as they stand now. */
export function withHintsOf(now: Position & Hints, target: Position & Hints): Position {
  const hint = now.stock?.hint;
  return {
    ...target,
    ...hint !== undefined && { stock: { ...target.stock, hint } },
    ...now.hinted && { hinted: true },
  } as Position;
}
