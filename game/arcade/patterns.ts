// The outlines and motifs that arcade boards are drawn from. All are symmetric both ways, so they look designed.
import type { Gravity } from "../link/gravity.ts";

/**
 * A cell by its distance from the middle of the board: `across` and `down` in cells from 0, `x` and `y` as shares
 * of the way to the edge. Up to four cells have the same spot.
 */
export type Spot = { across: number; down: number; x: number; y: number };

/** `gravities` are those under which none of its tiles falls at the start. */
export type Outline = { has(spot: Spot): boolean; gravities: Gravity[] };

export const OUTLINES: Outline[] = [
  // A wall
  { has: () => true, gravities: ["down", "left", "corner", "shear-horizontal", "outward", "up"] },
  // An oval
  { has: ({ x, y }) => x * x + y * y < 1.08, gravities: ["centre"] },
  // A diamond
  { has: ({ x, y }) => x + y < 1.25, gravities: ["together-vertical", "together-horizontal"] },
  // A frame
  { has: ({ x, y }) => x > 0.45 || y > 0.42, gravities: ["apart-horizontal", "apart-vertical"] },
  // A cross
  { has: ({ x, y }) => x < 0.55 || y < 0.55, gravities: ["together-vertical", "centre"] },
  // A butterfly
  { has: ({ x, y }) => y < x + 0.3, gravities: ["together-vertical", "apart-horizontal"] },
  // An hourglass
  { has: ({ x, y }) => x < y + 0.3, gravities: ["together-horizontal", "apart-vertical"] },
  // Two towers and a bridge
  { has: ({ x, y }) => x > 0.35 || y < 0.3, gravities: ["together-vertical", "apart-horizontal"] },
  // A ring
  { has: ({ x, y }) => x * x + y * y < 1.2 && x + y > 0.5, gravities: [] },
];

/** Special tiles take the spots for which a motif gives the lowest numbers. */
export type Motif = (spot: Spot) => number;

const core: Motif = ({ x, y }) => x * x + y * y;
const corners: Motif = ({ x, y }) => -x - y;
const ring: Motif = ({ x, y }) => Math.abs(x + y - 0.85);
const saltire: Motif = ({ x, y }) => Math.abs(x - y) + x / 8;
const pillars: Motif = ({ x, y }) => 3 * Math.abs(x - 0.52) + y / 4;
const belt: Motif = ({ x, y }) => 4 * y + Math.abs(x - 0.3);
const shelves: Motif = ({ x, y }) => 3 * Math.abs(y - 0.52) + x / 4;
const studs: Motif = ({ across, down, x, y }) => (across % 2 === 1 && down % 2 === 1 ? 0 : 4) + x + y;
const chequers: Motif = ({ across, down, x, y }) => 4 * ((across + down) % 2) + x + y;

/** Stones never close a ring, and ice never lies in a lump, so nearly every drawing can be dealt. */
export const MOTIFS = {
  stones: [studs, pillars, shelves, belt],
  crates: [ring, pillars, shelves, saltire, chequers],
  locks: [core, belt, pillars],
  ice: [ring, saltire, chequers, shelves],
  faceDown: [corners, saltire, studs],
  fuses: [ring, studs],
  clocks: [core, corners, ring],
  keys: [(spot) => 4 * spot.y - spot.x],
} satisfies Record<string, Motif[]>;
