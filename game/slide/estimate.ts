// A lower bound on the steps left (Manhattan distance plus linear conflicts), updated one step at a time.

import { GAP, MAX_SIZE, neighboursOf, stepsBetween } from "./board.ts";

/** Tables about a tile in a cell are indexed by `tile << CELL_BITS | cell`. */
export const CELL_BITS = 5;

/** A row or column is keyed by one digit a cell: 0 for a visitor, else 1 + the tile's home place in that line. */
const RADIX = MAX_SIZE + 1;

/** Everything that the searches look up for one size of board; about 20 kB. */
export interface Tables {
  readonly size: number;
  readonly neighbours: readonly (readonly number[])[];
  /** Steps from the cell to the tile's home; 0 for the gap. */
  readonly distance: Uint8Array;
  /** What the tile adds to the key of the cell's row, and of its column; 0 if its home is in another. */
  readonly rowDigit: Uint16Array;
  readonly columnDigit: Uint16Array;
  readonly rowStart: Uint8Array;
  readonly columnStart: Uint8Array;
  /** By a line's key, the steps that its conflicts add. */
  readonly detour: Uint8Array;
}

const built: Tables[] = [];

/** Built on first use, so that importing the solver costs nothing. */
export function tablesFor(size: number): Tables {
  return built[size] ??= buildTables(size);
}

function buildTables(size: number): Tables {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const distance = new Uint8Array(cells.length << CELL_BITS);
  const rowDigit = new Uint16Array(distance.length);
  const columnDigit = new Uint16Array(distance.length);
  for (let tile = 1; tile < cells.length; tile++) {
    const homeRow = Math.floor((tile - 1) / size);
    const homeColumn = (tile - 1) % size;
    for (const cell of cells) {
      const row = Math.floor(cell / size);
      const column = cell % size;
      const index = tile << CELL_BITS | cell;
      distance[index] = stepsBetween(cell, tile - 1, size);
      if (row === homeRow) rowDigit[index] = (homeColumn + 1) * RADIX ** column;
      if (column === homeColumn) columnDigit[index] = (homeRow + 1) * RADIX ** row;
    }
  }
  return {
    size,
    neighbours: cells.map((cell) => neighboursOf(cell, size)),
    distance,
    rowDigit,
    columnDigit,
    rowStart: Uint8Array.from(cells, (cell) => cell - cell % size),
    columnStart: Uint8Array.from(cells, (cell) => cell % size),
    detour: new Uint8Array(RADIX ** size).map((_, key) => detourOf(key)),
  };
}

/**
 * Tiles can't pass each other within a line, so those that never leave their home line must be in order
 * already. All but the longest such sequence step out and back: two steps each that Manhattan distance doesn't
 * count. They are vertical for a row and horizontal for a column, so no step is counted twice.
 */
function detourOf(key: number): number {
  // The key is read from the line's far end, where being in order means falling digits.
  const tails: number[] = [];
  let residents = 0;
  for (let unit = RADIX ** (MAX_SIZE - 1); unit >= 1; unit /= RADIX) {
    const digit = Math.floor(key / unit) % RADIX;
    if (digit === 0) continue;
    residents++;
    let length = 0;
    while (length < tails.length && tails[length] > digit) length++;
    tails[length] = digit;
  }
  return 2 * (residents - tails.length);
}

/** No solution is shorter, and every solution has the same parity. It is 0 only at the goal. */
export function estimate(tables: Tables, tiles: readonly number[]): number {
  const { size, distance, rowDigit, columnDigit, detour } = tables;
  const rowKeys = new Array<number>(size).fill(0);
  const columnKeys = new Array<number>(size).fill(0);
  let steps = 0;
  tiles.forEach((tile, cell) => {
    if (tile === GAP) return;
    const index = tile << CELL_BITS | cell;
    steps += distance[index];
    rowKeys[Math.floor(cell / size)] += rowDigit[index];
    columnKeys[cell % size] += columnDigit[index];
  });
  return [...rowKeys, ...columnKeys].reduce((sum, key) => sum + detour[key], steps);
}

/**
 * How `estimate` changes when the tile at `from` steps into the gap, on the board that starts at
 * `boards[offset]`. A step keeps the order along its own line, so conflicts change only in a line that it
 * crosses into or out of, and only if that is the tile's home line.
 */
export function estimateChange(
  tables: Tables,
  boards: Uint8Array,
  offset: number,
  from: number,
  gap: number,
): number {
  const { size, distance, detour } = tables;
  const tile = boards[offset + from] << CELL_BITS;
  const change = distance[tile | gap] - distance[tile | from];
  const sideways = from - gap === 1 || gap - from === 1;
  const digits = sideways ? tables.columnDigit : tables.rowDigit;
  const entering = digits[tile | gap];
  const leaving = digits[tile | from];
  if (entering === 0 && leaving === 0) return change;

  const stride = sideways ? size : 1;
  let cell = (sideways ? tables.columnStart : tables.rowStart)[entering === 0 ? from : gap];
  let key = 0;
  for (let i = 0; i < size; i++, cell += stride) key += digits[boards[offset + cell] << CELL_BITS | cell];
  return change + detour[key + entering - leaving] - detour[key];
}
