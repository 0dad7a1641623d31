// The rules of Lianliankan written the plain way, sharing no code with the engine that they check.

const DIRECTIONS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const MOST_BENDS = 2;
const KINDS = 64;

/** 0 for an empty cell and for the ring. */
export function plainKind({ rows, cols, cells }, { row, col }) {
  return row < 0 || row >= rows || col < 0 || col >= cols ? 0 : cells[row * cols + col] % KINDS;
}

/** The bends and steps of the best line from `a` to `b`: a breadth-first search over cell, direction and bends. */
export function plainLink(board, a, b) {
  if (a.row === b.row && a.col === b.col) return null;
  if (plainKind(board, a) === 0 || plainKind(board, a) !== plainKind(board, b)) return null;
  const queue = DIRECTIONS.map((_, direction) => ({ row: a.row, col: a.col, direction, bends: 0, steps: 0 }));
  const seen = new Set();
  let best = null;
  for (const from of queue) {
    DIRECTIONS.forEach(([down, right], direction) => {
      const [row, col] = [from.row + down, from.col + right];
      const bends = from.bends + (direction === from.direction ? 0 : 1);
      const steps = from.steps + 1;
      if (bends > MOST_BENDS || row < -1 || row > board.rows || col < -1 || col > board.cols) return;
      const key = (((row + 1) * (board.cols + 2) + col + 1) * 4 + direction) * (MOST_BENDS + 1) + bends;
      if (seen.has(key)) return;
      seen.add(key);
      if (row === b.row && col === b.col) {
        if (!best || bends < best.bends) best = { bends, steps };
      } else if (plainKind(board, { row, col }) === 0) queue.push({ row, col, direction, bends, steps });
    });
  }
  return best;
}

/** Every pair that links, in reading order. */
export function plainMoves(board) {
  const cells = board.cells.map((_, index) => ({
    row: Math.floor(index / board.cols),
    col: index % board.cols,
  }));
  const moves = [];
  cells.forEach((a, index) => {
    for (const b of cells.slice(index + 1)) if (plainLink(board, a, b)) moves.push([a, b]);
  });
  return moves;
}

const tilesOf = (line) => line.filter((tile) => tile !== 0);
const gapsOf = (line) => line.filter((tile) => tile === 0);
const toStart = (line) => [...tilesOf(line), ...gapsOf(line)];
const toEnd = (line) => [...gapsOf(line), ...tilesOf(line)];

function byHalves(first, second) {
  return (line) => {
    const half = Math.floor(line.length / 2);
    return [...first(line.slice(0, half)), ...second(line.slice(half))];
  };
}

function shear(first, second) {
  return (line, index, lines) => (index < Math.floor(lines.length / 2) ? first : second)(line);
}

const together = byHalves(toEnd, toStart);
const apart = byHalves(toStart, toEnd);
const transpose = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]));
const eachRow = (pack) => (grid) => grid.map(pack);
const eachColumn = (pack) => (grid) => transpose(transpose(grid).map(pack));

const PACKINGS = {
  "none": [],
  "up": [eachColumn(toStart)],
  "down": [eachColumn(toEnd)],
  "left": [eachRow(toStart)],
  "right": [eachRow(toEnd)],
  "corner": [eachColumn(toEnd), eachRow(toStart)],
  "together-vertical": [eachColumn(together)],
  "together-horizontal": [eachRow(together)],
  "apart-vertical": [eachColumn(apart)],
  "apart-horizontal": [eachRow(apart)],
  "centre": [eachColumn(together), eachRow(together)],
  "outward": [eachColumn(apart), eachRow(apart)],
  "shear-horizontal": [eachRow(shear(toStart, toEnd))],
  "shear-vertical": [eachColumn(shear(toEnd, toStart))],
};

export function plainSettle({ rows, cols, cells }, gravity) {
  let grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  for (const packing of PACKINGS[gravity]) grid = packing(grid);
  return { rows, cols, cells: grid.flat() };
}

/** Whether each move is legal in its turn and the last one leaves the board empty. */
export function plainlyClears(board, solution, gravity) {
  for (const [a, b] of solution) {
    if (!plainLink(board, a, b)) return false;
    const cells = [...board.cells];
    for (const { row, col } of [a, b]) cells[row * board.cols + col] = 0;
    board = plainSettle({ ...board, cells }, gravity);
  }
  return board.cells.every((tile) => tile === 0);
}
