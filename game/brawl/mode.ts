// Brawl: a race in which pairs hold items, which their finder uses when and on whom they choose.
import { LIMITS } from "../core/limits.ts";
import { rulesOf } from "../puzzles.ts";
import { bankGifts } from "./draw.ts";
import { clearedShare } from "./targets.ts";
import { overdueLanding } from "./use.ts";
import type { Mode } from "../room/mode.ts";
import { race } from "../room/modes/race.ts";

/** One more pair of the largest board outweighs any score. */
const WHOLE_BOARD = 1e8;

export const brawl: Mode = {
  ...race,
  terms: { ...race.terms, items: ["hint"], gifts: true },
  mostSeats: LIMITS.seats,
  /** Pairs that are dropped back score again, so the score only settles a tie. */
  merit: (_, round) =>
    Math.round(WHOLE_BOARD * clearedShare(round)) + rulesOf(round.spec).rooms.merit(round.position),
  setsOff: (move) => [...bankGifts(move), ...overdueLanding(move)],
};
