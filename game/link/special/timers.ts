// Clocks and fuses: the tiles that add to a round's time or take from it.
import type { Turn } from "../../core/puzzle.ts";
import type { Terms } from "../../core/terms.ts";
import type { Tile } from "../board.ts";
import type { LinkEffect, LinkPosition, Outcome } from "../position.ts";
import type { SpecialDeal } from "./deal.ts";

/** What a clock adds and a fuse costs: milliseconds, or points where a board has no time of its own. */
export const TIMER_TIME = 10_000;
const TIMER_POINTS = 20;
/** A fuse leaves at least this long, so that it never ends a round by itself. */
const LAST_CHANCE = 3000;
/** How many pairs longer a fuse is than the deal's own solution needs. */
const SPARE_PAIRS = 3;

/** For each fuse in the order of `marks.fuses`, the count of tiles `left` at which it burns out. */
export function fuseEnds({ marks, solution }: SpecialDeal): number[] {
  return marks.fuses.map((tile) =>
    2 * (solution.length - solution.findIndex((pair) => pair.includes(tile)) - 1 - SPARE_PAIRS)
  );
}

/** Within how many more pairs this tile must go, or null if it has no fuse. */
export function fuseOf({ marks, fuseEnds, left }: LinkPosition, tile: Tile): number | null {
  const index = marks?.fuses.indexOf(tile) ?? -1;
  return index < 0 ? null : (left - fuseEnds![index]) / 2;
}

/** A race ends for everyone at once, so there, as without a limit, timers count in points. */
export function paysTime({ limit }: LinkPosition, { players }: Terms): boolean {
  return limit !== null && players !== "racing";
}

/** Pays for the clocks that a pair took and charges for the fuses that it let burn out. */
export function runTimers(before: LinkPosition, after: LinkPosition, turn: Turn<unknown>): Outcome {
  const marks = after.marks!;
  const clocks = before.marks!.clocks.filter((tile) => !marks.clocks.includes(tile));
  const burnt = marks.fuses.filter((tile) => fuseOf(before, tile) === 1);
  const fuses = marks.fuses.filter((tile) => !burnt.includes(tile));
  const defused = before.marks!.fuses.filter((tile) => !marks.fuses.includes(tile));
  let { limit, score } = after;

  const inTime = paysTime(after, turn.terms);
  const pay = (count: number): { time: number; points: number } => {
    const time = inTime ? Math.max(count * TIMER_TIME, Math.min(0, turn.at + LAST_CHANCE - limit!)) : 0;
    const points = inTime ? 0 : Math.max(count * TIMER_POINTS, 0 - score);
    if (inTime) limit! += time;
    score += points;
    return { time, points };
  };
  const effects: LinkEffect[] = [];
  if (clocks.length > 0) effects.push({ is: "clock", tiles: clocks, ...pay(clocks.length) });
  if (defused.length > 0) effects.push({ is: "defused", tiles: defused });
  if (burnt.length > 0) effects.push({ is: "burnt", tiles: burnt, ...pay(-burnt.length) });

  const fuseEnds = fuses.map((tile) => before.fuseEnds![before.marks!.fuses.indexOf(tile)]);
  return { position: { ...after, limit, score, marks: { ...marks, fuses }, fuseEnds }, effects };
}
