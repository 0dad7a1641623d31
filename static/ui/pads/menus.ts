// Works any screen with a gamepad: directions move the focus, A presses, B goes back, and Start does the main thing.
import { goBack, visit } from "../../core/navigation/history.ts";
import { controls, focusedControl, focusOn, moveFocus, openDialog, settleFocus } from "./focus.ts";
import { listOptions } from "./option_list.tsx";
import { hasJustSteered, isSteering } from "./play.ts";
import { connectedPads } from "./poller.ts";
import { type Control, isWay, type Way } from "./presses.ts";

/** Milliseconds between looks at whether the focus has been lost, as it is when a screen changes. */
const SETTLE_INTERVAL = 100;
/** A slider is crossed in about this many presses. */
const SLIDER_STEPS = 20;

let settling: ReturnType<typeof setTimeout> | undefined;

export function workMenus(control: Control): void {
  const focused = focusedControl();
  keepFocus();
  if ((control === "A" || control === "B") && hasJustSteered()) return;
  if (control === "B") return back();
  if (control === "Start") return controls().find((each) => each.matches(".primary"))?.click();
  // The first press only shows where the focus is.
  if (!focused) return isWay(control) && !isSteering() ? settleFocus(false) : undefined;
  if (control === "A") press(focused);
  else if (isWay(control) && !slide(focused, control)) moveFocus(focused, control);
}

/** For as long as a pad was the last thing used, some control has the ring. */
export function keepFocus(): void {
  clearTimeout(settling);
  if (connectedPads.peek().length === 0 || !document.documentElement.classList.contains("pads")) return;
  if (!isSteering()) settleFocus(true);
  settling = setTimeout(keepFocus, SETTLE_INTERVAL);
}

function press(control: HTMLElement): void {
  focusOn(control);
  if (control instanceof HTMLSelectElement) listOptions(control);
  else control.click();
}

function back(): void {
  const dialog = openDialog();
  if (dialog) dialog.close();
  else if (visit.peek().route.to !== "menu") goBack();
}

/** Returns whether the control is a slider that has moved. At its end the focus moves on instead. */
function slide(control: HTMLElement, way: Way): boolean {
  if (!(control instanceof HTMLInputElement && control.type === "range")) return false;
  if (way === "up" || way === "down") return false;
  const before = control.valueAsNumber;
  const length = Number(control.max || 100) - Number(control.min);
  const stride = Math.max(length / SLIDER_STEPS, Number(control.step || 1) || 0);
  control.valueAsNumber = before + (way === "left" ? -stride : stride);
  if (control.valueAsNumber === before) return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
