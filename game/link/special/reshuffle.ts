// Shuffles a board with special tiles into one that can be cleared, clearing obstacles away if nothing else will do.
import { createRandom, shuffled } from "../../core/random.ts";
import { CRATE, isTile, kindOf, STONE } from "../board.ts";
import { candidatesFor, pairsOf } from "../deal.ts";
import { type Gravity, removeAndSettle } from "../gravity.ts";
import { listMoves } from "../path.ts";
import { type Proof, prove } from "./check.ts";
import { fill, type SpecialDeal } from "./deal.ts";
import { seededOrder, type Style } from "./order.ts";
import { choosable, type MarkedField, marksBy, type Obstacles } from "./rules.ts";

/** How many new places for the keys are tried. */
const KEY_PLACES = 3;

/**
 * The faces move, and ice, locks, backs, clocks and fuses stay in their cells. If no such shuffle is found, ice and
 * locks give way, then crates, then stones. What is left after that is a plain board, whose first try can't fail.
 */
export function reshuffleField(
  { board, marks }: MarkedField,
  gravity: Gravity,
  seed: number,
): SpecialDeal & { gaveWay: Obstacles } {
  const random = createRandom(seed);
  const pairs = pairsOf(board);
  const candidates = candidatesFor(new Set(pairs.map(([tile]) => kindOf(tile))).size);
  // Fuses burn on through a shuffle, so their partners come first.
  const style = { random, candidates, fuseGap: 0 };
  const gaveWay: Obstacles = { crates: [], stones: [], ice: [], locks: [] };
  const dealOn = (field: MarkedField): SpecialDeal | null => {
    const proof = arrange(blanksOf(field), gravity, style);
    return proof && fill(proof.blanks, proof.order, pairs, random);
  };

  let deal = dealOn({ board, marks });
  if (!deal && marks.ice.length + marks.keys.length > 0) {
    [gaveWay.ice, gaveWay.locks] = [[...marks.ice], [...marks.locks]];
    marks = { ...marks, ice: [], locks: [], keys: [] };
    deal = dealOn({ board, marks });
  }
  for (const [name, terrain] of [["crates", CRATE], ["stones", STONE]] as const) {
    if (deal || !board.cells.includes(terrain)) continue;
    gaveWay[name] = board.cells.flatMap((cell, index) => cell === terrain ? index : []);
    board = removeAndSettle(board, gaveWay[name], gravity);
    deal = dealOn({ board, marks });
  }
  return { ...deal!, gaveWay };
}

function blanksOf({ board, marks }: MarkedField): MarkedField {
  return {
    board: { ...board, cells: board.cells.map((cell, index) => isTile(cell) ? index + 1 : cell) },
    marks: marksBy((mark) => marks[mark].map((tile) => board.cells.indexOf(tile) + 1)),
  };
}

/** The keys too stay where they are if they can, or a shuffle would be a way round the locks. */
function arrange(blanks: MarkedField, gravity: Gravity, style: Style): Proof | null {
  const order = seededOrder(blanks, gravity, style);
  if (order) return { blanks, order };
  const proof = prove(blanks, gravity);
  if (!("cause" in proof)) return proof;
  return blanks.marks.keys.length > 0 ? withKeysFirst(blanks, gravity, style) : null;
}

/** Moves the keys to two cells that link as the board stands. */
function withKeysFirst({ board, marks }: MarkedField, gravity: Gravity, style: Style): Proof | null {
  const alike = choosable({ board, marks }).cells.map((cell) => isTile(cell) ? 1 : cell);
  for (const move of shuffled(listMoves({ ...board, cells: alike }), style.random).slice(0, KEY_PLACES)) {
    const keys = move.map(({ row, col }) => row * board.cols + col + 1);
    const blanks = { board, marks: { ...marks, keys } };
    const order = seededOrder(blanks, gravity, style);
    if (order) return { blanks, order };
  }
  return null;
}
