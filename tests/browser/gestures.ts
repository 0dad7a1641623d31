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

/** Rests a real finger at a point, and returns the way to touch the screen with another meanwhile. */
export async function restFinger(page, [x, y]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const resting = { x, y, id: 0 };
  await send("touchStart", resting);
  async function drag(...points) {
    const fingers = points.map(([x, y]) => ({ x, y, id: 1 }));
    for (const [index, finger] of fingers.entries()) {
      await send(index ? "touchMove" : "touchStart", resting, finger);
    }
    await send("touchEnd", fingers.at(-1));
  }
  async function tap(locator) {
    await locator.scrollIntoViewIfNeeded();
    await drag(middleOf(await locator.boundingBox()));
  }
  return { drag, tap, lift: () => send("touchEnd") };
}
