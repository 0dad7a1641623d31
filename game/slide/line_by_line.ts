// Solves any solvable board as a person would, a line at a time: long-winded, but certain to finish.

import { GAP, neighboursOf, sizeOf, slideCells } from "./board.ts";

/**
 * Brings one group of tiles home at a time and never moves them again. `tiles` must be solvable.
 *
 * Why no group can fail: until the last one, the free cells contain a 2×3 block and no dead end, and on such a
 * shape sliding reaches every arrangement of the right parity (Wilson, 1974). At least two free tiles are not
 * in the group and their order doesn't matter, so some arrangement with the group at home has that parity. The
 * last group is a 2×2 puzzle, which is solvable because no step changes whether the whole board is.
 */
export function solveLineByLine(tiles: readonly number[]): number[] {
  const size = sizeOf(tiles);
  const board = [...tiles];
  let exits = board.map((_, cell) => neighboursOf(cell, size));
  const moves: number[] = [];
  for (const homes of groupsOf(size)) {
    moves.push(...slideCells(board, routeHome(board, homes, exits)));
    exits = exits.map((cells) => cells.filter((cell) => !homes.includes(cell)));
  }
  return moves;
}

/** The home cells of each group. A line's last two go together: fixing one would make the other a dead end. */
function groupsOf(size: number): number[][] {
  const groups: number[][] = [];
  for (let row = 0; row < size - 2; row++) {
    const end = (row + 1) * size;
    for (let cell = row * size; cell < end - 2; cell++) groups.push([cell]);
    groups.push([end - 2, end - 1]);
  }
  const corner = size * (size - 1) - 2;
  for (let cell = size * (size - 2); cell < corner; cell++) groups.push([cell, cell + size]);
  groups.push([corner, corner + 1, corner + size]);
  return groups;
}

interface Position {
  readonly gap: number;
  /** Where each tile of the group is. */
  readonly places: readonly number[];
  readonly previous: Position | null;
}

/** The gap's shortest route that brings the group home. Other tiles count as alike, which keeps the search tiny. */
function routeHome(board: readonly number[], homes: readonly number[], exits: readonly number[][]): number[] {
  const queue: Position[] = [
    { gap: board.indexOf(GAP), places: homes.map((home) => board.indexOf(home + 1)), previous: null },
  ];
  const seen = new Set<number>();
  for (const position of queue) {
    if (position.places.every((place, i) => place === homes[i])) return routeTo(position);
    for (const gap of exits[position.gap]) {
      const places = position.places.map((place) => place === gap ? position.gap : place);
      const key = places.reduce((sum, place) => sum * board.length + place, gap);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ gap, places, previous: position });
    }
  }
  throw new Error(`The sliding board ${board.join(" ")} can't be solved`);
}

function routeTo(end: Position): number[] {
  const route: number[] = [];
  for (let position = end; position.previous; position = position.previous) route.push(position.gap);
  return route.reverse();
}
