// The two halves of a keyboard, each as a gamepad. Keys count by their place, whatever is printed on them.
import { type Control, isWay, REPEAT } from "../../../ui/pads/presses.ts";
import { type Half, HALVES } from "./holdings.ts";

export const HALF_KEYS: Record<Half, Record<string, Control>> = {
  left: {
    KeyW: "up",
    KeyA: "left",
    KeyS: "down",
    KeyD: "right",
    Space: "A",
    KeyF: "A",
    KeyQ: "B",
    KeyE: "Y",
    KeyR: "X",
    KeyT: "RB",
    Digit1: "LB",
    Digit2: "LT",
    Digit3: "RT",
  },
  right: {
    ArrowUp: "up",
    ArrowLeft: "left",
    ArrowDown: "down",
    ArrowRight: "right",
    Enter: "A",
    NumpadEnter: "A",
    Backspace: "B",
    Slash: "Y",
    Period: "X",
    Comma: "RB",
    Digit8: "LB",
    Digit9: "LT",
    Digit0: "RT",
  },
};

/** Returns whether it has taken the press. */
export type HalfListener = (half: Half, control: Control, code: string) => boolean;

/** A keyboard repeats only the key that went down last, so each held direction is repeated here instead. */
export class KeyHalves {
  /** The keys that were taken and are still down, each with the timer of its next repeat. */
  readonly #held = new Map<string, ReturnType<typeof setTimeout> | undefined>();

  constructor(private readonly listener: HalfListener) {}

  /** Returns whether the key is a player's, and so not the page's. */
  down(code: string, isRepeat: boolean): boolean {
    if (isRepeat) return this.#held.has(code);
    this.up(code);
    return this.#press(code, REPEAT.first);
  }

  /** Returns whether the key was a player's. */
  up(code: string): boolean {
    clearTimeout(this.#held.get(code));
    return this.#held.delete(code);
  }

  releaseAll(): void {
    for (const code of this.#held.keys()) this.up(code);
  }

  #press(code: string, wait: number): boolean {
    const half = HALVES.find((half) => code in HALF_KEYS[half]);
    const control = half && HALF_KEYS[half][code];
    if (!control || !this.listener(half, control, code)) return false;
    this.#held.set(code, isWay(control) ? setTimeout(() => this.#press(code, REPEAT.next), wait) : undefined);
    return true;
  }
}
