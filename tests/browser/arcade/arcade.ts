// Draws in the editor and plays the arcade in a page.
import { reach, skipTime } from "../play.ts";
import { playFreePair } from "../puzzles/special_tiles.ts";

/** The middle of a cell of the editor's field, by its place on the screen. */
export async function fieldPoint(page, x, y) {
  const box = await page.locator(".drawing > div").nth(y).locator("> div").nth(x).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function stroke(page, from, to = from) {
  await page.mouse.move(...await fieldPoint(page, ...from));
  await page.mouse.down();
  await page.mouse.move(...await fieldPoint(page, ...to));
  await page.mouse.up();
}

/** Needs a skippable clock, with which each pair takes a person's time. */
export async function clearArcadeBoard(page) {
  do await skipTime(page, 400); while (await playFreePair(page));
  await reach(page, "won");
}
