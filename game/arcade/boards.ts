// Draws the arcade's boards: larger stage by stage, with the special tiles brought in one at a time.
import type { Gravity } from "../link/gravity.ts";
import { checkLayout } from "../link/special/check.ts";
import { LAYOUT_CHARACTERS } from "../link/special/layout.ts";
import { pick, type Random, shuffled } from "../core/random.ts";
import { MOTIFS, type Outline, OUTLINES, type Spot } from "./patterns.ts";

/** Columns and rows, from stage 1; the last serves from then on. Columns are even, so tiles come in pairs. */
const SIZES = [[6, 4], [8, 5], [8, 6], [10, 6], [10, 6], [10, 7], [12, 7], [12, 7], [12, 8], [14, 8], [14, 8]]
  .concat([[14, 9], [14, 9], [16, 9]]);

/** What stages 2, 3 and so on each bring in. */
export const TWISTS = ["clocks", "stones", "crates", "gravity", "ice", "fuses", "locks", "faceDown"] as const;
export type Twist = typeof TWISTS[number];

/** The share of a board's cells that each takes, in the order in which they are drawn. */
const SHARES = {
  stones: 0.08,
  crates: 0.12,
  locks: 0.14,
  ice: 0.14,
  faceDown: 0.06,
  fuses: 0.02,
  clocks: 0.02,
};
/** A board has one more twist for every so many stages. */
const STAGES_PER_TWIST = 4;
const MOST_TWISTS = 5;
const DRAWINGS_TRIED = 3;

/** What boons change: twists that are left out, those that are added, and those that even a bare outline has. */
export type Wishes = { without: Twist[]; always: Twist[]; evenIfBare?: Twist[] };
export type Drawn = { layout: string; gravity: Gravity; twists: Twist[] };

/** The twist that first appears at this stage. */
export function newAt(stage: number): Twist | undefined {
  return TWISTS[stage - 2];
}

/** Can always be dealt: if no drawing can, the board is a bare outline. */
export function drawBoard(stage: number, wishes: Wishes, random: Random): Drawn {
  const twists = chooseTwists(stage, wishes, random);
  const falls = twists.includes("gravity");
  const outlines = OUTLINES.filter(({ gravities }) => !falls || gravities.length > 0);
  for (let tries = 0;; tries++) {
    const outline = pick(stage === 1 ? OUTLINES.slice(0, 2) : outlines, random);
    const gravity = falls ? pick(outline.gravities, random) : "none";
    const used = tries < DRAWINGS_TRIED
      ? twists
      : twists.filter((twist) => twist === "gravity" || wishes.evenIfBare?.includes(twist));
    const layout = paint(stage, outline, used, random);
    if (tries === DRAWINGS_TRIED || !checkLayout(layout, gravity)) return { layout, gravity, twists: used };
  }
}

function chooseTwists(stage: number, { without, always }: Wishes, random: Random): Twist[] {
  const fresh = TWISTS.filter((twist) => twist === newAt(stage));
  const known = shuffled(TWISTS.slice(0, Math.max(0, stage - 2)), random);
  const count = Math.min(MOST_TWISTS, 1 + Math.floor(stage / STAGES_PER_TWIST));
  const chosen = [...fresh, ...known].slice(0, count).filter((twist) => !without.includes(twist));
  return TWISTS.filter((twist) => chosen.includes(twist) || always.includes(twist));
}

function paint(stage: number, outline: Outline, twists: Twist[], random: Random): string {
  const [cols, rows] = SIZES[Math.min(stage, SIZES.length) - 1];
  const spots = Array.from({ length: rows * cols }, (_, index): Spot => {
    const [dx, dy] = [
      Math.abs(index % cols - (cols - 1) / 2),
      Math.abs(Math.floor(index / cols) - (rows - 1) / 2),
    ];
    return { across: Math.floor(dx), down: Math.floor(dy), x: dx / (cols / 2), y: dy / (rows / 2) };
  });
  const { tile, empty } = LAYOUT_CHARACTERS;
  const cells: string[] = spots.map((spot) => outline.has(spot) ? tile : empty);
  const size = cells.filter((cell) => cell === tile).length;

  /** Fills whole spots until `count` cells are filled. The keys take two opposite cells. */
  function place(special: keyof typeof MOTIFS, count: number): void {
    const motif = pick(MOTIFS[special], random);
    const free = cells.flatMap((cell, index) => cell === tile ? index : [])
      .sort((a, b) => motif(spots[a]) - motif(spots[b]) || a - b);
    const lead = free.slice(0, Math.ceil(count)).map((index) => spots[index]);
    const taken = free.filter((index) =>
      lead.some(({ x, y }) => x === spots[index].x && y === spots[index].y)
    );
    for (const index of special === "keys" ? [free[0], cells.length - 1 - free[0]] : taken) {
      cells[index] = LAYOUT_CHARACTERS[special];
    }
  }

  for (const [special, share] of Object.entries(SHARES) as [keyof typeof SHARES, number][]) {
    if (twists.includes(special)) place(special, share * size);
  }
  if (twists.includes("locks")) place("keys", 2);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join("")).join(
    "/",
  );
}
