// Whether a layout can be dealt, and what is to blame if not. The answer holds for every seed.
import { LIMITS } from "../../core/limits.ts";
import { type Board, countTiles, isTile, STONE } from "../board.ts";
import type { Gravity } from "../gravity.ts";
import { type LayoutFault, readLayout } from "./layout.ts";
import { type Order, searchOrder } from "./order.ts";
import { beside, type MarkedField } from "./rules.ts";

/** A layout's blanks, with one order that clears them. */
export type Proof = { blanks: MarkedField; order: Order };

/** Answers are cached, since a link, a room and each of its boards all ask about the same layout. */
const recent = new Map<string, Proof | LayoutFault>();
const REMEMBERED = 32;

export function checkLayout(layout: string, gravity: Gravity): LayoutFault | null {
  const result = proveLayout(layout, gravity);
  return "cause" in result ? result : null;
}

export function proveLayout(layout: string, gravity: Gravity): Proof | LayoutFault {
  if (layout.length > LIMITS.layoutLength) return { cause: "too-large", cells: [] };
  const key = `${gravity} ${layout}`;
  if (!recent.has(key)) {
    if (recent.size === REMEMBERED) recent.delete(recent.keys().next().value!);
    const blanks = readLayout(layout);
    recent.set(key, "cause" in blanks ? blanks : prove(blanks, gravity));
  }
  return recent.get(key)!;
}

/** Counting finds the plainest faults at once, and a search the rest. */
export function prove(blanks: MarkedField, gravity: Gravity): Proof | LayoutFault {
  const { board, marks: { keys, locks } } = blanks;
  const count = countTiles(board);
  if (count === 0) return { cause: "no-tiles", cells: [] };
  if (count % 2 === 1) return { cause: "odd", cells: [] };
  if (keys.length !== 2 && keys.length + locks.length > 0) {
    return { cause: "key-count", cells: (keys.length > 0 ? keys : locks).map((blank) => blank - 1) };
  }
  const walledIn = oddEnclosures(board);
  if (walledIn.length > 0) return { cause: "walled-in", cells: walledIn };
  const order = searchOrder(blanks, gravity);
  return "cause" in order ? order : { blanks, order };
}

/** The tiles of each area that stones close off with an odd number of them. No line or fall crosses a stone. */
function oddEnclosures(board: Board): number[] {
  const seen = new Set<number>();
  return board.cells.flatMap((cell, first) => {
    if (cell === STONE || seen.has(first)) return [];
    const area = [first];
    seen.add(first);
    for (const index of area) {
      for (const next of beside(board, index)) {
        if (board.cells[next] === STONE || seen.has(next)) continue;
        seen.add(next);
        area.push(next);
      }
    }
    const tiles = area.filter((index) => isTile(board.cells[index]));
    const reachesRing = area.some((index) => beside(board, index).length < 4);
    return reachesRing || tiles.length % 2 === 0 ? [] : tiles;
  }).sort((a, b) => a - b);
}
