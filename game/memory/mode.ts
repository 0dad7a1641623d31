// Memory: the tiles of one board lie face down, the players take turns to turn two, and the most pairs win.
import type { Mode } from "../room/mode.ts";
import { grab } from "../room/modes/grab.ts";
import { memoryFeature } from "./feature.ts";
import { boardFor } from "./sizes.ts";

/** Milliseconds. The last tile is face down until the move that ends the round. */
export const LAST_PAIR_TIME = 2000;

export const memory: Mode = {
  ...grab,
  terms: { ...grab.terms, limit: "none", anyPair: true },
  puzzle: "link",
  boardFor,
  takesTurns: true,
  isBlind: true,
  lingers: LAST_PAIR_TIME,
  feature: memoryFeature as Mode["feature"],
};
