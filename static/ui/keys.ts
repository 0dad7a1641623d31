// Single-key shortcuts. They use no modifier, so browsers reserve none of them.
import { useWindowEvent } from "./hooks.ts";

/** `actions` is by `event.key` in lower case. Nothing fires while the player types or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
    if ((event.target as Element).matches?.("input[type=text], select") || document.querySelector("dialog")) {
      return;
    }
    const action = actions[event.key?.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
