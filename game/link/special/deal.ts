// Deals a layout: finds an order that clears its blanks, and gives each pair of that order a kind.
import { createRandom, type Random, shuffled } from "../../core/random.ts";
import { countTiles, isTile, kindOf, MAX_KINDS, type Tile, tileOf } from "../board.ts";
import { candidatesFor } from "../deal.ts";
import type { Gravity } from "../gravity.ts";
import { proveLayout } from "./check.ts";
import type { LayoutFault } from "./layout.ts";
import { type Order, seededOrder } from "./order.ts";
import { type MarkedField, marksBy } from "./rules.ts";

/** The two keys are a kind of their own, so that each has no other partner. */
export const KEY_KIND = MAX_KINDS;
/** As many as a theme has faces, which is fewer than a board could tell apart. */
export const MOST_KINDS = 36;
/** Pairs between one fuse and the next, where the board has enough. */
const FUSE_GAP = 5;

/** `solution` names tiles, as moves do. */
export type SpecialDeal = MarkedField & { solution: [Tile, Tile][] };
/** Without a number of `kinds` there are four tiles of each, as on the levels. */
export type LayoutOptions = { layout: string; kinds?: number | null; gravity: Gravity; seed: number };

/** A round asks for one deal several times in a row: to learn its time, and for each player who has that board. */
let latest: { key: string; deal: SpecialDeal | LayoutFault } | undefined;

/** Fails exactly when `checkLayout` does: a seed whose own tries get stuck takes the order that proved the layout. */
export function dealLayout(options: LayoutOptions): SpecialDeal | LayoutFault {
  const key = [options.seed, options.kinds, options.gravity, options.layout].join(" ");
  if (latest?.key !== key) latest = { key, deal: dealAnew(options) };
  return latest.deal;
}

function dealAnew({ layout, kinds, gravity, seed }: LayoutOptions): SpecialDeal | LayoutFault {
  const proof = proveLayout(layout, gravity);
  if ("cause" in proof) return proof;
  const { blanks } = proof;
  const count = (countTiles(blanks.board) - blanks.marks.keys.length) / 2;
  const used = Math.max(1, Math.min(kinds ?? Math.ceil(count / 2), count, MOST_KINDS));
  const pairs = Array.from({ length: count }, (_, i) => i % used + 1);
  if (blanks.marks.keys.length > 0) pairs.push(KEY_KIND);

  const random = createRandom(seed);
  const fuseGap = Math.min(FUSE_GAP, count / (blanks.marks.fuses.length + 2));
  const order = seededOrder(blanks, gravity, { random, candidates: candidatesFor(used), fuseGap }) ??
    proof.order;
  return fill(blanks, order, pairs.map((kind, i) => [tileOf(kind, 2 * i), tileOf(kind, 2 * i + 1)]), random);
}

/** Puts pairs of tiles in the places of the order's pairs of blanks. Each tile takes over its blank's mark. */
export function fill(blanks: MarkedField, order: Order, pairs: [Tile, Tile][], random: Random): SpecialDeal {
  const { keys } = blanks.marks;
  const keyPair = keys.length > 0 ? pairs.find(([tile]) => kindOf(tile) === KEY_KIND) : undefined;
  const others = shuffled(pairs.filter((pair) => pair !== keyPair), random);
  const solution = order.map(([blank]) => keys.includes(blank) ? keyPair! : others.pop()!);
  const tiles = new Map(order.flatMap(([a, b], i) => [[a, solution[i][0]], [b, solution[i][1]]]));
  return {
    board: {
      ...blanks.board,
      cells: blanks.board.cells.map((cell) => isTile(cell) ? tiles.get(cell)! : cell),
    },
    marks: marksBy((mark) => blanks.marks[mark].map((blank) => tiles.get(blank)!)),
    solution,
  };
}
