// The public engine.
export type { Cell } from "./core/grid.ts";
export { parseCards } from "./decks/list/rows.ts";
export { type Board, formatBoard, parseBoard } from "./link/board.ts";
export { type Deal, dealBoard, type DealOptions, reshuffle } from "./link/deal.ts";
export { GRAVITIES, type Gravity, settle } from "./link/gravity.ts";
export { findLink, listMoves } from "./link/path.ts";
export { solveSlide } from "./slide/solver.ts";
