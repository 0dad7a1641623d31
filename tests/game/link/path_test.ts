// Links, against worked cases and the plain search.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellAt } from "../../../game/core/grid.ts";
import { hasMove } from "../../../game/link/path.ts";
import { findLink, listMoves, parseBoard } from "../../../game/mod.ts";
import { frozen } from "../frozen.ts";
import { boards } from "./boards.ts";
import { plainKind, plainLink, plainMoves } from "./reference.ts";

import cases from "../../fixtures/cases/links.json" with { type: "json" };

/** Walks the line cell by cell, checking it on the way, and gives its bends and steps. */
function walk(board, line, a, b) {
  if (line === null) return null;
  assert.deepEqual([line[0], line.at(-1)], [a, b]);
  let { row, col } = a;
  let steps = 0;
  let wasAcross;
  for (const to of line.slice(1)) {
    const across = to.row === row;
    assert.notEqual(across, to.col === col, "each stretch runs along one row or one column");
    assert.notEqual(across, wasAcross, "each inner point is a bend");
    wasAcross = across;
    for (; row !== to.row || col !== to.col; steps++) {
      if (steps > 0) assert.equal(plainKind(board, { row, col }), 0, "the line crosses only empty cells");
      row += Math.sign(to.row - row);
      col += Math.sign(to.col - col);
      assert.ok(row >= -1 && row <= board.rows && col >= -1 && col <= board.cols, "it stays within the ring");
    }
  }
  return { bends: line.length - 2, steps };
}

Deno.test("the worked cases hold, for the engine and for the reference", () => {
  for (const { name, board: text, a, b, link } of cases) {
    const board = parseBoard(text);
    assert.deepEqual(walk(board, findLink(board, a, b), a, b), link, name);
    assert.deepEqual(plainLink(board, a, b), link, name);
  }
});

Deno.test("findLink gives a valid line with the fewest bends, then the least length", async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(boards(40), fc.nat(), (board, start) => {
      const a = frozen(cellAt(board, start % board.cells.length));
      for (const index of board.cells.keys()) {
        const b = frozen(cellAt(board, index));
        const expected = plainLink(board, a, b);
        assert.deepEqual(walk(board, findLink(board, a, b), a, b), expected);
        seen.add(expected?.bends);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
  assert.deepEqual(seen, new Set([undefined, 0, 1, 2]));
});

Deno.test("listMoves gives each pair that the plain search finds, once", async () => {
  const keys = (moves) =>
    moves.map((move) => move.map(({ row, col }) => `${row},${col}`).sort().join(" ")).sort();
  await fc.assert(
    fc.property(boards(), (board) => {
      const expected = plainMoves(board);
      assert.deepEqual(keys(listMoves(board)), keys(expected));
      assert.equal(hasMove(board), expected.length > 0);
    }),
    { seed: 2, numRuns: 120 },
  );
});

Deno.test("a line may run the whole length of the largest board", () => {
  const row = `A${"B".repeat(28)}A`;
  for (const [text, b] of [[row, { row: 0, col: 29 }], [[...row].join("/"), { row: 29, col: 0 }]]) {
    const [board, a] = [parseBoard(text), { row: 0, col: 0 }];
    assert.deepEqual(walk(board, findLink(board, a, b), a, b), { bends: 2, steps: 31 });
  }
});

Deno.test("a cell on the ring holds no tile, and any other bad cell is refused with its cause", () => {
  const [board, a] = [parseBoard("AA/AA"), { row: 1, col: 0 }];
  assert.equal(findLink(board, a, { row: 1, col: -1 }), null);
  assert.equal(findLink(board, { row: 0, col: 2 }, { row: 1, col: 1 }), null);
  assert.throws(() => findLink(board, a, { row: 3, col: 0 }), /row 3, col 0 is outside the 2×2 board/);
  assert.throws(() => findLink(board, { row: 0.5, col: 0 }, a), /whole row and col/);
  assert.throws(() => findLink(board, a, undefined), /whole row and col/);
});
