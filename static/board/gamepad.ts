// Plays a player's own board with any gamepad, and says which of a pad's buttons stands for which tool.
import { isSteering, noteSteering, stepOff } from "../ui/pads/play.ts";
import { listenToPads } from "../ui/pads/poller.ts";
import { type Control, isWay } from "../ui/pads/presses.ts";
import type { AccessibleGrid } from "./accessible_grid.ts";

/** The keys of the tools that each button stands for. The first that shows counts. Digits are Brawl's rivals too. */
export const TOOL_KEYS: Partial<Record<Control, string[]>> = {
  Y: ["h", "5"],
  X: ["s", "v", "6"],
  B: ["Escape", "b"],
  RB: ["t", "4"],
  LB: ["1"],
  LT: ["2"],
  RT: ["3"],
};

export function pressTool(within: ParentNode, keys: string[] = []): void {
  keys.flatMap((key) => [...within.querySelectorAll<HTMLElement>(`[data-key="${key}"]`)])
    .find((tool) => getComputedStyle(tool).visibility === "visible")?.click();
}

/** Returns the function that stops it. */
export function followGamepads(grid: AccessibleGrid): () => void {
  return listenToPads(({ control }) => {
    const isPaused = !document.querySelector("dialog") && grid.element.closest("[data-phase=paused]");
    if (isPaused ? control === "Start" || control === "B" : control === "Start" && isSteering()) {
      return (dispatchEvent(new KeyboardEvent("keydown", { key: "p" })), true);
    }
    if ((control === "Select" || control === "B") && stepOff(false)) return (grid.focus(), true);
    if (control === "Select") stepOff(true);
    if (!isSteering()) return false;
    if (!isWay(control)) noteSteering();
    if (!grid.isOpen) return true;
    if (isWay(control)) grid.steer(control);
    else if (control === "A") grid.activate();
    else pressTool(document, TOOL_KEYS[control]);
    return true;
  });
}
