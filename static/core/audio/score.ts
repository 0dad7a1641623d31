// Composes the endless piece one section at a time, as a pure function of a seed.
import { createRandom, mixSeed, pick, type Random, shuffled } from "../../../game/core/random.ts";
import type { Note, Voice } from "./voices.ts";

export interface Section {
  /** In order of time. */
  notes: Note[];
  /** When the next section starts, after this one's closing rest. */
  seconds: number;
}

// A motif is two bars. A bar is its chord and eight quavers: a digit is a degree, "-" holds and "." rests.
const MAJOR_THEMES = [
  "D2-3-5--6 B4-5-2---",
  "D5--43-2- A3-121---",
  "D0-23-43- B5--64---",
  "D3-357-6- A6-543---",
  "D7--65-3- E4-343---",
];
const MINOR_THEMES = [
  "B4--57-65 E4-3-4---",
  "B7-654-5- D3--23---",
  "B..245-4- E6--54---",
  "B4-2-4-56 D7---5---",
  "B2--45-43 E4-1-3---",
];
/** These stop on the dominant, as a question does. The closes answer them. */
const HALF_CLOSES = [
  "B4-545-7- A6-----..",
  "E1-124-2- A3-----..",
  "D5-432-02 A1-----..",
  "E4--56-54 A3-----..",
];
const MAJOR_CLOSES = [
  "A3-431-21 D0-----..",
  "E4-346-76 D5-----..",
  "A6-543-34 D5-----..",
  "E1--23-1- D0-----..",
];
const MINOR_CLOSES = ["A6-765-3- B4-----..", "E1-123-53 B4-----..", "D5-3-2-3- B4-----.."];

const ROOTS: Record<string, number> = { D: -5, E: -4, A: -7, B: -6 };
/** Broken chords, in degrees above the root. Over each root, 3 is the fifth and 5 the octave. */
const SPARSE_FIGURES = ["..3-5---", "..5---3-", "....3-5-", "..3---.."];
const FLOWING_FIGURES = [".356--5-", ".35-6-3-", "..356-5-", ".3-5-35-"];

interface Part {
  /** Who asks and who answers. With neither, the broken chords are an interlude. */
  voices: Voice[];
  figures: string[];
  minor?: boolean;
  /** Quavers of silence at the end. */
  rest: number;
}

/** A movement: the theme, its variation, a contrast in the minor, an interlude, and the theme's return. */
const FORM: Part[] = [
  { voices: ["zither", "flute"], figures: SPARSE_FIGURES, rest: 0 },
  { voices: ["zither", "zither"], figures: FLOWING_FIGURES, rest: 4 },
  { voices: ["flute", "zither"], figures: SPARSE_FIGURES, minor: true, rest: 2 },
  { voices: [], figures: FLOWING_FIGURES, minor: true, rest: 4 },
  { voices: ["zither", "flute"], figures: FLOWING_FIGURES, rest: 14 },
];

const BAR = 8;
const QUAVER_SECONDS = [0.42, 0.45, 0.48];
/** The last two bars slow down: their nth quaver is late by n² times this share of a quaver. */
const SLOWING = 0.006;
const LEVELS = { zither: 0.085, flute: 0.036, chord: 0.04, interlude: 0.06, bass: 0.04 };
/** Seconds that a note sounds past its written end. */
const RING = { string: 1.9, flute: 0.16 };
/** How often a long note is led into from the degree above, or steps away and back. */
const GRACE_CHANCE = 0.2;
const TURN_CHANCE = 0.25;
const GRACE = { lead: 0.08, sound: { length: 0.35, level: 0.045 } };
/** A player's unevenness, in seconds and as a share of the level. */
const TIMING_SPREAD = 0.014;
const LEVEL_SPREAD = 0.25;

export function composeSection(seed: number, index: number): Section {
  const { voices, figures, minor, rest } = FORM[index % FORM.length];
  const movement = Math.floor(index / FORM.length);
  const random = createRandom(mixSeed(seed, index));
  // Taking turns, where a draw could repeat, keeps a theme away until all the others have been heard.
  const inTurn = <T>(items: T[], turn: number): T => shuffled(items, createRandom(seed))[turn % items.length];
  const theme = inTurn(minor ? MINOR_THEMES : MAJOR_THEMES, movement);
  const close = inTurn(minor ? MINOR_CLOSES : MAJOR_CLOSES, index);
  const quaver = inTurn(QUAVER_SECONDS, movement);
  const motifs = voices.length
    ? [theme, inTurn(HALF_CLOSES, index + movement), theme, close]
    : [theme, pick(HALF_CLOSES, random)];
  const bars = motifs.join(" ").split(" ");
  const time = (quavers: number): number =>
    quaver * (quavers + SLOWING * Math.max(0, quavers - (bars.length - 2) * BAR) ** 2);

  const notes: Note[] = [];
  const add = (voice: Voice, degree: number, from: number, quavers: number, level: number): void => {
    notes.push({
      voice,
      degree,
      at: time(from) + random() * TIMING_SPREAD,
      length: time(from + quavers) - time(from) + (voice === "flute" ? RING.flute : RING.string),
      level: level * (1 - random() * LEVEL_SPREAD),
    });
  };

  const pair = shuffled(figures, random);
  bars.forEach((bar, number) => {
    const start = number * BAR;
    const root = ROOTS[bar[0]];
    const cadence = number % 4 === 3;
    add("bass", root, start, BAR, LEVELS.bass);
    for (
      const { degree, from, quavers } of parseBar(cadence ? pick(SPARSE_FIGURES, random) : pair[number % 2])
    ) {
      add("zither", root + degree, start + from, quavers, voices.length ? LEVELS.chord : LEVELS.interlude);
    }

    const voice = voices[Math.floor(number / 4)];
    if (!voice) return;
    const level = voice === "flute" ? LEVELS.flute : LEVELS.zither;
    // A theme is first heard plain, and a cadence always is.
    const plain = cadence || (number < 4 && index % FORM.length === 0);
    for (const { degree, from, quavers } of parseBar(plain ? bar.slice(1) : vary(bar.slice(1), random))) {
      add(voice, degree, start + from, quavers, level);
      if (voice === "zither" && !plain && quavers > 1 && start + from > 0 && random() < GRACE_CHANCE) {
        notes.push({ voice, degree: degree + 1, at: time(start + from) - GRACE.lead, ...GRACE.sound });
      }
    }
  });
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: time(bars.length * BAR) + rest * quaver };
}

function parseBar(bar: string): { degree: number; from: number; quavers: number }[] {
  return [...bar.matchAll(/\d-*/g)].map((match) => ({
    degree: Number(match[0][0]),
    from: match.index,
    quavers: match[0].length,
  }));
}

/** Now and then turns a minim into the note, its upper neighbour and the note again. */
function vary(bar: string, random: Random): string {
  return bar.replace(
    /(\d)---/g,
    (held, degree) => random() < TURN_CHANCE ? `${degree}${Number(degree) + 1}${degree}-` : held,
  );
}
