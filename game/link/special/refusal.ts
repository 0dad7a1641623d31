// Tells a layout that can't be cleared from one on which the dealer's search only gave up.
import { CRATE, EMPTY, isTile } from "../board.ts";
import type { Gravity } from "../gravity.ts";
import { joins, occupancyOf } from "../path.ts";
import { checkLayout } from "./check.ts";
import { type Cause, type LayoutFault, readLayout } from "./layout.ts";
import { beside, isHeld, type MarkedField, takePair } from "./rules.ts";

/** The search finds these. The other causes are found by counting, and so are certain. */
const SEARCHED: Cause[] = ["ice", "keys", "no-partner"];
/** Cells looked at in trying every order, which is enough only for a small layout. */
const WORK = 200_000;

/** Like `checkLayout`, for a screen that tells why. */
export function explainLayout(layout: string, gravity: Gravity): LayoutFault | null {
  const fault = checkLayout(layout, gravity);
  if (!fault || !SEARCHED.includes(fault.cause)) return fault;
  return isHopeless(readLayout(layout) as MarkedField, gravity) ? fault : { ...fault, gaveUp: true };
}

/** True only if no order clears these blanks. False says nothing. */
export function isHopeless(blanks: MarkedField, gravity: Gravity): boolean {
  return (gravity === "none" && hasStuckTile(blanks)) || failsInEveryOrder(blanks, gravity);
}

/**
 * Opens up all that any order might: a tile that has a partner lets lines through, yet stays a partner for others.
 * Where nothing moves, a tile that finds no partner even so never will.
 */
function hasStuckTile({ board, marks }: MarkedField): boolean {
  const cells = [...board.cells];
  const [ice, locks] = [new Set(marks.ice), new Set(marks.locks)];
  const isKey = (index: number): boolean => marks.keys.includes(board.cells[index]);
  for (;;) {
    const free = board.cells.flatMap((tile, index) =>
      isTile(tile) && !ice.has(tile) && !locks.has(tile) ? index : []
    );
    const taken = free.filter((a) =>
      isTile(cells[a]) && free.some((b) => {
        if (a === b || isKey(a) !== isKey(b)) return false;
        const both = cells.map((cell, index) => index === b ? board.cells[b] : cell);
        return linker({ ...board, cells: both })(a, b);
      })
    );
    if (taken.length === 0) return cells.some(isTile);
    for (const index of taken) {
      cells[index] = EMPTY;
      if (isKey(index)) locks.clear();
      for (const next of beside(board, index)) {
        if (cells[next] === CRATE) cells[next] = EMPTY;
        ice.delete(cells[next]);
      }
    }
  }
}

function failsInEveryOrder(blanks: MarkedField, gravity: Gravity): boolean {
  const failed = new Set<string>();
  let work = WORK;
  function fails(field: MarkedField): boolean {
    const { board: { cells }, marks } = field;
    if ((work -= cells.length) < 0 || !cells.some(isTile)) return false;
    // Blanks with the same mark are alike.
    const looks = cells.map((cell) =>
      isTile(cell)
        ? "*LK"[[marks.ice, marks.locks, marks.keys].findIndex((all) => all.includes(cell))] ?? "#"
        : cell
    );
    const key = looks.join();
    if (failed.has(key)) return true;
    failed.add(key);
    const links = linker(field.board);
    const free = cells.flatMap((tile, index) => isTile(tile) && !isHeld(field, tile) ? index : []);
    return free.every((a, at) =>
      free.slice(at + 1).every((b) =>
        looks[a] !== looks[b] || !links(a, b) || fails(takePair(field, [a, b], gravity))
      )
    );
  }
  return fails(blanks);
}

function linker(board: MarkedField["board"]): (a: number, b: number) => boolean {
  const [occupancy, { cols }] = [occupancyOf(board), board];
  return (a, b) => joins(occupancy, Math.floor(a / cols), a % cols, Math.floor(b / cols), b % cols);
}
