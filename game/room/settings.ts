// What a room's owner can choose, and which choices go together.
import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { LinkSetupSchema } from "../link/levels.ts";
import { DEFAULT_PICTURE, PictureSchema } from "../picture.ts";
import type { Terms } from "../puzzle.ts";
import { RULES, type Spec } from "../round/round.ts";
import { SlideSetupSchema } from "../slide/puzzle.ts";

export const MODES = ["race", "battle", "grab", "together"] as const;
export type Mode = typeof MODES[number];

/** The choices for both puzzles are kept, so that switching there and back loses none. */
export const SettingsSchema = v.object({
  ...LinkSetupSchema.entries,
  ...SlideSetupSchema.entries,
  puzzle: v.picklist(["link", "slide"]),
  mode: v.picklist(MODES),
  picture: v.pipe(PictureSchema, v.regex(/^(scene|room):\w+$/)),
  seats: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(LIMITS.raceSeats)),
  listed: v.boolean(),
  chat: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  puzzle: "link",
  mode: "race",
  level: 2,
  shape: "full",
  gravity: "none",
  size: 3,
  picture: DEFAULT_PICTURE,
  seats: LIMITS.seats,
  listed: true,
  chat: true,
};

const MODE_TERMS: Record<Mode, Terms> = { race: "race", battle: "race", grab: "grab", together: "team" };

export function sharesBoard(mode: Mode): boolean {
  return mode === "grab" || mode === "together";
}

export function mostSeats(mode: Mode): number {
  return mode === "race" ? LIMITS.raceSeats : LIMITS.seats;
}

/** Applies the changes, then bends whatever they rule out. */
export function changeSettings(settings: Settings, changes: Partial<Settings>): Settings {
  const next = { ...settings, ...changes };
  if (next.puzzle === "slide") next.mode = "race";
  if (sharesBoard(next.mode) || (changes.shape && changes.shape !== "full" && !changes.gravity)) {
    next.gravity = "none";
  }
  next.seats = Math.min(next.seats, mostSeats(next.mode));
  return next;
}

export function specOf({ puzzle, mode, level, shape, gravity, size }: Settings, seed: number): Spec {
  const setup = puzzle === "link" ? { puzzle, level, shape, gravity } : { puzzle, size };
  return { rules: RULES, setup, terms: MODE_TERMS[mode], seed };
}
