// The text form of boards, and tiles' identities.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { EMPTY, numberTiles } from "../../../game/link/board.ts";
import { findLink, formatBoard, listMoves, parseBoard, reshuffle, settle } from "../../../game/mod.ts";
import { boards, boardTexts } from "./boards.ts";

Deno.test("formatBoard undoes parseBoard, however the rows were split", async () => {
  await fc.assert(
    fc.property(boardTexts(), fc.constantFrom("/", "\n", "\r\n", "\n    "), (text, separator) => {
      assert.equal(formatBoard(parseBoard(`${text.replaceAll("/", separator)}\n`)), text);
    }),
    { seed: 1 },
  );
});

Deno.test("text that is no board is refused with its cause", () => {
  const rectangle = (cols, rows) => new Array(rows).fill("A".repeat(cols)).join("/");
  for (
    const [text, cause] of [
      ["", /is empty/],
      ["AA//AA", /Row 2 .* is empty/],
      ["AA/A", /Row 2 .* length 1, but row 1 has 2/],
      ["AA/A#", /Row 2 .* "#"/],
      ["A😀", /"😀"/],
      [rectangle(31, 1), /31×1 .* too large/],
      [rectangle(1, 31), /1×31 .* too large/],
      [rectangle(17, 17), /17×17 .* too large/],
      [null, /must be text/],
    ]
  ) assert.throws(() => parseBoard(text), cause);
});

Deno.test("whatever takes a board says so when it is given something else", () => {
  const cell = { row: 0, col: 0 };
  for (const junk of ["AA", null, {}, { rows: 2, cols: 2, cells: [1, 1] }]) {
    assert.throws(() => formatBoard(junk), /Not a board/);
    assert.throws(() => findLink(junk, cell, cell), /Not a board/);
    assert.throws(() => listMoves(junk), /Not a board/);
    assert.throws(() => settle(junk, "down"), /Not a board/);
    assert.throws(() => reshuffle(junk, "down", 1), /Not a board/);
  }
});

Deno.test("numbered tiles are all different and keep their kinds", async () => {
  await fc.assert(
    fc.property(boards(), (board) => {
      const numbered = numberTiles(board);
      const tiles = numbered.cells.filter((tile) => tile !== EMPTY);
      assert.equal(new Set(tiles).size, tiles.length);
      assert.equal(formatBoard(numbered), formatBoard(board));
    }),
    { seed: 2 },
  );
});
