// The sliding puzzle's board: its tiles in reading order, with 0 for the gap and 1..n then 0 as the goal.

export const GAP = 0;
export const MIN_SIZE = 2;
export const MAX_SIZE = 5;

/** The length of the board's side. Throws unless `tiles` holds each of 0..n once and fills a square. */
export function sizeOf(tiles: readonly number[]): number {
  if (!Array.isArray(tiles)) {
    throw new TypeError(`A sliding board must be an array of numbers, not ${describe(tiles)}`);
  }
  const size = Math.sqrt(tiles.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new RangeError(`A sliding board must be a square of 4, 9, 16 or 25 tiles, not ${tiles.length}`);
  }
  const last = tiles.length - 1;
  let present = 0;
  for (let cell = 0; cell <= last; cell++) {
    const tile: number = tiles[cell];
    if (!Number.isInteger(tile) || tile < 0 || tile > last) {
      throw new RangeError(
        `The tile at index ${cell} must be a whole number from 0 (the gap) to ${last}, not ${describe(tile)}`,
      );
    }
    if (present & (1 << tile)) {
      throw new RangeError(
        `Tile ${tile} is repeated at index ${cell}; each of 0 to ${last} must appear once`,
      );
    }
    present |= 1 << tile;
  }
  return size;
}

function describe(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the bigint ${value}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
}

/**
 * A step swaps the gap with a neighbour, which flips both the parity of the permutation and the parity of the
 * gap's distance from its corner. Both are even at the goal, so they must agree; that every board on which
 * they agree can be solved is Johnson and Story's theorem of 1879.
 */
export function isSolvable(tiles: readonly number[]): boolean {
  const size = sizeOf(tiles);
  const homes = tiles.map((tile) => (tile === GAP ? tiles.length : tile) - 1);
  let inversions = 0;
  for (let later = 1; later < homes.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (homes[earlier] > homes[later]) inversions++;
  }
  return inversions % 2 === stepsBetween(tiles.indexOf(GAP), tiles.length - 1, size) % 2;
}

/** The sum of every piece's Manhattan distance from its home. No solution has fewer steps. */
export function distanceLeft(tiles: readonly number[]): number {
  const size = sizeOf(tiles);
  return tiles.reduce((sum, tile, cell) => tile === GAP ? sum : sum + stepsBetween(cell, tile - 1, size), 0);
}

/**
 * Slides `piece`, and every piece between it and the gap, one cell toward the gap. `moved` starts nearest the
 * gap, so it is also the same slide as single steps. Null unless `piece` is in the gap's row or column.
 */
export function slideRun(
  tiles: readonly number[],
  piece: number,
): { tiles: number[]; moved: number[] } | null {
  const size = sizeOf(tiles);
  const gap = tiles.indexOf(GAP);
  const end = tiles.indexOf(piece);
  if (end < 0 || end === gap) return null;
  const inRow = Math.floor(end / size) === Math.floor(gap / size);
  if (!inRow && end % size !== gap % size) return null;

  const stride = Math.sign(end - gap) * (inRow ? 1 : size);
  const after = [...tiles];
  const moved: number[] = [];
  for (let cell = gap; cell !== end; cell += stride) {
    after[cell] = tiles[cell + stride];
    moved.push(after[cell]);
  }
  after[end] = GAP;
  return { tiles: after, moved };
}

/** The Manhattan distance between two cells. */
export function stepsBetween(a: number, b: number, size: number): number {
  return Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size));
}

/** The cells that share an edge with `cell`, in reading order. */
export function neighboursOf(cell: number, size: number): number[] {
  return [cell - size, cell - 1, cell + 1, cell + size]
    .filter((other) => other >= 0 && other < size * size && stepsBetween(cell, other, size) === 1);
}

/** Walks the gap through `cells`, each next to the last, changing `board`. Returns the tiles that slid. */
export function slideCells(board: number[], cells: readonly number[]): number[] {
  return cells.map((cell) => {
    const tile = board[cell];
    board[board.indexOf(GAP)] = tile;
    board[cell] = GAP;
    return tile;
  });
}
