// Offers the keyboard's halves to the players, except for the keys of someone who types or tabs through the page.
import type { Control } from "../../../ui/pads/presses.ts";
import type { Half } from "./holdings.ts";
import { KeyHalves } from "./key_halves.ts";

const FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const CONTROLS = "button, a, input, select, summary, [role=gridcell]";
/** The keys that press whatever has the focus. */
const PRESSING = ["Space", "Enter", "NumpadEnter"];

/** `focused` is what a keyboard user would press with this key. Returns whether it has taken the press. */
type Listener = (half: Half, control: Control, focused: Element | null) => boolean;

/** Returns the function that stops it. */
export function listenToHalves(listener: Listener): () => void {
  /** A click leaves the focus on what it pressed, though nobody means to press that again by key. */
  let clicked = new WeakSet<Element>();
  let hasTabbed = false;

  function chosenFocus(): Element | null {
    const active = document.activeElement;
    if (!active || active === document.body || document.documentElement.classList.contains("pads")) {
      return null;
    }
    return hasTabbed || (active.matches(CONTROLS) && !clicked.has(active)) ? active : null;
  }

  const halves = new KeyHalves((half, control, code) =>
    !document.querySelector("dialog") && !document.activeElement?.matches(FIELDS) &&
    listener(half, control, PRESSING.includes(code) ? chosenFocus() : null)
  );

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Tab") [hasTabbed, clicked] = [true, new WeakSet()];
    // A Mac reports no key going up while Command is down.
    if (event.metaKey) halves.releaseAll();
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.type === "keyup" ? halves.up(event.code) : isPlain && halves.down(event.code, event.repeat)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function onPointer({ target }: Event): void {
    hasTabbed = false;
    const control = (target as Element).closest("label")?.control ?? (target as Element).closest(CONTROLS);
    if (control) clicked.add(control);
  }

  const stopper = new AbortController();
  const { signal } = stopper;
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("keyup", onKey, { capture: true, signal });
  addEventListener("pointerdown", onPointer, { capture: true, signal });
  addEventListener("blur", () => halves.releaseAll(), { signal });
  return () => (stopper.abort(), halves.releaseAll());
}
