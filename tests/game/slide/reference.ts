// Plain, slow sliding-puzzle rules that share no code with the game, for its tests to compare against.

import assert from "node:assert/strict";
import * as fc from "fast-check";

export function goal(size) {
  return Array.from({ length: size * size }, (_, cell) => (cell + 1) % (size * size));
}

/** The tiles beside the gap. */
export function movable(tiles) {
  const size = Math.sqrt(tiles.length);
  const gap = tiles.indexOf(0);
  const left = gap % size > 0 ? tiles[gap - 1] : undefined;
  const right = gap % size < size - 1 ? tiles[gap + 1] : undefined;
  return [tiles[gap - size], left, right, tiles[gap + size]].filter((tile) => tile !== undefined);
}

export function swap(tiles, a, b) {
  return tiles.map((tile) => tile === a ? b : tile === b ? a : tile);
}

export function play(tiles, moves) {
  for (const tile of moves) {
    assert.ok(movable(tiles).includes(tile), `tile ${tile} is not beside the gap`);
    tiles = swap(tiles, tile, 0);
  }
  return tiles;
}

export function assertSolves(tiles, moves) {
  assert.deepEqual(play(tiles, moves), goal(Math.sqrt(tiles.length)));
}

/** Breadth-first search from the goal: maps each board's `join()` to its optimal length, nearest first. */
export function optimalLengths(size, maxDepth = Infinity) {
  const lengths = new Map([[goal(size).join(), 0]]);
  let layer = [goal(size)];
  for (let depth = 1; depth <= maxDepth && layer.length > 0; depth++) {
    const next = [];
    for (const tiles of layer) {
      for (const tile of movable(tiles)) {
        const after = swap(tiles, tile, 0);
        const key = after.join();
        if (lengths.has(key)) continue;
        lengths.set(key, depth);
        next.push(after);
      }
    }
    layer = next;
  }
  return lengths;
}

export function parseKey(key) {
  return key.split(",").map(Number);
}

/** Any arrangement, solvable or not. */
export function anyBoard(size) {
  return fc.shuffledSubarray(goal(size), { minLength: size * size });
}

/** The end of a walk of `steps` from the goal that never steps straight back. */
export function walkedBoard(size, steps) {
  return fc.array(fc.nat(11), { minLength: steps, maxLength: steps }).map((choices) => {
    let tiles = goal(size);
    let last = 0;
    for (const choice of choices) {
      const options = movable(tiles).filter((tile) => tile !== last);
      last = options[choice % options.length];
      tiles = swap(tiles, last, 0);
    }
    return tiles;
  });
}
