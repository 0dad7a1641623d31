// Grab: one board for all, with no items, and whoever takes the most pairs wins.
import { LIMITS } from "../../core/limits.ts";
import type { Mode } from "../mode.ts";
import { race } from "./race.ts";

export const grab: Mode = {
  ...race,
  terms: { ...race.terms, players: "sharing", items: [] },
  mostSeats: LIMITS.seats,
  merit: ({ pairs }) => pairs,
};
