// Plays the board with a gamepad, where the browser offers one. Nothing is polled until one is connected.
import type { AccessibleGrid } from "./accessible_grid.ts";
import type { Direction } from "./geometry.ts";

const POLL_INTERVAL = 25;
const FIRST_REPEAT = 320;
const NEXT_REPEAT = 110;
const STICK_THRESHOLD = 0.6;

/** Buttons of the standard layout. All but the first stand for the key of the same job. */
const BUTTON_A = 0;
const KEYS: Record<number, string> = { 1: "b", 2: "s", 3: "h", 5: "t", 9: "p" };
const PAD: Record<Direction, [button: number, axis: number, sign: number]> = {
  up: [12, 1, -1],
  down: [13, 1, 1],
  left: [14, 0, -1],
  right: [15, 0, 1],
};

/** Returns the function that stops it. */
export function followGamepads(grid: AccessibleGrid): () => void {
  /** When each held control next repeats. */
  const held = new Map<string | number, number>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function track(control: string | number, isDown: boolean, repeats: boolean, act: () => void): void {
    if (!isDown) return void held.delete(control);
    const now = performance.now();
    if (now < (held.get(control) ?? 0)) return;
    held.set(control, repeats ? now + (held.has(control) ? NEXT_REPEAT : FIRST_REPEAT) : Infinity);
    document.documentElement.classList.add("keys");
    act();
  }

  function poll(): void {
    clearTimeout(timer);
    const pads = connectedPads();
    if (pads.length === 0) return;
    const isPressed = (button: number): boolean => pads.some(({ buttons }) => buttons[button]?.pressed);
    for (const [direction, [button, axis, sign]] of Object.entries(PAD)) {
      const isDown = isPressed(button) || pads.some(({ axes }) => axes[axis] * sign > STICK_THRESHOLD);
      track(direction, isDown, true, () => grid.steer(direction as Direction));
    }
    track(BUTTON_A, isPressed(BUTTON_A), false, () => grid.activate());
    for (const [button, key] of Object.entries(KEYS)) {
      track(
        button,
        isPressed(Number(button)),
        false,
        () => dispatchEvent(new KeyboardEvent("keydown", { key })),
      );
    }
    timer = setTimeout(poll, POLL_INTERVAL);
  }

  addEventListener("gamepadconnected", poll);
  poll();
  return () => {
    clearTimeout(timer);
    removeEventListener("gamepadconnected", poll);
  };
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // Some browsers withhold gamepads from a page on plain HTTP.
    return [];
  }
}
