// Race: the same deal on a board each, and the first to clear it wins.
import { LIMITS } from "../../core/limits.ts";
import { rulesOf } from "../../puzzles.ts";
import type { Mode } from "../mode.ts";

/** More than any puzzle's merit. */
const CLEARED = 1e6;

export const race: Mode = {
  terms: { players: "racing", limit: "usual", items: ["hint", "shuffle", "bomb"], undo: false },
  mostSeats: LIMITS.raceSeats,
  sideOf: ({ id }) => id,
  merit: (_, { spec, position }) => position.left === 0 ? CLEARED : rulesOf(spec).rooms.merit(position),
  isFinished: ({ rounds }) => rounds.some(({ status }) => status === "won"),
  leaderWinsUnfinished: true,
  announces: () => false,
  setsOff: () => [],
};
