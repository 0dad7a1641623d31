// Simulated gamepads, and a player who steers by what is on the screen.
import assert from "node:assert/strict";

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Select: 8, Start: 9 };
const WAYS = { Up: 12, Down: 13, Left: 14, Right: 15 };

/** A `prepare` for `site.open`. As in a browser, a pad shows itself with its first press, also after a reload. */
export function withPads(page) {
  return page.addInitScript(() => {
    const pads = [null, null, null, null];
    const waiting = [];
    const nextRead = () => new Promise((resolve) => waiting.push(resolve));
    globalThis.padReads = 0;
    // A browser's pads are copies, which stay as they were when they were read.
    navigator.getGamepads = () => {
      globalThis.padReads++;
      for (const resolve of waiting.splice(0)) resolve();
      return structuredClone(pads);
    };
    globalThis.holdPad = (index, button) => {
      const isNew = !pads[index];
      const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === button }));
      const gamepad = pads[index] = { index, id: "Test pad", connected: true, buttons, axes: [0, 0, 0, 0] };
      if (isNew) dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
      return nextRead();
    };
    globalThis.unplugPad = (index) => (pads[index] = null, nextRead());
    // The page ignores a press that comes too soon after another, so tests can put its clock forward.
    const now = performance.now.bind(performance);
    globalThis.waited = 0;
    performance.now = () => now() + globalThis.waited;
  });
}

export function pad(page, index) {
  const press = async (...names) => {
    for (const name of names) {
      await page.evaluate(async ([index, button]) => {
        await globalThis.holdPad(index, button);
        await globalThis.holdPad(index, -1);
      }, [index, BUTTONS[name] ?? WAYS[name]]);
    }
  };
  return Object.assign(press, { unplug: () => page.evaluate((index) => globalThis.unplugPad(index), index) });
}

/** Lets a second pass for the page. */
export function hesitate(page) {
  return page.evaluate(() => globalThis.waited += 1000);
}

/** Presses directions until `from`, which follows the steering, is `to`. A way that was tried from a place is not tried again. */
export async function steer(press, from, to) {
  const tried = new Set();
  for (let presses = 0; presses < 60; presses++) {
    const [here, there] = await Promise.all([from.boundingBox(), to.boundingBox()]);
    const dx = there.x + there.width / 2 - here.x - here.width / 2;
    const dy = there.y + there.height / 2 - here.y - here.height / 2;
    if (Math.hypot(dx, dy) < 1) return;
    const [across, down] = [dx > 0 ? "Right" : "Left", dy > 0 ? "Down" : "Up"];
    const wanted = Math.abs(dy) > here.height / 2 ? [down, across] : [across, down];
    const way = [...wanted, ...Object.keys(WAYS)].find((way) => !tried.has(`${dx} ${dy} ${way}`));
    tried.add(`${dx} ${dy} ${way}`);
    await press(way ?? wanted[0]);
  }
  assert.fail(`${to} is out of reach`);
}

/** Moves the ring to a control, and presses A. */
export async function choose(page, press, control) {
  await control.waitFor();
  await steer(press, page.locator(":is(button, a, input, select, summary):focus"), control);
  await press("A");
}
