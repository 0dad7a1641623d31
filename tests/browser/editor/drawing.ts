// Draws on the editor's field in a page.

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
