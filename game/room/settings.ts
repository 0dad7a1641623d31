// What a room's owner can choose, and which choices go together.
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import { DEFAULT_PICTURE, PictureSchema } from "../pictures/picture.ts";
import { PUZZLE_NAMES, type PuzzleName, puzzleOf, PUZZLES, RULES, type Setup } from "../puzzles.ts";
import type { Spec } from "../round/round.ts";
import { storeTerms } from "../core/terms.ts";
import type { Mode } from "./mode.ts";
import * as modes from "../mode_list.ts";

export type ModeName = keyof typeof modes;
export const MODES = Object.keys(modes) as ModeName[];

export function modeOf({ mode }: { mode: ModeName }): Mode {
  return modes[mode];
}

/** The modes that a puzzle can be played in; the first is its default. */
export function modesFor(puzzle: PuzzleName): readonly ModeName[] {
  const listed = puzzleOf({ puzzle }).rooms.modes as ModeName[];
  return [...listed, ...MODES.filter((mode) => modes[mode].puzzle === puzzle)];
}

/** Every puzzle in each of its modes. */
export const GAMES = PUZZLE_NAMES.flatMap((puzzle) => modesFor(puzzle).map((mode) => ({ puzzle, mode })));

const RoomChoicesSchema = v.object({
  puzzle: v.picklist(PUZZLE_NAMES),
  mode: v.picklist(MODES),
  picture: v.pipe(PictureSchema, v.regex(/^(scene|room):\w+$/)),
  seats: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(LIMITS.raceSeats)),
  listed: v.boolean(),
  chat: v.boolean(),
});

/** The fields of every member of a union of setups, in one type. */
type FieldsOf<Setups> = (Setups extends unknown ? (fields: Omit<Setups, "puzzle">) => void : never) extends
  (fields: infer All) => void ? All : never;

/** The choices for all puzzles are kept side by side, so that switching there and back loses none. */
export type Settings = FieldsOf<Setup> & v.InferOutput<typeof RoomChoicesSchema>;

export const SettingsChangesSchema = v.partial(
  v.object(
    Object.assign({}, ...PUZZLES.map(({ setups }) => setups.schema.entries), RoomChoicesSchema.entries),
  ),
) as v.GenericSchema<Partial<Settings>>;

export const DEFAULT_SETTINGS: Settings = {
  ...Object.assign({}, ...PUZZLES.map(({ rooms }) => rooms.setup)),
  puzzle: "link",
  mode: "race",
  picture: DEFAULT_PICTURE,
  seats: LIMITS.seats,
  listed: true,
  chat: true,
};

/** Applies the changes, then undoes whatever they rule out. */
export function changeSettings(settings: Settings, changes: Partial<Settings>): Settings {
  const next = { ...settings, ...changes };
  const allowed = modesFor(next.puzzle);
  if (!allowed.includes(next.mode)) next.mode = allowed[0];
  const { terms, mostSeats } = modeOf(next);
  const reconciled = puzzleOf(next).rooms.reconcile(setupOf(next), changes as Partial<Setup>, terms);
  return { ...next, ...reconciled, seats: Math.min(next.seats, mostSeats) };
}

/** The chosen puzzle's part of the settings. A room that is older than the puzzle has its defaults. */
export function setupOf(settings: Settings): Setup {
  const { schema, defaults } = puzzleOf(settings).setups;
  return v.parse(schema, { ...defaults, ...settings });
}

export function specOf(settings: Settings, seed: number): Spec {
  const [{ terms, boardFor }, chosen] = [modeOf(settings), setupOf(settings)];
  return { rules: RULES, setup: boardFor?.(chosen) ?? chosen, terms: storeTerms(terms), seed };
}
