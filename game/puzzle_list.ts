// The puzzles, each under the name that its setups carry.
export { linkPuzzle as link } from "./link/puzzle.ts";
export { slidePuzzle as slide } from "./slide/puzzle.ts";
