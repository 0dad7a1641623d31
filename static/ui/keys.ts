// Single-key shortcuts. They use no modifier, so browsers reserve none of them.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useWindowEvent } from "./hooks.ts";

/** False round one of several players' controls, where a key would act for all of them at once. */
export const HasShortcuts = createContext(true);

const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}]/u;

/**
 * A Latin layout, such as AZERTY or Dvorak, is taken at its word. On any other, such as Russian, a key stands for
 * the Latin letter that is printed beside its own.
 */
function shortcutOf({ key = "", code }: KeyboardEvent): string {
  if (key === "؟") return "?";
  return (OTHER_SCRIPT.test(key) ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}

/** `actions` is by the key's name in lower case. Nothing fires while the player types or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const isOn = useContext(HasShortcuts);
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    if (!isOn) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
    if (
      (event.target as Element).matches?.("input[type=text], textarea, select") ||
      document.querySelector("dialog")
    ) {
      return;
    }
    const action = actions[shortcutOf(event)];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
