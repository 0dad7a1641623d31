// A player's own tally at a shared board, where the board's combo is made by everyone at the table.
import type { AppliedEvent } from "../../../../game/room/apply.ts";
import type { Played } from "../../../../game/room/events.ts";
import type { Match } from "../../../../game/room/match.ts";
import { rulesOf } from "../../../../game/puzzles.ts";
import { type Tally, tallyAfter } from "../../../board/tally.ts";

/** `run` is the player's own quick pairs in a row, and `runAt` the time of the last on the round's clock. */
export type TableTally = Tally & { run?: number; runAt?: number };

/** After a move of their own. A run ends where the table's combo does, so it is never longer than the board said. */
export function tableTallyAfter(
  before: TableTally,
  { event, effects }: AppliedEvent,
  match: Match,
): TableTally {
  const { at } = event as Played;
  const { comboWindow = 0 } = rulesOf(match.rounds[0].spec).rooms;
  const [effect] = effects;
  const { run: earlier = 0, runAt = 0 } = before;
  const tally = { ...before, ...tallyAfter(before, effects), combo: before.combo };
  if (effect?.is === "missed") return { ...tally, run: 0 };
  if (effect?.is !== "removed" || effect.bomb) return tally;
  const run = Math.min(effect.combo, at - runAt <= comboWindow ? earlier + 1 : 1);
  return { ...tally, combo: Math.max(before.combo, run), run, runAt: at };
}
