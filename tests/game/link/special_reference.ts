// The rules of special tiles written the plain way, on a grid of objects, sharing no code with the engine.
import { plainLink, plainSettle } from "./reference.ts";

const MARK_OF = { ice: "*", locks: "L", faceDown: "?", keys: "K", clocks: "C", fuses: "F" };
const TERRAIN = { [-64]: "X", [-128]: "=" };

const isFixed = ({ is }) => is === "X" || is === "=";
const isFree = (cell) => cell.tile !== undefined && cell.is !== "*" && cell.is !== "L";

/** A cell `is` its character in a layout. A tile also has its number and its kind. */
export function gridOf({ board: { rows, cols, cells }, marks }) {
  const markOf = (tile) => MARK_OF[Object.keys(MARK_OF).find((mark) => marks[mark].includes(tile))] ?? "#";
  const cellOf = (tile) =>
    tile > 0 ? { is: markOf(tile), tile, kind: tile % 64 } : { is: TERRAIN[tile] ?? "." };
  return { rows, cols, cells: cells.map(cellOf) };
}

/** Every tile but the keys is of one kind. */
export function blankGrid(layout) {
  const lines = layout.split("/");
  const cellOf = (is, tile) => ".X=".includes(is) ? { is } : { is, tile, kind: is === "K" ? 2 : 1 };
  return { rows: lines.length, cols: lines[0].length, cells: [...lines.join("")].map(cellOf) };
}

export function layoutOfGrid({ cols, cells }) {
  return cells.map(({ is }, index) => (index > 0 && index % cols === 0 ? "/" : "") + is).join("");
}

const placeOf = ({ cols }, index) => ({ row: Math.floor(index / cols), col: index % cols });

export function plainlyLinks(grid, a, b) {
  if (!isFree(grid.cells[a]) || !isFree(grid.cells[b])) return false;
  const cells = grid.cells.map((cell) => cell.kind ?? (isFixed(cell) ? 63 : 0));
  return plainLink({ ...grid, cells }, placeOf(grid, a), placeOf(grid, b)) !== null;
}

export function plainPairs(grid) {
  const free = [...grid.cells.keys()].filter((index) => isFree(grid.cells[index]));
  return free.flatMap((a) => free.filter((b) => a < b && plainlyLinks(grid, a, b)).map((b) => [a, b]));
}

export function plainTake(grid, a, b, gravity) {
  const isBeside = (index) =>
    [a, b].some((taken) => {
      const [one, other] = [placeOf(grid, index), placeOf(grid, taken)];
      return Math.abs(one.row - other.row) + Math.abs(one.col - other.col) === 1;
    });
  const cells = grid.cells.map((cell, index) => {
    if (index === a || index === b || (cell.is === "=" && isBeside(index))) return { is: "." };
    const opens = (cell.is === "*" && isBeside(index)) || (cell.is === "L" && grid.cells[a].is === "K");
    return opens ? { ...cell, is: "#" } : cell;
  });
  return plainFall({ ...grid, cells }, gravity);
}

const PASSES = {
  centre: ["together-vertical", "together-horizontal"],
  outward: ["apart-vertical", "apart-horizontal"],
  corner: ["down", "left"],
};

/** Tiles step one cell at a time, each the way that a lone tile would fall there, until none can. */
function plainFall(grid, gravity) {
  const cells = [...grid.cells];
  for (const pass of PASSES[gravity] ?? [gravity]) {
    const next = stepsUnder(grid, pass);
    for (let moved = true; moved;) {
      moved = false;
      cells.forEach((cell, index) => {
        if (cell.tile === undefined || cells[next[index]].is !== ".") return;
        [cells[next[index]], cells[index], moved] = [cell, { is: "." }, true];
      });
    }
  }
  return { ...grid, cells };
}

const steps = new Map();

function stepsUnder({ rows, cols, cells }, pass) {
  const key = `${rows} ${cols} ${pass}`;
  if (steps.has(key)) return steps.get(key);
  const next = cells.map((_, index) => {
    const lone = cells.map((_, other) => Number(other === index));
    const [from, to] = [index, plainSettle({ rows, cols, cells: lone }, pass).cells.indexOf(1)]
      .map((each) => placeOf({ cols }, each));
    return index + cols * Math.sign(to.row - from.row) + Math.sign(to.col - from.col);
  });
  return steps.set(key, next).get(key);
}

const isClear = ({ cells }) => cells.every(({ tile }) => tile === undefined);

/** Whether these pairs of tiles are each legal in their turn, and leave no tile. */
export function plainlySolves(grid, solution, gravity) {
  for (const pair of solution) {
    const [a, b] = pair.map((tile) => grid.cells.findIndex((cell) => cell.tile === tile));
    if (a < 0 || b < 0 || !plainlyLinks(grid, a, b)) return false;
    grid = plainTake(grid, a, b, gravity);
  }
  return isClear(grid);
}

/** Tries every order of moves, so it suits only small boards. */
export function canBeCleared(grid, gravity, seen = new Set()) {
  if (isClear(grid)) return true;
  const key = grid.cells.map(({ is, kind }) => is + (kind ?? "")).join();
  if (seen.has(key)) return false;
  seen.add(key);
  return plainPairs(grid).some(([a, b]) => canBeCleared(plainTake(grid, a, b, gravity), gravity, seen));
}
