// Layouts for tests: random ones, many of which can't be dealt, and rounds on drawn boards.
import * as fc from "fast-check";
import { countTiles, isTile, parseBoard, tileOf } from "../../../game/link/board.ts";
import { readLayout } from "../../../game/link/special/layout.ts";
import { marksBy } from "../../../game/link/special/rules.ts";
import { GRAVITIES } from "../../../game/mod.ts";
import { createRandom, pick } from "../../../game/core/random.ts";
import { Game, LINK, specOf } from "../round/rounds.ts";

const MIXES = [
  "####X",
  "##X",
  "#XX.",
  "###=",
  "#*",
  "#***.",
  "######X=*?CF.",
  "###X=*L",
  "#X=*.",
  "##=X",
  "###FC",
];

export const gravities = fc.constantFrom(...GRAVITIES);

/** Each has an even number of tiles, and two keys if it has a lock and room for them. */
export function layouts(mostCols, mostRows) {
  const side = (max) => fc.integer({ min: 2, max });
  return fc.tuple(side(mostCols), side(mostRows), fc.constantFrom(...MIXES), fc.nat()).map(
    ([cols, rows, mix, seed]) => {
      const random = createRandom(seed);
      const cells = Array.from({ length: cols * rows }, () => pick([...mix], random));
      const tiles = () => [...cells.keys()].filter((index) => !".X=K".includes(cells[index]));
      if (tiles().length % 2 === 1) cells[pick(tiles(), random)] = ".";
      if (cells.includes("L")) { for (const _ of "KK") cells[pick(tiles(), random)] = "K"; }
      return cells.join("").match(new RegExp(`.{${cols}}`, "g")).join("/");
    },
  );
}

export function gameOf(layout, { gravity = "none", terms = "solo", seed = 7, kinds = 4 } = {}) {
  return new Game(specOf({ ...LINK, layout, kinds, gravity }, terms, seed));
}

/** A round on a layout whose tiles have the drawn `faces`. Its fuses burn out after so many pairs. */
export function drawnGame(layout, faces, { gravity = "none", terms = "solo", fuse = 2, ...changes } = {}) {
  const game = new Game(specOf({ ...LINK, gravity }, terms));
  const blanks = readLayout(layout);
  const kinds = parseBoard(faces).cells;
  const cells = blanks.board.cells.map((cell, index) => isTile(cell) ? tileOf(kinds[index], index) : cell);
  const board = { ...blanks.board, cells };
  const marks = marksBy((mark) => blanks.marks[mark].map((blank) => cells[blank - 1]));
  const left = countTiles(board);
  const fuseEnds = marks.fuses.map(() => left - 2 * fuse);
  game.round.position = { ...game.position, board, marks, fuseEnds, left, total: left, ...changes };
  game.dealt = cells;
  return game;
}
