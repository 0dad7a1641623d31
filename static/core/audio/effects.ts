// Spells each sound effect as a few notes in the music's key.
import type { Note, Voice } from "./voices.ts";

export type Sound = keyof typeof EFFECTS | "match";

/** A first match starts on A, and a combo climbs from there for at most this many degrees. */
const MATCH_DEGREE = 3;
export const MAX_COMBO_STEP = 8;

function note(voice: Voice, degree: number, length: number, level: number, to?: number): Note {
  return { voice, at: 0, degree, length, level, to };
}

/** The degrees one after another, `gap` seconds apart. */
function run(voice: Voice, degrees: number[], gap: number, length: number, level: number): Note[] {
  return degrees.map((degree, i) => ({ voice, at: i * gap, degree, length, level }));
}

function after(seconds: number, notes: Note[]): Note[] {
  return notes.map((each) => ({ ...each, at: each.at + seconds }));
}

// The more often a sound is heard, the shorter and softer it is. Each has some strength above 400 Hz,
// below which a phone's speaker gives nothing.
const EFFECTS = {
  select: [note("bell", 5, 0.22, 0.22)],
  deselect: [note("bell", 3, 0.15, 0.16)],
  blocked: run("wood", [0, -1], 0.09, 0.2, 0.3),
  land: [note("wood", 0, 0.14, 0.2, -2), note("breath", 7, 0.07, 0.4)],
  slide: [note("breath", 5, 0.14, 0.45, 10), ...after(0.05, [note("wood", 3, 0.12, 0.22)])],
  hint: run("bell", [8, 10, 11], 0.08, 0.55, 0.14),
  shuffle: [note("breath", 3, 0.6, 0.4, 14), ...run("zither", [0, 3, 2, 5, 4, 8], 0.05, 0.4, 0.16)],
  bomb: [note("bass", -2, 0.6, 0.34, -12), note("breath", 8, 0.7, 0.9, -3), note("zither", 0, 0.5, 0.14)],
  time: run("bell", [5, 8, 5, 10], 0.09, 0.45, 0.17),
  stone: [note("wood", -2, 0.12, 0.3, -4), note("breath", 4, 0.08, 0.4)],
  crumble: [note("breath", 6, 0.8, 0.7, -2), ...run("wood", [2, -1, 1, -3], 0.08, 0.2, 0.22)],
  knock: run("wood", [2, 2], 0.1, 0.12, 0.26),
  splinter: after(0.12, [note("breath", 10, 0.2, 0.6, 4), ...run("wood", [5, 1, 3], 0.04, 0.14, 0.22)]),
  chink: [note("bell", 13, 0.12, 0.16)],
  shatter: after(0.12, [note("breath", 17, 0.2, 0.35), ...run("bell", [15, 12, 14], 0.035, 0.25, 0.1)]),
  flip: [note("breath", 8, 0.12, 0.45, 13)],
  rattle: run("wood", [9, 7, 9], 0.045, 0.09, 0.2),
  unlock: after(0.2, [
    note("wood", 9, 0.09, 0.24),
    ...after(0.07, run("bell", [7, 10, 12], 0.06, 0.5, 0.14)),
  ]),
  chime: after(0.15, run("bell", [12, 10, 12, 15], 0.08, 0.4, 0.13)),
  fizz: after(0.15, [note("breath", 16, 0.3, 0.35, 18)]),
  douse: after(0.12, [note("breath", 15, 0.4, 0.45, 6)]),
  bang: after(0.12, [note("breath", 12, 0.35, 0.9, 0), ...run("wood", [6, 0], 0.05, 0.2, 0.26)]),
  tick: [note("wood", 8, 0.13, 0.24)],
  count: [note("bell", 3, 0.45, 0.26)],
  go: run("bell", [5, 8, 10], 0.015, 0.9, 0.16),
  attack: [...run("zither", [4, 1, -1], 0.07, 0.35, 0.24), note("breath", 12, 0.35, 0.5, 2)],
  chat: run("bell", [9, 8], 0.09, 0.25, 0.13),
  join: run("zither", [3, 5], 0.12, 0.6, 0.22),
  win: [
    ...run("zither", [0, 2, 3, 5, 7, 8], 0.085, 0.9, 0.2),
    ...after(0.6, [...run("bell", [5, 7, 10], 0.02, 1.8, 0.14), note("bass", -5, 1.6, 0.14)]),
  ],
  lose: [
    ...run("zither", [4, 2, 1], 0.22, 0.9, 0.22),
    ...after(0.7, run("zither", [-6, -1], 0.02, 1.5, 0.17)),
  ],
  draw: [...run("zither", [3, 5], 0.18, 0.7, 0.22), ...after(0.4, run("zither", [1, 3], 0.02, 1.3, 0.17))],
} satisfies Record<string, Note[]>;

/** `step` is the combo count, which only a match heeds. */
export function effectNotes(sound: Sound, step: number): Note[] {
  if (sound !== "match") return EFFECTS[sound];
  const degree = MATCH_DEGREE + Math.min(Math.max(Math.floor(step) || 0, 0), MAX_COMBO_STEP);
  return [note("zither", degree, 0.45, 0.24), ...after(0.06, [note("bell", degree + 2, 0.55, 0.2)])];
}
