// Brawl: a race in which pairs hold items, which their finder uses when and on whom they choose.
import { LIMITS } from "../core/limits.ts";
import { bankGifts } from "./draw.ts";
import { overdueLanding } from "./use.ts";
import type { Mode } from "../room/mode.ts";
import { race } from "../room/modes/race.ts";

export const brawl: Mode = {
  ...race,
  terms: { ...race.terms, items: ["hint"], gifts: true },
  mostSeats: LIMITS.seats,
  setsOff: (move) => [...bankGifts(move), ...overdueLanding(move)],
};
