// Plays the arcade in a page.
import { skipTime } from "../clocks.ts";
import { reach } from "../play.ts";
import { playFreePair } from "../puzzles/special_tiles.ts";

/** Needs a skippable clock, with which each pair takes a person's time. */
export async function clearArcadeBoard(page) {
  do await skipTime(page, 400); while (await playFreePair(page));
  await reach(page, "won");
}
