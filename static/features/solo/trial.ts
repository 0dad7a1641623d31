// A try of the editor's drawing, which leads back to the editor.
import { replaceWith } from "../../core/navigation/history.ts";
import type { Run } from "./run.ts";

export function isTrial({ route }: Run): boolean {
  return route.to === "deal" && route.mode === "trial";
}

/** A try is not worth coming back to, so it leaves no save. */
export function endTrial({ slot }: Run): void {
  slot.close();
  replaceWith({ to: "editor" });
}
