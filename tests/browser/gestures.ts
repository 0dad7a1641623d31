// What a person does with a mouse, a finger or a tab, beyond a plain click.

export function middleOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** Two clicks on one spot, with `between` standing for what happens in the moment between them. */
export async function doubleClick(locator, between) {
  await locator.hover();
  const { mouse } = locator.page();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    if (clickCount === 1) await between?.();
  }
}

/** A real finger that goes down at one point and up at another. */
export async function swipe(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x, y });
  await send("touchMove", { x: toX, y: toY });
  await send("touchEnd");
  await session.detach();
}

/** Headless Chromium never hides a tab, so the page is told that it has. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}
