// Finds the control that lies next in a direction, as a player sees it.
import type { Way } from "./presses.ts";

export type Box = { left: number; top: number; right: number; bottom: number };
type Span = [start: number, end: number];

/** How many pixels ahead count as much as one to the side. */
const SIDEWAYS_COST = 3;
/** Decides between boxes that are equally near, in favour of the one that is straight ahead. */
const OFF_CENTRE_COST = 0.01;
/** Pixels by which neighbours may overlap. */
const OVERLAP = 6;

/** A box's extent in the direction of travel, and across it. */
function spansOf({ left, top, right, bottom }: Box, way: Way): [along: Span, across: Span] {
  if (way === "left" || way === "right") {
    return [way === "right" ? [left, right] : [-right, -left], [top, bottom]];
  }
  return [way === "down" ? [top, bottom] : [-bottom, -top], [left, right]];
}

const middleOf = ([start, end]: Span): number => (start + end) / 2;
const gapBetween = (a: Span, b: Span): number => Math.max(0, a[0] - b[1], b[0] - a[1]);

/** Infinity for a box that doesn't lie that way. */
function costOf(from: Box, to: Box, way: Way): number {
  const [[along, across], [toAlong, toAcross]] = [spansOf(from, way), spansOf(to, way)];
  const isInLine = Math.min(across[1], toAcross[1]) - Math.max(across[0], toAcross[0]) > 0;
  // A button may stand on the corner of a larger one.
  const isAhead = toAlong[0] >= along[1] - OVERLAP ||
    (isInLine && gapBetween(along, toAlong) === 0 && middleOf(toAlong) > middleOf(along) + OVERLAP);
  if (!isAhead) return Infinity;
  return gapBetween(along, toAlong) + SIDEWAYS_COST * gapBetween(across, toAcross) +
    OFF_CENTRE_COST * Math.abs(middleOf(across) - middleOf(toAcross));
}

function cheapest<T>(all: T[], costOf: (each: T) => number): T | undefined {
  const costs = all.map(costOf);
  const least = Math.min(...costs);
  return least < Infinity ? all[costs.indexOf(least)] : undefined;
}

export function nextInWay<T>(from: Box, way: Way, all: T[], boxOf: (each: T) => Box): T | undefined {
  return cheapest(all, (each) => costOf(from, boxOf(each), way));
}

export function closestTo<T>(from: Box, all: T[], boxOf: (each: T) => Box): T | undefined {
  return cheapest(all, (each) => {
    const { left, top, right, bottom } = boxOf(each);
    return Math.hypot(left + right - from.left - from.right, top + bottom - from.top - from.bottom);
  });
}
