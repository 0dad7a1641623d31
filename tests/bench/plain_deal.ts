// The dealer's baseline: the same play-forward dealing, with the tests' plain search and gravity.
import { cellAt } from "../../game/core/grid.ts";
import { parseShape } from "../../game/link/board.ts";
import type { Board, Cell, Deal, DealOptions } from "../../game/mod.ts";
import { createRandom, type Random, shuffled } from "../../game/core/random.ts";
import { plainLink, plainSettle } from "../game/link/reference.ts";

/** Blank tiles are all of kind 1, and tell in their higher bits where they started. */
const BLANK_STEP = 64;
const startOf = (blank: number): number => Math.floor(blank / BLANK_STEP);

/** Gives exactly what `dealBoard` gives, as long as every kind is used. */
export function plainDeal({ shape, kinds, gravity, seed }: DealOptions): Deal {
  const grid = parseShape(shape);
  const opening = { ...grid, cells: grid.cells.map((tile, index) => tile && index * BLANK_STEP + 1) };
  const random = createRandom(seed);
  const pairs = Array.from({ length: grid.cells.filter(Boolean).length / 2 }, (_, i) => i % kinds + 1);
  const candidates = Math.min(8, Math.ceil(kinds / 5));
  const cells = grid.cells.map(() => 0);
  const solution: [Cell, Cell][] = [];
  let blanks: Board = opening;
  for (const kind of shuffled(pairs, random)) {
    const pair = choosePair(blanks, opening, candidates, random);
    for (const index of pair) cells[startOf(blanks.cells[index])] = kind;
    solution.push([cellAt(grid, pair[0]), cellAt(grid, pair[1])]);
    const rest = blanks.cells.map((tile, index) => pair.includes(index) ? 0 : tile);
    blanks = plainSettle({ ...blanks, cells: rest }, gravity);
  }
  return { board: { ...grid, cells }, solution };
}

function choosePair(blanks: Board, opening: Board, candidates: number, random: Random): number[] {
  const linked = (board: Board, a: number, b: number): boolean =>
    plainLink(board, cellAt(board, a), cellAt(board, b)) !== null;
  const occupied = [...blanks.cells.keys()].filter((index) => blanks.cells[index] !== 0);
  let best = { pair: [0, 0], merit: -1 };
  for (let i = 0; i < candidates; i++) {
    const a = occupied[Math.floor(random() * occupied.length)];
    let next = Math.floor(random() * occupied.length);
    while (!linked(blanks, a, occupied[next])) next = (next + 1) % occupied.length;
    const b = occupied[next];
    const [from, to] = [cellAt(blanks, a), cellAt(blanks, b)];
    const [rows, cols] = [Math.abs(from.row - to.row), Math.abs(from.col - to.col)];
    const hidden = !linked(opening, startOf(blanks.cells[a]), startOf(blanks.cells[b]));
    const merit = (hidden ? 4 : 0) + (rows + cols > 1 ? 2 : 0) + (rows > 0 && cols > 0 ? 1 : 0);
    if (merit > best.merit) best = { pair: [a, b], merit };
  }
  return best.pair;
}
