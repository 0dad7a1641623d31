// Measures how hard each level is. Run by itself, it prints the table: deno run tests/bench/difficulty.ts
import { countTiles } from "../../game/link/board.ts";
import { removeAndSettle } from "../../game/link/gravity.ts";
import { LEVELS } from "../../game/link/levels.ts";
import { drawShape } from "../../game/link/shapes.ts";
import { dealBoard, listMoves, reshuffle } from "../../game/mod.ts";
import { createRandom, mixSeed, pick } from "../../game/core/random.ts";

const SEEDS = 200;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Plays a board out. `share` is the mean, over its steps, of the share of remaining tiles that have a match. */
function playOut(board, seed, choose) {
  const indexOf = ({ row, col }) => row * board.cols + col;
  const shares = [];
  let dead = false;
  while (countTiles(board) > 0) {
    const moves = listMoves(board);
    if (moves.length === 0) {
      dead = true;
      board = reshuffle(board, "none", mixSeed(seed, shares.length)).board;
      continue;
    }
    const move = choose(moves, shares.length);
    shares.push(new Set(moves.flat().map(indexOf)).size / countTiles(board));
    board = removeAndSettle(board, move.map(indexOf), "none");
  }
  return { share: mean(shares), dead };
}

export function measureLevel(level, firstSeed = 0) {
  const games = Array.from({ length: SEEDS }, (_, index) => {
    const seed = firstSeed + index;
    const shape = drawShape("full", level);
    const { board, solution } = dealBoard({ shape, kinds: level.kinds, gravity: "none", seed });
    const random = createRandom(mixSeed("player", seed));
    const { share, dead } = playOut(board, seed, (moves) => pick(moves, random));
    const solutionShare = playOut(board, seed, (_, step) => solution[step]).share;
    return { opening: listMoves(board).length, share, solutionShare, dead: Number(dead) };
  });
  const meanOf = (key) => mean(games.map((game) => game[key]));
  return {
    opening: meanOf("opening"),
    share: meanOf("share"),
    solutionShare: meanOf("solutionShare"),
    dead: meanOf("dead"),
  };
}

if (import.meta.main) {
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  row(
    "Level",
    "Board",
    "Kinds",
    "Opening moves",
    "Matchable, random play",
    "Along the solution",
    "Dead board",
  );
  row("--:", "---", "--:", "--:", "--:", "--:", "--:");
  LEVELS.forEach((level, index) => {
    const { opening, share, solutionShare, dead } = measureLevel(level);
    const shares = [share, solutionShare, dead].map(percent);
    row(index + 1, `${level.cols}×${level.rows}`, level.kinds, opening.toFixed(1), ...shares);
  });
}
