// Turns the state of a gamepad, read again and again, into presses. A direction that is held repeats.

/** Milliseconds. */
export const REPEAT = { first: 320, next: 110 };
/** A stick lets go later than it takes hold, so that one that trembles at the threshold makes a single press. */
const STICK = { holds: 0.6, letsGo: 0.4 };

/** Each control's button in the standard layout. */
const BUTTONS = {
  up: 12,
  down: 13,
  left: 14,
  right: 15,
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  Select: 8,
  Start: 9,
};

export type Control = keyof typeof BUTTONS;
export type Way = "up" | "down" | "left" | "right";
export type PadState = { buttons: readonly { pressed: boolean }[]; axes: readonly number[] };
/** When each control that is down next repeats. */
export type Held = Map<Control, number>;

export function isWay(control: Control): control is Way {
  return BUTTONS[control] >= BUTTONS.up;
}

/** Brings `held` up to date. A stick points one way at a time. */
export function readPresses(held: Held, { buttons, axes: [x = 0, y = 0] }: PadState, now: number): Control[] {
  const leaning: Way = Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up";
  const isLeant = Math.max(Math.abs(x), Math.abs(y)) > (held.has(leaning) ? STICK.letsGo : STICK.holds);
  return (Object.keys(BUTTONS) as Control[]).filter((control) => {
    const isDown = buttons[BUTTONS[control]]?.pressed || (isLeant && control === leaning);
    if (!isDown) held.delete(control);
    if (!isDown || now < (held.get(control) ?? now)) return false;
    held.set(control, isWay(control) ? now + (held.has(control) ? REPEAT.next : REPEAT.first) : Infinity);
    return true;
  });
}
