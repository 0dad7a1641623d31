// Makes a tap a click while other fingers are on the screen. Browsers click only for a finger that is alone, and on
// a whiteboard a palm, a sleeve or another child's finger is nearly always there.

/** A touch that strays further in pixels is a drag, and one that lasts more milliseconds was only resting. */
const SLOP = 16;
const LONGEST_TAP = 1500;
const DOUBLE_TAP = 300;

type Spot = { x: number; y: number; at: number };
/** `zoom` is the page's when the finger came down. */
type Finger = Spot & { zoom?: number; hasCompany: boolean };

export function clickForEveryFinger(): void {
  const fingers = new Map<number, Finger>();
  let lastTap: Spot | undefined;

  // These are touch events, since a browser cancels the pointers once it takes two fingers for a pinch.
  const follow = (type: `touch${"start" | "move" | "end"}`, act: (touch: Touch, event: TouchEvent) => void) =>
    addEventListener(
      type,
      (event) => Array.from(event.changedTouches).forEach((touch) => act(touch, event)),
      {
        capture: true,
        passive: type !== "touchend",
      },
    );

  follow("touchstart", (touch, { timeStamp, touches }) => {
    fingers.set(touch.identifier, {
      ...spotOf(touch, timeStamp),
      zoom: visualViewport?.scale,
      hasCompany: false,
    });
    // The end of a touch isn't heard if its element has left the page.
    const down = Array.from(touches, ({ identifier }) => identifier);
    for (const [identifier, finger] of fingers) {
      if (!down.includes(identifier)) fingers.delete(identifier);
      finger.hasCompany ||= down.length > 1;
    }
  });

  follow("touchmove", (touch, { timeStamp }) => {
    const finger = fingers.get(touch.identifier);
    if (finger && !isNear(finger, spotOf(touch, timeStamp))) fingers.delete(touch.identifier);
  });

  follow("touchend", (touch, event) => {
    const finger = fingers.get(touch.identifier);
    const [spot, target] = [spotOf(touch, event.timeStamp), touch.target as Element];
    fingers.delete(touch.identifier);
    if (!finger?.hasCompany || spot.at - finger.at > LONGEST_TAP || finger.zoom !== visualViewport?.scale) {
      return;
    }
    // A board or a drawing has acted when the finger came down.
    if (target.closest("[role=grid], :disabled")) return;
    // A browser that would click after all now doesn't.
    if (event.cancelable) event.preventDefault();
    const isSecond = lastTap && spot.at - lastTap.at < DOUBLE_TAP && isNear(lastTap, spot);
    lastTap = spot;
    click(target, spot, isSecond ? 2 : 1);
  });
}

function spotOf({ clientX, clientY }: Touch, at: number): Spot {
  return { x: clientX, y: clientY, at };
}

function isNear(a: Spot, b: Spot): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= SLOP;
}

/** A script's click neither moves the focus nor opens a list, so both are done here. */
function click(target: Element, { x, y }: Spot, count: number): void {
  target.closest<HTMLElement>("button, input, select, textarea")?.focus({ preventScroll: true });
  const options = { bubbles: true, cancelable: true, detail: count, clientX: x, clientY: y };
  target.dispatchEvent(new MouseEvent("click", options));
  if (target instanceof HTMLSelectElement && target.isConnected) target.showPicker?.();
}
